//! A subtraction game's Grundy values, computed as far as they are wanted.

use super::error::{Error, MAX_HEAP};
use super::masks::Masks;
use super::moves::{self, successors};
use crate::mex;

/// The values computed so far, so that a table can go on from a failed search for a period.
///
/// ```
/// let mut sequence = common::subtraction::Sequence::new([2, 5, 7]).unwrap();
/// let proof = sequence.prove_period(20, |_| std::ops::ControlFlow::Continue(()));
/// assert!(proof.unwrap().proved().is_none());
/// assert_eq!(sequence.into_table(30).unwrap().grundy(22), 0);
/// ```
pub struct Sequence {
    /// Ascending and distinct.
    pub(super) moves: Vec<usize>,
    /// The largest move, even if `moves` leaves it out. At least 1.
    pub(super) window: u64,
    pub(super) values: Vec<u32>,
    masks: Masks,
}

impl Sequence {
    /// Starts with no values. `moves` may be in any order and may repeat. O(moves log moves).
    ///
    /// # Errors
    /// If a move is 0.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        Self::up_to(moves, MAX_HEAP)
    }

    /// Leaves out the moves above `largest_heap`.
    pub(super) fn up_to(
        amounts: impl IntoIterator<Item = u64>,
        largest_heap: u64,
    ) -> Result<Self, Error> {
        let mut window = 1;
        let amounts = amounts.into_iter();
        let moves = moves::ascending(amounts.inspect(|&it| window = it.max(window)), largest_heap)?;
        Ok(Self {
            moves,
            window,
            values: Vec::new(),
            masks: Masks::new(),
        })
    }

    /// Leaves the sequence as it began.
    pub(super) fn take_values(&mut self) -> Vec<u32> {
        self.masks = Masks::new();
        std::mem::take(&mut self.values)
    }

    /// Computes at least `count` values.
    pub(super) fn extend_to(&mut self, count: usize) {
        let Self {
            moves,
            values,
            masks,
            ..
        } = self;
        masks.extend(values, moves, count, |values| {
            let left = successors(moves, values.len() as u64);
            Some(mex(left.map(|heap| values[heap as usize].into())) as u32)
        });
    }
}
