//! The rules of HDU 1850: Nim, and the number of winning first moves.

use hdu_referee::{heaps, nim_moves, number, small_enough, Problem, Search};

/// Bouton: one winning move in each heap with a 1 in the highest column whose sum is odd.
fn by_columns(heaps: &[u64]) -> u64 {
    let column = |bit: u32| heaps.iter().map(|heap| heap >> bit & 1).sum();
    (0..20)
        .rev()
        .map(column)
        .find(|ones| ones % 2 == 1)
        .unwrap_or(0)
}

fn main() {
    let mut search = Search::default();
    Problem::ended_by(
        "0",
        heaps(number("M", 2..=100), number("a heap", 1..=1_000_000)),
    )
    .edges([vec![7, 7, 7]])
    .search(move |heaps| {
        let loses = |next: &Vec<u64>| !search.wins(next.clone(), nim_moves);
        nim_moves(heaps).into_iter().filter(loses).count() as u64
    })
    .searched_when(|heaps| small_enough(heaps))
    .formula(|heaps| by_columns(heaps))
    .serve();
}
