//! HDU 2873, Bomb Game: replace a bomb by one above it and one to its left; two
//! on a cell vanish, and no move loses.
//!
//! Two equal games cancel anyway, so each bomb is a game of its own: xor their
//! values. O(cells) a case, after O(cells^2) for a table that all cases share.

use common::judge::{self, Grid, Size};
use common::{input, mex, sum};

fn main() {
    let mut values: Vec<Vec<u16>> = Vec::new();
    judge::cases_until_zeros(2, |source, out| {
        input! {
            from source,
            rows: Size<0, 200>,
            columns: Size<0, 200>,
            grid: with Grid(rows, columns, ".#"),
        }
        values.resize(values.len().max(rows), Vec::new());
        for row in 0..rows {
            for column in values[row].len()..columns {
                let value = bomb_value(&values, row, column);
                values[row].push(value);
            }
        }
        let row_values = grid.iter().zip(&values).map(|(cells, values)| {
            let cells = cells.iter().zip(values);
            let bombs = cells.map(|(&cell, &value)| value * u16::from(cell == b'#'));
            bombs.fold(0, |total, value| total ^ value).into()
        });
        out.line(sum::outcome(row_values).pick("John", "Jack"));
    });
}

/// The Grundy value of one bomb, from the `values` above it and to its left.
fn bomb_value(values: &[Vec<u16>], row: usize, column: usize) -> u16 {
    if let Some(&mirrored) = values.get(column).and_then(|values| values.get(row)) {
        return mirrored;
    }
    let above = values[..row].iter().map(|values| values[column]);
    let value = match (row, column) {
        // It only slides towards the corner, like a Nim heap.
        (0, _) | (_, 0) => (row + column) as u64,
        _ => mex(above.flat_map(|above| values[row].iter().map(move |left| (above ^ left).into()))),
    };
    value.try_into().expect("a bomb has fewer than 2^16 moves")
}
