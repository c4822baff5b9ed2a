//! HDU 1907, John: Nim in which taking the last item loses.
//!
//! Play as in Nim, unless every heap is single: then an even number of them
//! wins. O(heaps) a case.

use common::judge::{self, List, Number};
use common::{input, misere_nim};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, heaps: List<Number> }
        out.line(misere_nim::outcome(&heaps).pick("John", "Brother"));
    });
}
