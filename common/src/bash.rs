//! Bash's game: one heap, take 1 to `most` stones, the last stone wins.
//!
//! Whatever one player takes, the other can bring the round to `most + 1`.
//! With `most` = 0 nobody can move, and every heap is P.

use crate::Outcome;

/// The Grundy value: `stones` modulo `most + 1`. O(1).
///
/// ```
/// assert_eq!(common::bash::grundy(12, 10), 1);
/// ```
#[inline]
pub fn grundy(stones: u64, most: u64) -> u64 {
    most.checked_add(1).map_or(stones, |round| stones % round)
}

/// P exactly when `most + 1` divides `stones`. O(1).
///
/// ```
/// assert_eq!(common::bash::outcome(100, 10), common::Outcome::N);
/// ```
#[inline]
pub fn outcome(stones: u64, most: u64) -> Outcome {
    Outcome::of_grundy(grundy(stones, most))
}

/// The heap left by each winning move; there is at most one. O(1).
///
/// ```
/// assert!(common::bash::winning_moves(100, 10).eq([99]));
/// ```
#[inline]
pub fn winning_moves(stones: u64, most: u64) -> impl Iterator<Item = u64> {
    let excess = grundy(stones, most);
    (excess != 0).then_some(stones - excess).into_iter()
}
