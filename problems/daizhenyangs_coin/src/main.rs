//! HDU 3537, Daizhenyang's Coin: Mock Turtles, with the coins numbered from 0.
//!
//! A head at x is worth 2x or 2x + 1, whichever has an odd number of bits set.
//! A position given twice counts once, and `Yes` means that the opener loses.
//! O(n log n) a case.

use common::judge::{self, List, Number};
use common::{input, mock_turtles};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, heads: List<Number> }
        out.line(mock_turtles::outcome(&heads).pick("No", "Yes"));
    });
}
