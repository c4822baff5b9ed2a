//! HDU 1850, Being a Good Boy in Spring Festival: count Nim's winning first moves.
//!
//! A heap gives one if it is larger than the xor of the others. O(heaps) a case.

use common::judge::{self, List, Number};
use common::{input, nim};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, heaps: List<Number> }
        out.numbers([nim::winning_moves(&heaps).count() as u64]);
    });
}
