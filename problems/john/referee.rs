//! The rules of HDU 1907: Nim in which taking the last item loses.

use hdu_referee::{heaps, nim_moves, number, small_enough, wins_misere_nim, Problem};

fn main() {
    Problem::counted(heaps(number("N", 1..=47), number("a heap", 1..=4747)))
        .most_cases(474)
        .words("John", "Brother")
        .misere_moves(nim_moves)
        .searched_when(|heaps| small_enough(heaps) && heaps.iter().all(|&heap| heap <= 100))
        .formula(|heaps| wins_misere_nim(heaps))
        .serve();
}
