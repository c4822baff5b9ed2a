//! Sums of games: a turn moves in any one component, and the last move wins.
//!
//! By the Sprague-Grundy theorem each component acts as a Nim heap the size of
//! its Grundy value. That holds under normal play only.

use crate::Outcome;

/// A move in a position of several parts: part `index` becomes `to`.
///
/// ```
/// let mut heaps = [3, 4, 5];
/// let best = common::nim::winning_moves(&heaps).next().unwrap();
/// heaps[best.index] = best.to;
/// assert_eq!(heaps, [1, 4, 5]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move<T = u64> {
    /// Which part, counted from 0.
    pub index: usize,
    /// What is left of it.
    pub to: T,
}

/// The Grundy value of a sum: the xor of its components' `values`. O(n).
///
/// ```
/// use common::{bash, sum};
///
/// assert_eq!(sum::grundy([bash::grundy(5, 3), bash::grundy(9, 6)]), 1 ^ 2);
/// ```
#[inline]
pub fn grundy(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |total, value| total ^ value)
}

/// The outcome of a sum whose components have these Grundy `values`. O(n).
///
/// ```
/// assert_eq!(common::sum::outcome([1, 2, 3]), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(values: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::of_grundy(grundy(values))
}

/// Every winning move, lazily, given each position's Grundy `value` and its
/// `moves`. Some of them raise a component's value, which Nim cannot do.
///
/// One call of `value` for each move of each component.
///
/// ```
/// use common::{sum, Move};
///
/// // Take 1 or 2 from a heap.
/// let moves = |&heap: &u64| heap.saturating_sub(2)..heap;
/// let wins = sum::winning_moves(&[4, 3], |heap| heap % 3, moves);
/// assert!(wins.eq([Move { index: 0, to: 3 }, Move { index: 1, to: 1 }]));
/// ```
pub fn winning_moves<'a, T: 'a, I>(
    components: &'a [T],
    value: impl Fn(&T) -> u64 + Copy + 'a,
    mut moves: impl FnMut(&T) -> I + 'a,
) -> impl Iterator<Item = Move<T>> + 'a
where
    I: IntoIterator<Item = T> + 'a,
{
    moves_to_zero(components, value, move |part, wanted| {
        let all = moves(part).into_iter();
        all.filter(move |to| value(to) == wanted)
    })
}

/// The moves that make the total 0. `moves_to` gives those from a part to a wanted value.
pub(crate) fn moves_to_zero<'a, T, I: Iterator + 'a>(
    parts: &'a [T],
    value: impl Fn(&T) -> u64 + Copy + 'a,
    mut moves_to: impl FnMut(&T, u64) -> I + 'a,
) -> impl Iterator<Item = Move<I::Item>> + 'a {
    let total = grundy(parts.iter().map(value));
    let candidates = if total == 0 { &[] } else { parts };
    candidates
        .iter()
        .enumerate()
        .flat_map(move |(index, part)| {
            moves_to(part, value(part) ^ total).map(move |to| Move { index, to })
        })
}
