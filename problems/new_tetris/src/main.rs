//! HDU 1760, A New Tetris Game: cover a 2 x 2 block of free cells; no move loses.
//!
//! A position is the set of blocks that still fit. A block spoils those that overlap it. Search
//! with a memo, which meets some thousands of positions at most within the statement's bounds.

use common::judge::{self, Grid, Size};
use common::{input, search::Memo, Play, Set};
use itertools::{iproduct, Itertools};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, rows: Size<1, 64>, columns: Size<1, 64> }
        if rows * columns > 64 {
            judge::reject(format_args!("{rows} x {columns} cells"), "at most 64");
        }
        input! { from source, board: with Grid(rows, columns, "01") }
        // Each block that fits, by its top left cell.
        let fits = |&(y, x): &(usize, usize)| {
            board[y][x..x + 2] == *b"00" && board[y + 1][x..x + 2] == *b"00"
        };
        let blocks = iproduct!(0..rows - 1, 0..columns - 1)
            .filter(fits)
            .collect_vec();
        let overlapping = |&(y, x): &(usize, usize)| {
            Set::from_iter(
                blocks
                    .iter()
                    .positions(|other| y.abs_diff(other.0) < 2 && x.abs_diff(other.1) < 2),
            )
        };
        let spoilt_by = &blocks.iter().map(overlapping).collect_vec();

        let moves = |&left: &Set| left.iter().map(move |block| left - spoilt_by[block]);
        let outcome = Memo::new(Play::Normal, moves)
            .outcome(Set::below(blocks.len()))
            .ok();
        out.line(outcome.expect("moves use up blocks").pick("Yes", "No"));
    });
}
