//! HDU 6597, Game: on one of several 3 x 3 boards, Alice removes an `O` with its neighbours
//! in its row, its column or both, and Bob removes an `X`; no move loses.
//!
//! Every board is a number, by the simplicity rule, and the sign of their sum names the
//! winner. O(1) a board, after a table of all 3^9.

use common::judge::{self, Input, Number};
use common::partisan::{self, Dyadic, Player};
use proconio::input;

/// A board is a number in base 3, with one of these digits for each cell, or 0 if it is empty.
const O: usize = 1;
const X: usize = 2;
const PLACES: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

fn main() {
    let values = values();
    judge::counted_cases(|source, out| {
        input! { from &mut *source, boards: Number }
        let total: Dyadic = (0..boards).map(|_| values[read_board(source)]).sum();
        out.line(match partisan::winner(total) {
            Some(Player::Left) => "Alice",
            Some(Player::Right) => "Bob",
            None => "Second",
        });
    });
}

/// A move only empties cells, so it leads to a board that is already in the table.
fn values() -> Vec<Dyadic> {
    let mut values: Vec<Dyadic> = Vec::with_capacity(3 * PLACES[8]);
    for board in 0..3 * PLACES[8] {
        let cells = PLACES.map(|place| board / place % 3);
        let holding = |piece| (0..9).filter(move |&cell| cells[cell] == piece);
        // What emptying a cell takes off the board's number, if there is such a cell.
        let part = |exists: bool, cell: usize| {
            if exists {
                cells[cell] * PLACES[cell]
            } else {
                0
            }
        };
        let alice = holding(O).flat_map(|cell| {
            let row = part(cell % 3 > 0, cell.wrapping_sub(1)) + part(cell % 3 < 2, cell + 1);
            let column = part(cell >= 3, cell.wrapping_sub(3)) + part(cell < 6, cell + 3);
            [row, column, row + column].map(|cleared| values[board - O * PLACES[cell] - cleared])
        });
        let bob = holding(X).map(|cell| values[board - X * PLACES[cell]]);
        values.push(partisan::simplest(alice, bob).expect("every board is a number"));
    }
    values
}

fn read_board(source: &mut Input) -> usize {
    let mut board = 0;
    for place in [PLACES[0], PLACES[3], PLACES[6]] {
        board += place * source.fixed_word("a row of O, X, . or #, such as #|X|O", parse_row);
    }
    board
}

/// With no branch on what a cell holds, which could not be predicted.
fn parse_row([a, bar, b, other_bar, c]: [u8; 5]) -> Option<usize> {
    let digit = |cell| O * usize::from(cell == b'O') + X * usize::from(cell == b'X');
    let is_cell = |cell| (cell == b'O') | (cell == b'X') | (cell == b'.') | (cell == b'#');
    let is_row = is_cell(a) & is_cell(b) & is_cell(c) & (bar == b'|') & (other_bar == b'|');
    is_row.then(|| digit(a) + 3 * digit(b) + 9 * digit(c))
}
