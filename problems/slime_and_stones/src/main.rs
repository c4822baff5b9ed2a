//! HDU 6869, Slime and Stones: take any amount from one of two heaps, or amounts
//! that differ by at most k from both; the last stone wins.
//!
//! This is Fraenkel's t-Wythoff with t = k + 1, worked out in integers. O(1) a case.
//! The statement is unconfirmed: all is inferred from public solutions.

use common::judge::{self, Number};
use common::{input, t_wythoff};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, a: Number, b: Number, k: Number }
        // The largest t already allows any two amounts.
        let t = k.saturating_add(1);
        out.line(t_wythoff::outcome(a, b, t).pick("1", "0"));
    });
}
