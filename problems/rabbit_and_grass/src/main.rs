//! HDU 1849, Rabbit and Grass: slide one token to any lower cell of a strip,
//! the last move wins.
//!
//! Tokens never block each other, so one on cell `c` is a Nim heap of `c`.
//! O(tokens) a case.

use common::judge::{self, List, Number};
use common::{input, nim};

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, cells: List<Number> }
        out.line(nim::outcome(&cells).pick("Rabbit Win!", "Grass Win!"));
    });
}
