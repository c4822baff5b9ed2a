//! The rules of HDU 1848: three heaps, take a Fibonacci number from one, the last stone wins.

use hdu_referee::{grundy_values, in_one_part, nim_sum, number, Problem, Search};

const TAKES: [u64; 15] = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];

fn leaves(heap: u64) -> impl Iterator<Item = [u64; 1]> {
    TAKES
        .into_iter()
        .filter_map(move |take| Some([heap.checked_sub(take)?]))
}

fn main() {
    let (mut search, values) = (Search::default(), grundy_values(1000, leaves));
    let around = |take: u64| (1..=5).map(move |heap| [take, heap, 4]);
    Problem::ended_by(
        "0 0 0",
        ["m", "n", "p"].map(|name| number(name, 1..=1000).small(25)),
    )
    .words("Fibo", "Nacci")
    .edges(TAKES.into_iter().flat_map(around))
    .search(move |heaps| search.wins(heaps.to_vec(), |heaps| in_one_part(heaps, leaves)))
    .searched_when(|heaps| heaps.iter().product::<u64>() <= 25 * 25 * 25)
    .formula(move |heaps| nim_sum(heaps.map(|heap| values[heap as usize])) != 0)
    .serve();
}
