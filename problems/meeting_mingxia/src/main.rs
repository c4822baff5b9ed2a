//! HDU 2897, Meeting Mingxia: take `least` to `most` coins, or all if fewer than
//! `least` are left; taking the last loses.
//!
//! A round can always be brought to `least + most`, so the remainders 1 to `least`
//! lose. O(1) a case. The statement's bounds and sample are unconfirmed.

use common::judge::{self, Between, Number, Positive};
use common::{input, misere_bash};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, coins: Number, least: Positive, most: with Between(least, u64::MAX) }
        out.line(misere_bash::outcome_with_least(coins, least, most).pick("WIN", "LOST"));
    });
}
