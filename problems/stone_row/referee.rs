//! The rules of HDU 2999: remove a run of adjacent stones whose length is in a set. Gaps stay.
//!
//! The rules and the bounds are unconfirmed.

use hdu_referee::{
    around_run, grundy_values, in_one_part, list, number, Draw, Problem, Search, Shape, Size,
};

/// The set, and the rows asked about.
type Case = (Vec<u64>, Vec<u64>);

fn removals(takes: &[u64], row: u64) -> impl Iterator<Item = impl Iterator<Item = u64>> + '_ {
    takes.iter().flat_map(move |&take| around_run(row, take))
}

fn values((takes, rows): &Case) -> Vec<u64> {
    grundy_values(rows.iter().copied().max().unwrap_or(0), |row| {
        removals(takes, row)
    })
}

/// Gives the set one of three scales, and tosses for the outcome of each row.
fn adjust(draw: &mut Draw, case: &mut Case) {
    // A set that holds 1 may have no losing row.
    let (least, most) = (draw.any(1..=4), draw.pick(&[20, 100, 1000]));
    for take in &mut case.0 {
        *take = least.max((*take - 1) % most + 1);
    }
    let values = values(case);
    // With one outcome only, more rows would tip the balance.
    if draw.size() != Size::Max && values[1..].iter().all(|&it| (it == 0) == (values[1] == 0)) {
        case.1.truncate(1);
    }
    for row in case.1.chunks_mut(1) {
        draw.toss_for(row, 1..=values.len() as u64 - 1, &values);
    }
}

fn main() {
    let takes = list(
        number("n", 1..=100).small(4),
        number("a member", 1..=1000).small(8),
    );
    let rows = list(
        number("m", 1..=1000).small(20),
        number("a row", 1..=1000).small(26),
    );
    Problem::to_end_of_file((takes, rows.one_to_a_line()).adjusted(adjust))
        // No count is known, and a case can cost 25 million steps.
        .most_cases(10)
        .modest_cases(2)
        .bench_cases(10)
        .words("1", "2")
        // An unsorted set with a repeat, and the largest set.
        .edges([(vec![5, 2, 5], vec![1, 2, 3, 4, 5, 9, 1000])])
        .edges([((2..=101).rev().collect(), vec![1, 2, 102, 1000])])
        .search(|(takes, rows)| {
            let moves = |rows: &Vec<u64>| in_one_part(rows, |row| removals(takes, row));
            let mut search = Search::default();
            rows.iter()
                .map(|&row| search.wins(vec![row], moves))
                .collect::<Vec<bool>>()
        })
        .searched_when(|(_, rows)| rows.iter().all(|&row| row <= 26))
        .formula(|case| {
            let values = values(case);
            case.1
                .iter()
                .map(|&row| values[row as usize] != 0)
                .collect::<Vec<bool>>()
        })
        .serve();
}
