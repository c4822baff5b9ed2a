//! The rules of HDU 2509: take a run of adjacent apples from a row; taking the last loses.

use hdu_referee::{around_run, heaps, in_one_part, number, wins_misere_nim, Problem};

fn main() {
    let leaves = |row: u64| (1..=row).flat_map(move |run| around_run(row, run));
    Problem::to_end_of_file(heaps(number("n", 1..=100), number("a row", 1..=100)))
        .words("Yes", "No")
        .misere_moves(move |rows| in_one_part(rows, leaves))
        // Splitting multiplies the positions, and long rows most of all.
        .searched_when(|rows| rows.iter().map(|row| row * row).sum::<u64>() <= 5 * 7 * 7)
        // Splitting a row reaches no value that shortening it cannot, so this is misère Nim.
        .formula(|rows| wins_misere_nim(rows))
        .serve();
}
