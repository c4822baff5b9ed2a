//! HDU 2516, Fibonacci Nim: the opener takes any amount short of the whole heap,
//! and each later turn at most twice the last; the last stone wins.
//!
//! The opener needs to take the heap's smallest Fibonacci term, and cannot when
//! that is the whole heap. O(log stones) a case.

use common::judge::{self, Positive};
use common::{fibonacci_nim, input};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, stones: Positive }
        out.line(fibonacci_nim::outcome(stones, stones - 1).pick("First win", "Second win"));
    });
}
