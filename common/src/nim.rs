//! Nim: take any amount from one heap, the last stone wins.

use crate::{Move, Outcome};

/// The Grundy value: the xor of the heaps. O(n).
///
/// ```
/// assert_eq!(common::nim::grundy(&[3, 4, 5]), 2);
/// ```
#[inline]
pub fn grundy(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |total, heap| total ^ heap)
}

/// P exactly when the heaps xor to 0. O(n).
///
/// ```
/// assert_eq!(common::nim::outcome(&[1, 4, 5]), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(heaps: &[u64]) -> Outcome {
    Outcome::of_grundy(grundy(heaps))
}

/// Every winning move, in the order of the heaps; a heap has at most one. O(n).
///
/// ```
/// use common::{nim, Move};
///
/// assert!(nim::winning_moves(&[3, 6, 9]).eq([Move { index: 2, to: 5 }]));
/// ```
#[inline]
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let total = grundy(heaps);
    heaps.iter().enumerate().filter_map(move |(index, &heap)| {
        let to = heap ^ total;
        (to < heap).then_some(Move { index, to })
    })
}
