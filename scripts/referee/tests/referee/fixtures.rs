//! Small referees for the tests. It serves the one that its file is named after.

use hdu_referee::{Problem, heaps, list, nim_moves, nim_sum, number, word};

fn main() {
    let path = std::env::current_exe().unwrap();
    let nim = || {
        heaps(
            number("n", 1..=50).small(4),
            number("a heap", 1..=5000).small(5),
        )
    };
    let side = |name| number(name, 1..=1_000_000_000).small(9);
    match path.file_stem().unwrap().to_str().unwrap() {
        "counted_heaps" => Problem::counted(nim())
            .most_cases(100)
            .moves(nim_moves)
            .formula(|heaps| nim_sum(heaps.iter().copied()) != 0)
            .serve(),
        "pairs" => Problem::ended_by("0 0", (side("a"), side("b")))
            .moves(|&(a, b)| {
                (1..a)
                    .map(|a| (a, b))
                    .chain((1..b).map(|b| (a, b)))
                    .collect()
            })
            .formula(|(a, b)| a != b)
            .serve(),
        "queries" => Problem::to_end_of_file(list(number("m", 1..=100).small(3), nim()))
            .formula(|all| Vec::from_iter(all.iter().map(|it| it.len() % 2 == 1)))
            .serve(),
        "digits" => Problem::to_end_of_file(word(number("a string", 1..=6), "0123456789"))
            .formula(|digits| String::from_utf8(digits.repeat(99)).unwrap())
            .serve(),
        other => panic!("no referee is named {other}"),
    }
}
