//! The rules of HDU 2147: a coin steps left, down or down-left, and no move loses.

use hdu_referee::{number, Problem};

/// The coin's row and column, counted from 1 at the bottom left.
fn moves(&(row, column): &(u64, u64)) -> Vec<(u64, u64)> {
    let mut steps = vec![(row, column - 1), (row - 1, column), (row - 1, column - 1)];
    steps.retain(|&(row, column)| row >= 1 && column >= 1);
    steps
}

fn main() {
    let side = |name| number(name, 1..=2000).small(12);
    Problem::ended_by("0 0", (side("n"), side("m")))
        // No count is stated, and a table of the board has 4 million cells.
        .modest_cases(10)
        .words("Wonderful!", "What a pity!")
        .moves(moves)
        .searched_when(|_| true)
        .serve();
}
