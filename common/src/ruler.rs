//! Ruler: turn any run of neighbouring coins, the rightmost from heads to tails.
//!
//! A position lists the coins that show heads, in any order; one listed twice
//! counts once. Coins are numbered **from 1**: 0 is off the row, and is ignored.
//! The last move wins.

use std::ops::RangeInclusive;

use crate::heads::distinct;
use crate::{sum, Outcome};

/// The Grundy value. A head is worth the largest power of two that divides its
/// number. O(n log n).
///
/// ```
/// assert!((1..7).map(|coin| common::ruler::grundy(&[coin])).eq([1, 2, 1, 4, 1, 2]));
/// ```
pub fn grundy(heads: &[u64]) -> u64 {
    let heads = distinct(heads).into_iter();
    sum::grundy(heads.map(|head| head & head.wrapping_neg()))
}

/// P exactly when the heads' values xor to 0. O(n log n).
///
/// ```
/// assert_eq!(common::ruler::outcome(&[2, 6]), common::Outcome::P);
/// ```
pub fn outcome(heads: &[u64]) -> Outcome {
    Outcome::of_grundy(grundy(heads))
}

/// Every winning move, as the run of **coins to turn**; at most one ends at
/// each head. O(n log n).
///
/// ```
/// assert!(common::ruler::winning_moves(&[1, 4]).eq([3..=4]));
/// ```
pub fn winning_moves(heads: &[u64]) -> impl Iterator<Item = RangeInclusive<u64>> {
    // Coins 1 to x are together worth the Gray code of x, which is linear in x.
    let decode = |code: u64, shift: u32| code ^ (code >> shift);
    let change = [1, 2, 4, 8, 16, 32].into_iter().fold(grundy(heads), decode);
    distinct(heads).into_iter().filter_map(move |head| {
        let before = head ^ change;
        (before < head).then(|| before + 1..=head)
    })
}
