//! The rules of HDU 1849: slide one token to any lower cell, the last mover wins.

use hdu_referee::{heaps, nim_moves, number, small_enough, Problem};

fn main() {
    Problem::ended_by(
        "0",
        heaps(number("m", 1..=1000), number("a cell", 0..=1000)),
    )
    .words("Rabbit Win!", "Grass Win!")
    .edges([vec![0, 5], vec![3, 0, 3]])
    .moves(nim_moves)
    .searched_when(|cells| small_enough(cells))
    // Bouton: a position is lost when every binary column has an even sum.
    .formula(|cells| {
        (0..10).any(|bit| cells.iter().map(|cell| cell >> bit & 1).sum::<u64>() % 2 == 1)
    })
    .serve();
}
