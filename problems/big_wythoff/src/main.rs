//! HDU 5973, Game of Taking Stones: Wythoff's game, on heaps of up to 10^100.
//!
//! Heaps that differ by k lose when the smaller is floor(k * phi), which two exact
//! products settle. O(digits^2) a case. The statement is unconfirmed: the format
//! and the bounds are inferred from public solutions.

use common::{big_wythoff, judge};
use proconio::input;

const MOST_DIGITS: usize = 100_000;

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, a: String, b: String }
        let outcome = big_wythoff::outcome(within_limit(&a), within_limit(&b))
            .unwrap_or_else(|fault| judge::reject(fault, "only the digits 0 to 9"));
        out.line(outcome.pick("1", "0"));
    });
}

fn within_limit(heap: &str) -> &str {
    if heap.len() > MOST_DIGITS {
        judge::reject(
            "a longer heap",
            format_args!("at most {MOST_DIGITS} digits"),
        );
    }
    heap
}
