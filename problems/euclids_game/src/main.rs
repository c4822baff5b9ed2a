//! HDU 1525, Euclid's Game: subtract a multiple of the smaller number from the
//! larger; making a 0 wins.
//!
//! Moves are forced until one number is at least twice the other. Whoever is then
//! to move chooses who faces the remainder, and so wins. O(log a) a case.

use common::judge::{self, Positive};
use common::{euclid, input};

fn main() {
    judge::cases_until_zeros(2, |source, out| {
        input! { from source, a: Positive, b: Positive }
        out.line(euclid::outcome(a, b).pick("Stan wins", "Ollie wins"));
    });
}
