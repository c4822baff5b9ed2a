//! HDU 5724, Chess: in one row of 20 cells, move a piece to the nearest empty
//! cell on its right; no move loses.
//!
//! Rows are independent, so xor their Grundy values. A row is 20 bits, with the
//! last column lowest, so that a move makes it smaller. O(pieces) a case, after a
//! table of all 2^20 rows. The statement is unconfirmed: the rules come from
//! write-ups, and the format from the contest's data.

use std::cell::OnceCell;

use common::judge::{self, Input, Number, Within};
use common::{dense, Outcome};
use proconio::input;

fn main() {
    let table: OnceCell<Vec<u8>> = OnceCell::new();
    judge::counted_cases(|source, out| {
        input! { from &mut *source, rows: Number }
        let mut sum = 0;
        for _ in 0..rows {
            let row = read_row(source);
            sum ^= table.get_or_init(|| dense::grundy_values(1 << 20, moves))[row];
        }
        out.line(Outcome::of_grundy(sum.into()).pick("YES", "NO"));
    });
}

fn moves(row: usize) -> impl Iterator<Item = usize> {
    // The pieces that are packed against the right edge cannot move.
    let mut movable = row & (row + 1);
    std::iter::from_fn(move || {
        let piece = 1 << (movable != 0).then(|| movable.trailing_zeros())?;
        movable ^= piece;
        let nearest_empty = 1 << (!row & (piece - 1)).ilog2();
        Some(row - piece + nearest_empty)
    })
}

fn read_row(source: &mut Input) -> usize {
    input! { from &mut *source, pieces: Within<0, 20> }
    (0..pieces).fold(0, |row, _| {
        input! { from &mut *source, column: Within<1, 20> }
        let piece = 1 << (20 - column);
        if row & piece != 0 {
            judge::reject(format_args!("column {column} twice"), "one piece to a cell");
        }
        row | piece
    })
}
