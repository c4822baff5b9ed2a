//! HDU 1517, A Multiplication Game: multiply a product, at first 1, by 2 to 9;
//! reaching `target` wins.
//!
//! Whoever can win multiplies by 9 and the other stalls with 2, so the opener
//! wins targets up to 9, loses those up to 18, wins those up to 162, and so on.
//! O(log target) a case.

use common::judge::{self, Within};
use common::{input, Outcome};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, target: Within<2, { u64::MAX }> }
        // Play whole rounds for as long as they fall short.
        let mut product: u64 = 1;
        while product.saturating_mul(9 * 2) < target {
            product *= 9 * 2;
        }
        let outcome = Outcome::win_if(product.saturating_mul(9) >= target);
        out.line(outcome.pick("Stan wins.", "Ollie wins."));
    });
}
