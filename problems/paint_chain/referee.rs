//! The rules of HDU 3980: paint exactly M adjacent unpainted beads of a ring of N.

use std::collections::HashMap;

use hdu_referee::{around_run, grundy_values, in_one_part, number, Problem, Search, Shape};

fn main() {
    let case = (
        number("N", 1..=1000).small(30),
        number("M", 1..=1000).small(7),
    );
    // Short strokes give the long games.
    let case = case.adjusted(|draw, (_, m)| *m = (*m - 1) % draw.pick(&[10, 100, 1000]) + 1);
    let mut values_by_width: HashMap<u64, Vec<u64>> = HashMap::new();
    let mut searches: HashMap<u64, Search<Vec<u64>>> = HashMap::new();
    Problem::counted(case)
        // No count is stated, and a case can cost a quarter of a million steps.
        .most_cases(1000)
        .modest_cases(20)
        .bench_cases(1000)
        .heading(|case| format!("Case #{case}: "))
        .words("aekdycoin", "abcdxyzk")
        .edges([
            (999, 499),
            (1000, 499),
            (999, 500),
            (1000, 500),
            (1000, 501),
            (500, 501),
        ])
        // Every first move opens the ring into the same row. A row too short to paint is dropped.
        .search(move |&(n, m)| {
            let paint = |row| around_run(row, m).map(|sides| sides.filter(|&side| side >= m));
            let search = searches.entry(m).or_default();
            n >= m && !search.wins(vec![n - m], |rows| in_one_part(rows, paint))
        })
        .searched_when(|&(n, m)| n <= 30 || n <= 4 * m)
        .formula(move |&(n, m)| {
            let values = || grundy_values(1000, |row| around_run(row, m));
            n >= m && values_by_width.entry(m).or_insert_with(values)[(n - m) as usize] == 0
        })
        .serve();
}
