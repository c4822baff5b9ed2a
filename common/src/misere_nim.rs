//! Misère Nim: take any amount from one heap, the last stone loses.
//!
//! The rule holds for Nim alone. Applied to another game's Grundy values it
//! gives wrong answers: use [`crate::search::outcomes`] there.

use crate::{nim, Move, Outcome};

/// A position's class: T if the heaps xor to 0 and S if not, then 0, 1 or 2
/// for no, one or several heaps above 1. T1 cannot occur. See [`class`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// An odd number of single stones: P.
    S0,
    /// One heap above 1: N.
    S1,
    /// Several heaps above 1, and a non-zero xor: N.
    S2,
    /// An even number of single stones: N.
    T0,
    /// Several heaps above 1, and a zero xor: P.
    T2,
}

/// The position's [`Class`]. O(n).
///
/// ```
/// use common::misere_nim::{class, Class};
///
/// assert_eq!(class(&[1, 1, 7]), Class::S1);
/// assert_eq!(class(&[2, 2]), Class::T2);
/// ```
#[inline]
pub fn class(heaps: &[u64]) -> Class {
    match (nim::grundy(heaps), big_heaps(heaps)) {
        (0, 0) => Class::T0,
        (0, _) => Class::T2,
        (_, 0) => Class::S0,
        (_, 1) => Class::S1,
        _ => Class::S2,
    }
}

/// P exactly in the classes S0 and T2. O(n).
///
/// ```
/// assert_eq!(common::misere_nim::outcome(&[1, 1, 1]), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(heaps: &[u64]) -> Outcome {
    let all_single = big_heaps(heaps) == 0;
    Outcome::win_if((nim::grundy(heaps) == 0) == all_single)
}

/// Every winning move, in the order of the heaps; a heap has at most one. O(n).
///
/// A position with no stones is N, and has no move.
///
/// ```
/// use common::{misere_nim, Move};
///
/// assert!(misere_nim::winning_moves(&[1, 7]).eq([Move { index: 1, to: 0 }]));
/// ```
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let total = nim::grundy(heaps);
    let big = big_heaps(heaps);
    heaps.iter().enumerate().filter_map(move |(index, &heap)| {
        // While another big heap remains, play Nim; else leave an odd number of singles.
        let others_are_single = big == usize::from(heap > 1);
        let to = heap ^ total ^ u64::from(others_are_single);
        (to < heap).then_some(Move { index, to })
    })
}

#[inline]
fn big_heaps(heaps: &[u64]) -> usize {
    heaps.iter().filter(|&&heap| heap > 1).count()
}
