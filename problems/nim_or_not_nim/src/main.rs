//! HDU 3032, Nim or not Nim?: Nim in which a turn may instead split a heap in two.
//!
//! This is Lasker's Nim: a heap's value is its size, except that 4k + 3 and
//! 4k + 4 swap. O(heaps) a case.

use common::judge::{self, List, Number};
use common::{input, lasker};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, heaps: List<Number> }
        out.line(lasker::outcome(&heaps).pick("Alice", "Bob"));
    });
}
