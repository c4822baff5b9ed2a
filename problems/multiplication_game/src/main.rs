//! HDU 1517, A Multiplication Game: multiply a product, at first 1, by 2 to 9;
//! reaching `target` wins.
//!
//! Whoever can win multiplies by 9 and the other stalls with 2, so the opener
//! wins targets up to 9, loses those up to 18, wins those up to 162, and so on.
//! O(log log target) a case, to find the target's range.

use common::judge::{self, Within};
use common::Outcome;
use proconio::input;

fn main() {
    let range_ends: Vec<u64> = [9, 2]
        .into_iter()
        .cycle()
        .scan(1_u64, |end, factor| {
            *end = end.checked_mul(factor)?;
            Some(*end)
        })
        .collect();
    judge::cases_until_end(|source, out| {
        input! { from source, target: Within<2, { u64::MAX }> }
        let range = range_ends.partition_point(|&end| end < target);
        out.line(Outcome::win_if(range % 2 == 0).pick("Stan wins.", "Ollie wins."));
    });
}
