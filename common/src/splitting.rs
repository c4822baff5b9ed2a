//! Games in which a move may leave several independent parts.
//!
//! A move is given as the parts that it leaves, and is worth the xor of their
//! values. For heaps with an octal code, [`crate::octal`] is far faster.

use std::collections::HashMap;
use std::hash::Hash;

use crate::search::{Cycle, Engine};
use crate::{sum, Move, Play};

/// The Grundy value of every part reachable from `starts`. O(parts + the size of all moves).
///
/// [`sum::outcome`] of their values is the outcome of several parts.
///
/// # Errors
/// If a part can be reached from itself.
///
/// ```
/// // Break a bar of chocolate along a line, leaving no single square.
/// let breaks = |&(w, h): &(u32, u32)| {
///     let across = (1..w).map(move |x| [(x, h), (w - x, h)]);
///     let along = (1..h).map(move |y| [(w, y), (w, h - y)]);
///     across.chain(along).filter(|parts| !parts.contains(&(1, 1)))
/// };
/// assert_eq!(common::splitting::grundy_values([(2, 2)], breaks).unwrap()[&(2, 2)], 1);
/// ```
pub fn grundy_values<T, I>(
    starts: impl IntoIterator<Item = T>,
    moves: impl FnMut(&T) -> I,
) -> Result<HashMap<T, u64>, Cycle<T>>
where
    T: Clone + Eq + Hash,
    I: IntoIterator,
    I::Item: IntoIterator<Item = T>,
{
    let mut engine = Engine::new();
    engine.find_value(starts, Play::Normal, moves)?;
    Ok(engine.into_map())
}

/// Every winning move, lazily, given each part's Grundy `value` and its `moves`.
///
/// One call of `value` for each part that each move leaves.
///
/// ```
/// use common::splitting;
///
/// // Knock down one pin of a row.
/// let moves = |&pins: &u32| (0..pins).map(move |left| [left, pins - 1 - left]);
/// let values = splitting::grundy_values([3], moves).unwrap();
/// assert_eq!(splitting::winning_moves(&[3], |pins| values[pins], moves).count(), 3);
/// ```
pub fn winning_moves<'a, T: 'a, I>(
    parts: &'a [T],
    value: impl Fn(&T) -> u64 + Copy + 'a,
    mut moves: impl FnMut(&T) -> I + 'a,
) -> impl Iterator<Item = Move<Vec<T>>> + 'a
where
    I: IntoIterator + 'a,
    I::Item: IntoIterator<Item = T>,
{
    sum::moves_to_zero(parts, value, move |part, wanted| {
        let all = moves(part).into_iter().map(Vec::from_iter);
        all.filter(move |left| sum::grundy(left.iter().map(value)) == wanted)
    })
}
