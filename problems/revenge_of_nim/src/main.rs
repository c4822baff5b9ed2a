//! HDU 5088, Revenge of Nim II: before a game of Nim, the second player may discard
//! whole heaps, but not all of them.
//!
//! He needs some heaps that xor to 0, so some heap must be the xor of earlier ones.
//! O(heaps) a case. The statement is unconfirmed: all is inferred from public solutions.

use common::input;
use common::judge::{self, List, Number};
use common::xor_basis::Basis;

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, heaps: List<Number> }
        if heaps.is_empty() {
            judge::reject("no heaps", "at least one to keep");
        }
        let mut basis = Basis::new();
        let independent = heaps.iter().all(|&heap| basis.insert(heap));
        out.line(if independent { "No" } else { "Yes" });
    });
}
