//! The rules of HDU 1851: take from one heap, up to a limit of its own.

use hdu_referee::{in_one_part, list_with, nim_sum, number, small_enough, Problem};

/// The stones, then the most that a turn may take.
type Heap = (u64, u64);

/// Each take leads to a different value, so the values count up to the limit and start again.
fn grundy_value(&(stones, limit): &Heap) -> u64 {
    stones % (limit + 1)
}

fn main() {
    let heaps = list_with(number("n", 1..=10).small(4), |count| {
        let small = [20, 20, 10, 6][count.min(4) as usize - 1];
        (
            number("M", 1..=20).small(small),
            number("L", 1..=20).small(small),
        )
    });
    let takes =
        |(stones, limit): Heap| (1..=limit.min(stones)).map(move |take| [(stones - take, limit)]);
    Problem::counted(heaps)
        // The statement asks whether the second player wins.
        .words("No", "Yes")
        .edges([(1, 20), (20, 1), (20, 19)].map(|heap| vec![heap]))
        .moves(move |heaps| in_one_part(heaps, takes))
        .searched_when(|heaps| small_enough(&heaps.iter().map(|heap| heap.0).collect::<Vec<u64>>()))
        .formula(|heaps| nim_sum(heaps.iter().map(grundy_value)) != 0)
        .serve();
}
