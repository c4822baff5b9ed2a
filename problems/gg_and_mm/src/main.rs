//! HDU 3595, GG and MM: several of Euclid's games at once; a turn moves in every
//! unfinished one, and no move at all loses.
//!
//! The game that lasts longest decides. O(log a) for each game.
//! The statement's sample is unconfirmed.

use common::judge::{self, List, Number, Pair};
use common::{euclid, every, input};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, games: List<Pair<Number, Number>> }
        let lengths = games.into_iter().map(|(a, b)| euclid::suspense(a, b));
        out.line(every::outcome(lengths).pick("MM", "GG"));
    });
}
