//! The rules of HDU 1404: lower a digit, or delete a 0 and all to its right; the last wins.

use std::array::from_fn;

use hdu_referee::{number, word, Problem, Search};

/// The digits in ASCII, padded with zero bytes.
type Position = [u8; 6];

fn moves(digits: &Position) -> Vec<Position> {
    let mut moves = Vec::with_capacity(54);
    for (place, &digit) in digits.iter().enumerate().rev() {
        let mut next = *digits;
        for lower in b'0'..digit {
            next[place] = lower;
            moves.push(next);
        }
        if digit == b'0' {
            next[place..].fill(0);
            moves.push(next);
        }
    }
    moves
}

fn main() {
    let mut search = Search::default();
    Problem::to_end_of_file(word(number("a string", 1..=6).small(3), "0123456789"))
        .words("Yes", "No")
        .edges(["1", "01", "020", "000001", "100000"].map(Vec::from))
        .search(move |digits| search.wins(from_fn(|at| *digits.get(at).unwrap_or(&0)), moves))
        .searched_when(|_| true)
        .losses_in_domain(1 + 9 + 81 + 772 + 7397 + 71_384)
        .serve();
}
