//! HDU 2176, Nim: list each winning move as a heap's size before and after.
//!
//! A winning move cuts a heap down to the xor of the others. O(heaps) a case.

use common::judge::{self, List, Number};
use common::{input, nim, Move};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, heaps: List<Number> }
        out.line(nim::outcome(&heaps).pick("Yes", "No"));
        for Move { index, to } in nim::winning_moves(&heaps) {
            out.numbers([heaps[index], to]);
        }
    });
}
