//! Misère Bash: one heap, take 1 to `most` stones, the last stone loses.
//!
//! Misère games have no Grundy values that add, so there are none here.

use crate::Outcome;

/// P exactly when `stones` is 1 more than a multiple of `most + 1`. O(1).
///
/// # Panics
/// If `most` is 0.
///
/// ```
/// assert_eq!(common::misere_bash::outcome(21, 3), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(stones: u64, most: u64) -> Outcome {
    outcome_with_least(stones, 1, most)
}

/// The heap left by each winning move; there is at most one. O(1).
///
/// # Panics
/// If `most` is 0.
///
/// ```
/// assert!(common::misere_bash::winning_moves(20, 3).eq([17]));
/// ```
pub fn winning_moves(stones: u64, most: u64) -> impl Iterator<Item = u64> {
    winning_moves_with_least(stones, 1, most)
}

/// The game in which a turn takes `least` to `most` stones, or all of a heap
/// smaller than `least`. P exactly when `stones` modulo `least + most` is 1 to `least`. O(1).
///
/// # Panics
/// Unless 1 <= `least` <= `most`.
///
/// ```
/// assert_eq!(common::misere_bash::outcome_with_least(7, 2, 4), common::Outcome::P);
/// ```
#[inline]
pub fn outcome_with_least(stones: u64, least: u64, most: u64) -> Outcome {
    Outcome::win_if(stones == 0 || past_round(stones - 1, least, most) >= least)
}

/// The heap left by each winning move of that game, ascending. O(1) for each.
///
/// # Panics
/// Unless 1 <= `least` <= `most`.
///
/// ```
/// assert!(common::misere_bash::winning_moves_with_least(5, 2, 4).eq([1, 2]));
/// ```
pub fn winning_moves_with_least(stones: u64, least: u64, most: u64) -> impl Iterator<Item = u64> {
    let (lowest, highest) = (stones.saturating_sub(most), stones.saturating_sub(least));
    // Only the last run of P-positions that begins by `highest` can be in reach.
    let before = highest.saturating_sub(1);
    let round_start = before - past_round(before, least, most);
    lowest.max(round_start + 1)..=highest.min(round_start.saturating_add(least))
}

#[inline]
fn past_round(stones: u64, least: u64, most: u64) -> u64 {
    assert!(1 <= least && least <= most, "a move takes at least 1");
    least
        .checked_add(most)
        .map_or(stones, |round| stones % round)
}
