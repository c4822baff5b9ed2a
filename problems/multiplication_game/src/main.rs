//! HDU 1517, A Multiplication Game: multiply a product, at first 1, by 2 to 9;
//! reaching `target` wins.
//!
//! Whoever can win multiplies by 9 and the other stalls with 2, so the opener
//! wins targets up to 9, loses those up to 18, wins those up to 162, and so on.
//! At most one range ends between two powers of two, so finding it is O(1) a case.

use std::array::from_fn;

use common::judge::{self, Within};
use common::Outcome;
use proconio::input;

fn main() {
    let mut end: u64 = 1;
    let range_ends: [u64; 32] = from_fn(|range| {
        end = end.saturating_mul([9, 2][range % 2]);
        end
    });
    let range_at: [usize; 64] = from_fn(|bit| range_ends.partition_point(|&end| end < 1 << bit));
    judge::cases_until_end(|source, out| {
        input! { from source, target: Within<2, { u64::MAX }> }
        let lowest = range_at[target.ilog2() as usize];
        let range = lowest + usize::from(range_ends[lowest] < target);
        out.line(Outcome::win_if(range % 2 == 0).pick("Stan wins.", "Ollie wins."));
    });
}
