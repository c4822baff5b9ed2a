//! The rules of HDU 2188: add 1 to m to a total, and reach n or more to win.

use hdu_referee::{number, Problem};

/// A position is how far the total is below n, and the most that a turn may add.
fn moves(&(short, most): &(u64, u64)) -> Vec<(u64, u64)> {
    let gifts = (1..=most).filter(|_| short > 0);
    gifts
        .map(|gift| (short.saturating_sub(gift), most))
        .collect()
}

fn main() {
    let case = (
        number("n", 1..=9999).small(30),
        number("m", 1..=10).small(10),
    );
    Problem::counted(case)
        .words("Grass", "Rabbit")
        .moves(moves)
        .searched_when(|_| true)
        .serve();
}
