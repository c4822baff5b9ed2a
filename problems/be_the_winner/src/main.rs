//! HDU 2509, Be the Winner: take adjacent apples from a row, which may split
//! it; taking the last apple loses.
//!
//! The parts of a row never xor to its length, so a split cannot lead from one
//! losing position of misere Nim to another, and the answer is that game's.
//! O(rows) a case.

use common::judge::{self, List, Number};
use common::{input, misere_nim};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, rows: List<Number> }
        out.line(misere_nim::outcome(&rows).pick("Yes", "No"));
    });
}
