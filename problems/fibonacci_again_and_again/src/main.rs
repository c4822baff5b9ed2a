//! HDU 1848, Fibonacci again and again: take 1, 2, 3, 5, 8, ... stones from one
//! of three heaps, the last stone wins.
//!
//! Each heap is a subtraction game, and their Grundy values xor.
//! One table serves every case: O(1) a case, after O(n log n).

use std::iter::successors;

use common::input;
use common::judge::{self, Within};
use common::subtraction::Table;

const MAX_HEAP: u64 = 10_000;
type Heap = Within<0, MAX_HEAP>;

fn main() {
    let fibonacci = successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a);
    let moves = fibonacci.take_while(|&amount| amount <= MAX_HEAP);
    let table = Table::new(moves, MAX_HEAP).expect("the moves are positive");
    judge::cases_until_zeros(3, |source, out| {
        input! { from source, a: Heap, b: Heap, c: Heap }
        out.line(table.outcome(&[a, b, c]).pick("Fibo", "Nacci"));
    });
}
