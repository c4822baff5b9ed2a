//! HDU 2147, kiki's game: step a coin left, down or both from the top right of
//! a board, no move loses.
//!
//! The coin's remaining board loses when both sides are odd: every step makes
//! one even, and one step makes both odd again. O(1) a case, with no table.

use common::judge::{self, Positive};
use common::{input, Outcome};

fn main() {
    judge::cases_until_zeros(2, |source, out| {
        input! { from source, rows: Positive, columns: Positive }
        let outcome = Outcome::win_if(rows % 2 == 0 || columns % 2 == 0);
        out.line(outcome.pick("Wonderful!", "What a pity!"));
    });
}
