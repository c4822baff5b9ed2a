//! HDU 3389, Game: move cards from box A to a lower box B, where A + B is an odd
//! multiple of 3; no move loses.
//!
//! Cards end in box 1, 3 or 4. From boxes numbered 0, 2 or 5 modulo 6 that always
//! takes an odd number of moves, and from the rest an even number. As in staircase
//! Nim, only the first kind count. O(boxes) a case.

use common::judge::{self, List, Number};
use common::{input, sum};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, boxes: List<Number> }
        let odd_steps = (1..)
            .zip(boxes)
            .filter(|(number, _)| matches!(number % 6, 0 | 2 | 5));
        let outcome = sum::outcome(odd_steps.map(|(_, cards)| cards));
        out.case("Case ", ": ").line(outcome.pick("Alice", "Bob"));
    });
}
