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

/// Bash's game on several heaps, as a [`HeapGame`](crate::HeapGame).
///
/// ```
/// use common::{bash, HeapGame, Move};
///
/// let game = bash::Game { most: 10 };
/// assert_eq!(game.winning_moves(&[12, 3]).next(), Some(Move { index: 0, to: 3 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// The largest take. With `u64::MAX` the game is Nim.
    pub most: u64,
}

impl crate::HeapGame for Game {
    type Left = u64;

    #[inline]
    fn grundy(&self, heap: u64) -> u64 {
        grundy(heap, self.most)
    }

    /// There is at most one, in this round of `most + 1` or in the one before. O(1).
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = u64> + '_ {
        let now = grundy(heap, self.most);
        let taken = match wanted {
            _ if wanted < now => Some(now - wanted),
            _ if wanted == now || wanted > self.most => None,
            _ => Some(self.most - (wanted - now) + 1),
        };
        taken.and_then(|taken| heap.checked_sub(taken)).into_iter()
    }
}
