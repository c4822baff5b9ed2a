//! HDU 3404, Switch lights: Turning Corners, with coordinates from 1.
//!
//! A light is worth the nim product of its coordinates, and the values xor.
//! The points are promised distinct; one given twice counts once.
//! O(n log n) a case.

use common::judge::{self, List, Pair, Positive};
use common::{input, turning_corners};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, lights: List<Pair<Positive, Positive>> }
        let outcome = turning_corners::outcome(&lights);
        out.line(outcome.pick("Have a try, lxhgww.", "Don't waste your time."));
    });
}
