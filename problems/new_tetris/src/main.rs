//! HDU 1760, A New Tetris Game: cover a 2 x 2 block of free cells; no move loses.
//!
//! A position is the places where a block still fits, as a bit for each top left
//! cell. A block spoils its own place and the eight around it. Search with a memo,
//! which meets some thousands of positions at most within the statement's bounds.

use common::judge::{self, Grid, Within};
use common::{search::Memo, Play};
use proconio::input;

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from &mut *source, rows: Within<1, 64>, columns: Within<1, 64> }
        if rows * columns > 64 {
            judge::reject(format_args!("{rows} x {columns} cells"), "at most 64");
        }
        input! { from source, board: with Grid(rows, columns, "01") }
        // A memo serves one width, so each board has its own.
        let mut memo = Memo::new(Play::Normal, |&places: &u64| moves(places, columns));
        let outcome = memo.outcome(places(&board)).ok();
        out.line(outcome.expect("moves use up places").pick("Yes", "No"));
    });
}

fn places(board: &[Vec<u8>]) -> u64 {
    let (columns, mut places) = (board[0].len(), 0);
    for y in 0..board.len() - 1 {
        for x in 0..columns - 1 {
            let fits = board[y][x..x + 2] == *b"00" && board[y + 1][x..x + 2] == *b"00";
            places |= u64::from(fits) << (y * columns + x);
        }
    }
    places
}

fn moves(places: u64, columns: u64) -> impl Iterator<Item = u64> {
    let mut untried = places;
    std::iter::from_fn(move || {
        let place = 1_u64.checked_shl(untried.trailing_zeros())?;
        untried ^= place;
        // The last column has no places, so nothing is spoilt round the end of a row.
        let beside = place << 1 | place | place >> 1;
        Some(places & !(beside << columns | beside | beside >> columns))
    })
}
