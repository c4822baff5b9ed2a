//! One heap of a subtraction game in which the last move loses.

use super::error::Error;
use super::moves::{ascending, successors};
use crate::Outcome;

/// The misère outcomes of one heap, from 0 to a largest one. They say nothing of several heaps.
/// Asking about a larger heap panics.
///
/// ```
/// let table = common::subtraction::MisereTable::new([1, 3, 4], 10).unwrap();
/// assert_eq!(table.outcome(8), common::Outcome::P);
/// assert!(table.winning_moves(4).eq([3, 1]));
/// ```
#[derive(Clone, Debug)]
pub struct MisereTable {
    moves: Vec<usize>,
    outcomes: Vec<Outcome>,
}

impl MisereTable {
    /// Like [`Table::new`](super::Table::new), errors included, but in one byte a heap.
    pub fn new(moves: impl IntoIterator<Item = u64>, largest_heap: u64) -> Result<Self, Error> {
        let moves = ascending(moves, largest_heap)?;
        let mut outcomes = Vec::with_capacity(largest_heap as usize + 1);
        for heap in 0..=largest_heap {
            let stuck = successors(&moves, heap).next().is_none();
            let is_lost = |left| outcomes[left as usize] == Outcome::P;
            outcomes.push(Outcome::win_if(
                stuck || successors(&moves, heap).any(is_lost),
            ));
        }
        Ok(Self { moves, outcomes })
    }

    /// Who wins. A player who cannot move has won. O(1).
    #[inline]
    pub fn outcome(&self, heap: u64) -> Outcome {
        self.outcomes[usize::try_from(heap).unwrap_or(usize::MAX)]
    }

    /// The heap left by each winning move, lazily, by the amount taken. O(moves).
    pub fn winning_moves(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        successors(&self.moves, heap).filter(|&left| self.outcome(left) == Outcome::P)
    }
}
