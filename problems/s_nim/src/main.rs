//! HDU 1536, S-Nim: Nim in which the amount taken must be in a given set.
//!
//! Each heap is a subtraction game, and their Grundy values xor.
//! O(largest heap * set size) a case, and O(1) for each heap asked about.

use common::input;
use common::judge::{self, List, Positive, Within};
use common::subtraction::Table;

type Heaps = List<Within<0, 100_000>>;

fn main() {
    judge::cases_until_zeros(1, |source, out| {
        input! { from source, moves: List<Positive, 1000>, positions: List<Heaps> }
        let largest = positions.iter().flatten().copied().max().unwrap_or(0);
        let table = Table::new(moves, largest).expect("the moves are positive");
        for heaps in &positions {
            out.text(table.outcome(heaps).pick("W", "L"));
        }
        out.line("");
    });
}
