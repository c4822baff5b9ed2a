//! Partisan games whose values are numbers: Left and Right have different moves, and a player
//! with no move loses.
//!
//! A value says how many moves Left is ahead, and is the [`simplest`] number between the values
//! that the two can move to. The values of independent games add. Left wins above 0 and Right
//! below, whoever starts; at 0 the player who starts loses.
//!
//! ```
//! use common::partisan::{self, Player::{Left, Right}};
//! use common::{Move, Outcome};
//!
//! // A player takes a letter of their own from a word, and all that follows it.
//! let moves = |word: &&'static str, mover| {
//!     let (word, own) = (*word, if mover == Left { 'L' } else { 'R' });
//!     word.match_indices(own).map(move |(at, _)| &word[..at])
//! };
//! let words = ["LRL", "RL"];
//! let values = partisan::values(words, moves).unwrap();
//! let total = values["LRL"] + values["RL"];
//! assert_eq!(total.to_string(), "1/4");
//! assert_eq!(partisan::outcome(total, Right), Outcome::P);
//! let wins = partisan::winning_moves(&words, Left, |word| values[word], moves);
//! assert!(wins.eq([Move { index: 0, to: "LR" }]));
//! ```

pub mod cutcake;
mod dyadic;
pub mod hackenbush;
mod search;

use crate::{Move, Outcome};
pub use dyadic::{simplest, Dyadic};
pub use search::{values, Error};

/// One of the two players. See [the module](self) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Wins when the value is above 0.
    Left,
    /// Wins when the value is below 0.
    Right,
}

impl Player {
    /// How many moves this player is ahead in a game of this value.
    #[inline]
    fn lead<T: std::ops::Neg<Output = T>>(self, value: T) -> T {
        match self {
            Self::Left => value,
            Self::Right => -value,
        }
    }
}

/// Who wins a game of this `value` whoever starts, or `None` if the one who starts loses. O(1).
#[inline]
pub fn winner(value: Dyadic) -> Option<Player> {
    match value.cmp(&Dyadic::ZERO) {
        std::cmp::Ordering::Greater => Some(Player::Left),
        std::cmp::Ordering::Less => Some(Player::Right),
        std::cmp::Ordering::Equal => None,
    }
}

/// N if `mover`, who is to move, wins a game of this `value`. O(1).
/// See [the module](self) for an example.
#[inline]
pub fn outcome(value: Dyadic, mover: Player) -> Outcome {
    Outcome::win_if(winner(value) == Some(mover))
}

/// Every winning move of `mover` in a sum of games, lazily, given each position's `value` and
/// each player's `moves`. One call of `value` for each part and each move.
/// See [the module](self) for an example.
///
/// # Panics
/// If a sum of the values is too large for a [`Dyadic`].
pub fn winning_moves<'a, T, I>(
    parts: &'a [T],
    mover: Player,
    value: impl Fn(&T) -> Dyadic + Copy + 'a,
    mut moves: impl FnMut(&T, Player) -> I + 'a,
) -> impl Iterator<Item = Move<T>> + 'a
where
    I: IntoIterator<Item = T> + 'a,
{
    let total: Dyadic = parts.iter().map(value).sum();
    let candidates = outcome(total, mover).pick(parts, &[]).iter();
    candidates.enumerate().flat_map(move |(index, part)| {
        let others = total - value(part);
        let all = moves(part, mover).into_iter();
        all.filter(move |to| mover.lead(others + value(to)) >= Dyadic::ZERO)
            .map(move |to| Move { index, to })
    })
}
