//! HDU 3951, Coin Game: take 1 to `most` adjacent coins from a ring; gaps stay, and the
//! last coin wins.
//!
//! Unless the opener takes all, the reply leaves two equal rows and then mirrors. That
//! may need a take of 2, so with single coins only parity counts. O(1) a case.

use common::judge::{self, Number, Positive};
use common::{input, Outcome};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, coins: Number, most: Positive }
        let wins = (1..=most).contains(&coins) || (most == 1 && coins % 2 == 1);
        let winner = Outcome::win_if(wins).pick("first", "second");
        out.case("Case ", ": ").line(winner);
    });
}
