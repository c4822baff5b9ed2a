//! HDU 6597, Game: on one of several 3 x 3 boards, Alice removes an `O` with its neighbours
//! in its row, its column or both, and Bob removes an `X`; no move loses.
//!
//! Every board is a number, by the simplicity rule, and the sign of their sum names the
//! winner. O(1) a board, after a table of all 3^9.

use common::dense::{self, Positions};
use common::input;
use common::judge::{self, Input, Number};
use common::partisan::{self, Dyadic, Player};

/// What each cell holds, row by row. A move only empties cells, and so makes a board smaller.
type Board = [usize; 9];
const BOARDS: Board = [3; 9];
const EMPTY: usize = 0;
const O: usize = 1;
const X: usize = 2;

fn main() {
    let values: Vec<Dyadic> = dense::table(BOARDS, |board, values| {
        let holding = |piece| (0..9).filter(move |&cell| board[cell] == piece);
        let alice = holding(O).flat_map(|cell| {
            let (row, column) = (clear_in_row(board, cell), clear_in_column(board, cell));
            [row, column, clear_in_column(row, cell)].map(|left| values[left])
        });
        let bob = holding(X).map(|cell| values[clear(board, [Some(cell)])]);
        partisan::simplest(alice, bob).expect("every board is a number")
    });
    judge::counted_cases(|source, out| {
        input! { from source, boards: Number }
        let total: Dyadic = (0..boards)
            .map(|_| values[BOARDS.number(read_board(source))])
            .sum();
        out.line(match partisan::winner(total) {
            Some(Player::Left) => "Alice",
            Some(Player::Right) => "Bob",
            None => "Second",
        });
    });
}

fn clear<const N: usize>(mut board: Board, cells: [Option<usize>; N]) -> Board {
    cells
        .into_iter()
        .flatten()
        .for_each(|cell| board[cell] = EMPTY);
    board
}

fn clear_in_row(board: Board, cell: usize) -> Board {
    let (left, right) = (
        (cell % 3 > 0).then(|| cell - 1),
        (cell % 3 < 2).then_some(cell + 1),
    );
    clear(board, [left, Some(cell), right])
}

fn clear_in_column(board: Board, cell: usize) -> Board {
    let (above, below) = (cell.checked_sub(3), (cell < 6).then_some(cell + 3));
    clear(board, [above, Some(cell), below])
}

fn read_board(source: &mut Input) -> Board {
    let mut board: Board = [EMPTY; 9];
    for row in board.chunks_mut(3) {
        row.copy_from_slice(&source.fixed_word("a row of O, X, . or #, such as #|X|O", parse_row));
    }
    board
}

/// With `&` and `|` for `&&` and `||`: a branch on what a cell holds could not be predicted.
fn parse_row([a, bar, b, other_bar, c]: [u8; 5]) -> Option<[usize; 3]> {
    let piece = |cell| O * usize::from(cell == b'O') + X * usize::from(cell == b'X');
    let is_cell = |cell| (cell == b'O') | (cell == b'X') | (cell == b'.') | (cell == b'#');
    let is_row = is_cell(a) & is_cell(b) & is_cell(c) & (bar == b'|') & (other_bar == b'|');
    is_row.then(|| [a, b, c].map(piece))
}
