//! HDU 5795, A Simple Nim: Nim in which a turn may instead split a heap into three.
//!
//! A heap's value is its size, except that 8k + 7 and 8k + 8 swap. O(heaps) a case.
//! The statement is unconfirmed: the rules and the format are from public solutions.

use common::judge::{self, List, Number};
use common::{input, Outcome};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, heaps: List<Number> }
        let total = heaps.iter().fold(0, |total, &heap| total ^ grundy(heap));
        out.line(Outcome::win_if(total != 0).pick("First player wins.", "Second player wins."));
    });
}

/// Wide, because the largest heap has the value 2^64.
fn grundy(heap: u64) -> u128 {
    u128::from(heap) + u128::from(heap % 8 == 7) - u128::from(heap % 8 == 0 && heap > 0)
}
