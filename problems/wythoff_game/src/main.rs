//! HDU 1527, Wythoff's game: take any amount from one of two heaps, or the same
//! from both; the last stone wins.
//!
//! Heaps that differ by k lose when the smaller is floor(k * phi). `f64` gets that
//! wrong inside the bounds, so it is worked out in integers. O(1) a case.

use common::judge::{self, Number};
use common::{input, wythoff};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, a: Number, b: Number }
        out.line(wythoff::outcome(a, b).pick("1", "0"));
    });
}
