//! HDU 1729, Stone Game: add 1 to c^2 stones to a box that holds c, within its
//! capacity; no move loses.
//!
//! A box that can be filled in one move is a Nim heap of its free space. The
//! fullest that cannot has the value 0, so it acts as the capacity for smaller
//! contents. O(log log capacity) a box.

use common::judge::{self, Between, Number, Within, MAX_LENGTH};
use common::{input, sum};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, boxes: Within<1, MAX_LENGTH> }
        let outcome = sum::outcome((0..boxes).map(|_| {
            input! { from source, capacity: Number, stones: with Between(0, capacity) }
            grundy(capacity, stones)
        }));
        out.case("Case ", ":\n").line(outcome.pick("Yes", "No"));
    });
}

fn grundy(mut capacity: u64, stones: u64) -> u64 {
    while !can_fill(stones, capacity) {
        capacity = fullest_that_cannot_fill(capacity);
    }
    capacity - stones
}

fn can_fill(stones: u64, capacity: u64) -> bool {
    stones.saturating_mul(stones) >= capacity - stones
}

fn fullest_that_cannot_fill(capacity: u64) -> u64 {
    // The answer is just below the square root, by more than any rounding error.
    let mut stones = (capacity as f64).sqrt() as u64;
    while can_fill(stones, capacity) {
        stones -= 1;
    }
    stones
}
