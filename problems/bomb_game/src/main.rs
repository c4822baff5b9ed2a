//! HDU 2873, Bomb Game: replace a bomb by one above it and one to its left; two
//! on a cell vanish, and no move loses.
//!
//! Two equal games cancel anyway, so each bomb is a game of its own: xor their
//! values. O(cells) a case, after O(cells^2) for a table that all cases share.

use common::judge::{self, Grid, Within};
use common::{mex, sum};
use proconio::input;

const MAX_SIDE: u64 = 200;

fn main() {
    let mut values: Vec<Vec<u64>> = vec![Vec::new(); MAX_SIDE as usize];
    judge::cases_until_zeros(2, |source, out| {
        input! {
            from source,
            rows: Within<0, MAX_SIDE>,
            columns: Within<0, MAX_SIDE>,
            grid: with Grid(rows, columns, ".#"),
        }
        for row in 0..rows as usize {
            for column in values[row].len()..columns as usize {
                let value = bomb_value(&values, row, column);
                values[row].push(value);
            }
        }
        let row_values = grid.iter().zip(&values).map(|(cells, values)| {
            let cells = cells.iter().zip(values);
            sum::grundy(cells.map(|(&cell, &value)| if cell == b'#' { value } else { 0 }))
        });
        out.line(sum::outcome(row_values).pick("John", "Jack"));
    });
}

/// The Grundy value of one bomb, from the `values` above it and to its left.
fn bomb_value(values: &[Vec<u64>], row: usize, column: usize) -> u64 {
    if row == 0 || column == 0 {
        // It only slides towards the corner, like a Nim heap.
        return (row + column) as u64;
    }
    let above = values[..row].iter().map(|values| values[column]);
    mex(above.flat_map(|above| values[row].iter().map(move |left| above ^ left)))
}
