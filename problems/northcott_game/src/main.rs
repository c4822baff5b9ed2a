//! HDU 1730, Northcott Game: in one row, slide your piece either way without
//! crossing the other player's; no move loses.
//!
//! A retreat is answered by following just as far, which cannot go on for ever.
//! So the gaps between the pieces are Nim heaps. O(rows) a case.

use common::judge::{self, Between, Within, MAX_LENGTH};
use common::{input, sum};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, rows: Within<1, MAX_LENGTH>, columns: Within<2, { u64::MAX }> }
        let column = Between(1, columns);
        let gaps = (0..rows).map(|_| {
            input! { from source, mine: with column, theirs: with column }
            if mine == theirs {
                judge::reject(format_args!("{mine} twice"), "two different columns");
            }
            mine.abs_diff(theirs) - 1
        });
        out.line(sum::outcome(gaps).pick("I WIN!", "BAD LUCK!"));
    });
}
