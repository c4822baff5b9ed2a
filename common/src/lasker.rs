//! Lasker's Nim: take any amount from one heap, or split one into two. The last move wins.

use std::iter::successors;

use crate::{Move, Outcome};

/// A heap's Grundy value: itself, except that 4k + 3 and 4k + 4 swap.
/// It is wide because the largest heap has the value 2^64. O(1).
///
/// ```
/// assert!((0..9).map(common::lasker::grundy).eq([0, 1, 2, 4, 3, 5, 6, 8, 7]));
/// ```
#[inline]
pub fn grundy(heap: u64) -> u128 {
    swap(heap.into())
}

/// P exactly when the heaps' values xor to 0. O(n).
///
/// ```
/// assert_eq!(common::lasker::outcome(&[1, 2, 4]), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(heaps: &[u64]) -> Outcome {
    Outcome::win_if(total(heaps) != 0)
}

/// Every winning move, lazily, as the none, one or two heaps that it leaves in
/// the place of one. O(n), and O(1) for each.
///
/// ```
/// let wins = common::lasker::winning_moves(&[4]).map(|best| best.to);
/// assert!(wins.eq([vec![], vec![2, 2]]));
/// ```
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Move<Vec<u64>>> + '_ {
    let total = total(heaps);
    heaps.iter().enumerate().flat_map(move |(index, &heap)| {
        let wanted = grundy(heap) ^ total;
        let smaller = u64::try_from(swap(wanted)).ok().filter(|&left| left < heap);
        let takes = smaller.map(|left| Vec::from_iter((left > 0).then_some(left)));
        takes
            .into_iter()
            .chain(splits(heap.into(), wanted))
            .map(move |to| Move { index, to })
    })
}

#[inline]
fn total(heaps: &[u64]) -> u128 {
    heaps.iter().fold(0, |total, &heap| total ^ grundy(heap))
}

/// Maps a heap to its value, and a value back to its heap.
#[inline]
fn swap(number: u128) -> u128 {
    number + u128::from(number % 4 == 3) - u128::from(number % 4 == 0 && number > 0)
}

/// The splits of `heap` whose values xor to `wanted`.
fn splits(heap: u128, wanted: u128) -> impl Iterator<Item = Vec<u64>> {
    // The two values add up to within 2 of the heap. Their sum fixes the bits that they
    // share, and the bits of `wanted` are dealt between them, its top bit to the second.
    let shared = (heap.saturating_sub(2)..=heap + 2)
        .filter_map(move |sum| sum.checked_sub(wanted))
        .filter(move |twice| twice % 2 == 0 && (twice / 2) & wanted == 0)
        .map(|twice| twice / 2);
    let dealt = wanted.checked_ilog2().map_or(0, |top| wanted ^ (1 << top));
    // Only the lowest two bits decide whether the heaps behind the values add up.
    let shift = |value: u128| swap(value % 4 + 4) + 1 - (value % 4 + 4);
    shared
        .flat_map(move |shared| subsets(dealt & 3).map(move |low| shared | low))
        .filter(move |&first| {
            first + shift(first) + (first ^ wanted) + shift(first ^ wanted) == heap + 2
        })
        .flat_map(move |first| subsets(dealt & !3).map(move |high| first | high))
        .filter(|&first| first > 0)
        .map(move |first| (swap(first) as u64, swap(first ^ wanted) as u64))
        .map(|(a, b)| vec![a.min(b), a.max(b)])
}

fn subsets(bits: u128) -> impl Iterator<Item = u128> {
    successors(Some(bits), move |subset| {
        Some(subset.checked_sub(1)? & bits)
    })
}
