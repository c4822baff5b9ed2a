//! HDU 5754, Life Winner Bo: move a chess piece towards the far corner. Reaching
//! it wins, and being stuck anywhere else is a draw.
//!
//! The rows and columns to go are two heaps. The king loses when both are even,
//! the rook plays Nim, and the queen plays Wythoff's game. O(1) a case.

use common::judge::{self, Positive, Within};
use common::{input, nim, wythoff, Outcome};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, piece: Within<1, 4>, rows: Positive, columns: Positive }
        let outcome = match (piece, rows - 1, columns - 1) {
            (_, 0, 0) => judge::reject("a board of one cell", "a goal that is not the start"),
            (1, a, b) => Some(Outcome::win_if(a % 2 == 1 || b % 2 == 1)),
            (2, a, b) => Some(nim::outcome(&[a, b])),
            (3, a, b) => knight(a.min(b), a.max(b)),
            (_, a, b) => Some(wythoff::outcome(a, b)),
        };
        out.line(outcome.map_or("D", |outcome| outcome.pick("B", "G")));
    });
}

/// The winner answers each jump with the other one, which takes 3 from both heaps. Unless that
/// leads to the goal, whoever would lose can strand the knight at an edge.
fn knight(smaller: u64, larger: u64) -> Option<Outcome> {
    match (smaller % 3, larger - smaller) {
        (0, 0) => Some(Outcome::P),
        (1, 1) => Some(Outcome::N),
        _ => None,
    }
}
