//! HDU 1847, Good Luck in CET-4 Everybody!: take 1, 2, 4, 8, ... cards, the last card wins.
//!
//! No power of two is a multiple of 3, so each acts as a move of 1 or 2:
//! this is Bash's game, and the multiples of 3 lose. O(1) a case.

use common::judge::{self, Number};
use common::{bash, input};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, cards: Number }
        out.line(bash::outcome(cards, 2).pick("Kiki", "Cici"));
    });
}
