//! The rules of HDU 1564: step a stone from a corner to side neighbours that it has not visited.

use hdu_referee::{number, Problem, Search};

/// The side of the board, the stone's cell, and a bit for each visited cell.
type Position = (u64, u64, u64);

fn moves(&(side, cell, visited): &Position) -> Vec<Position> {
    let (row, column) = (cell / side, cell % side);
    let neighbours = [
        (row + 1, column),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
    ];
    neighbours
        .into_iter()
        .filter(|&(row, column)| row < side && column < side)
        .map(|(row, column)| row * side + column)
        .filter(|next| visited >> next & 1 == 0)
        .map(|next| (side, next, visited | 1 << next))
        .collect()
}

fn main() {
    let mut search = Search::default();
    Problem::ended_by("0", number("n", 1..=10_000).small(6))
        .words("8600", "ailyanlu")
        .search(move |&side| search.wins((side, 0, 1), moves))
        .searched_when(|&side| side <= 6)
        // Dominoes cover the board, or all of it but the corner. Whoever completes them wins.
        .formula(|&side| (side * side - 1) % 2 == 1)
        // That is the solution's idea too, so running every n would prove nothing.
        .listed_when(|&side| side <= 6)
        .serve();
}
