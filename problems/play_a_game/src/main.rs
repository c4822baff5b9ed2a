//! HDU 1564, Play a game: step a stone from a corner of a square board to an
//! unvisited neighbour, no move loses.
//!
//! Dominoes tile an even board, and the opener always steps to the other half of
//! the current one. They tile an odd board less its corner, and the second player
//! does the same. O(1) a case.

use common::judge::{self, Positive};
use common::{input, Outcome};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, side: Positive }
        out.line(Outcome::win_if(side % 2 == 0).pick("8600", "ailyanlu"));
    });
}
