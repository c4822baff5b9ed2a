//! HDU 1729, Stone Game: add 1 to c^2 stones to a box that holds c, within its
//! capacity; no move loses.
//!
//! A box that can be filled in one move is a Nim heap of its free space. The
//! fullest that cannot has the value 0, so it acts as the capacity for smaller
//! contents. O(log capacity) a box.

use common::judge::{self, Between, Number, Within, MAX_LENGTH};
use common::sum;
use proconio::input;

fn main() {
    let mut case: u64 = 0;
    judge::cases_until_zeros(1, |source, out| {
        input! { from &mut *source, boxes: Within<1, MAX_LENGTH> }
        let outcome = sum::outcome((0..boxes).map(|_| {
            input! { from &mut *source, capacity: Number, stones: with Between(0, capacity) }
            grundy(capacity, stones)
        }));
        case += 1;
        out.text("Case ").number(case).line(":");
        out.line(outcome.pick("Yes", "No"));
    });
}

fn grundy(mut capacity: u64, stones: u64) -> u64 {
    let reach = |stones: u64| stones.saturating_mul(stones).saturating_add(stones);
    while reach(stones) < capacity {
        let bits = (0..=capacity.ilog2() / 2).rev().map(|bit| 1 << bit);
        capacity = bits.fold(0, |fullest, bit| {
            fullest + bit * u64::from(reach(fullest + bit) < capacity)
        });
    }
    capacity - stones
}
