//! HDU 5973, Game of Taking Stones: Wythoff's game, on heaps of up to 10^100.
//!
//! Heaps that differ by k lose when the smaller is floor(k * phi), which two exact
//! products settle. O(digits^2) a case. The statement is unconfirmed: the format
//! and the bounds are inferred from public solutions.

use common::judge::{self, Input};
use common::{big_wythoff, input};

const MOST_DIGITS: usize = 100_000;

fn main() {
    judge::cases_until_end(|source, out| {
        let (a, b) = (read_heap(source), read_heap(source));
        let outcome = big_wythoff::outcome(&a, &b).expect("both are numbers");
        out.line(outcome.pick("1", "0"));
    });
}

/// Checks a heap as soon as it is read, so that an error names its own line.
fn read_heap(source: &mut Input) -> String {
    input! { from source, heap: String }
    let digits = heap.strip_prefix('+').unwrap_or(&heap);
    if digits.len() > MOST_DIGITS {
        judge::reject(
            "a longer heap",
            format_args!("at most {MOST_DIGITS} digits"),
        );
    }
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        let start = heap.get(..40).unwrap_or(&heap);
        judge::reject(format_args!("{start:?}"), "a whole number");
    }
    heap
}
