//! HDU 5724, Chess: in one row of 20 cells, move a piece to the nearest empty
//! cell on its right; no move loses.
//!
//! Rows are independent, so xor their Grundy values. A row is the set of its pieces' cells,
//! counted from the right, so that a move makes it smaller. O(pieces) a case, after a
//! table of all 2^20 rows. The statement is unconfirmed: the rules come from
//! write-ups, and the format from the contest's data.

use std::cell::OnceCell;

use common::dense::{self, Positions, Subsets};
use common::judge::{self, Input, Number, Size};
use common::{input, sum, Set};

const ROWS: Subsets = Subsets(20);

fn main() {
    let table: OnceCell<Vec<u8>> = OnceCell::new();
    judge::counted_cases(|source, out| {
        input! { from source, rows: Number }
        let values = (0..rows).map(|_| {
            let row = ROWS.number(read_row(source));
            table.get_or_init(|| dense::grundy_values(ROWS, moves))[row].into()
        });
        out.line(sum::outcome(values).pick("YES", "NO"));
    });
}

fn moves(row: Set) -> impl Iterator<Item = Set> {
    row.iter().filter_map(move |piece| {
        let nearest_empty = (Set::below(piece) - row).last()?;
        Some(row.without(piece).with(nearest_empty))
    })
}

fn read_row(source: &mut Input) -> Set {
    input! { from source, pieces: Size<0, 20> }
    (0..pieces).fold(Set::default(), |row, _| {
        input! { from source, column: Size<1, 20> }
        if row.contains(20 - column) {
            judge::reject(format_args!("column {column} twice"), "one piece to a cell");
        }
        row.with(20 - column)
    })
}
