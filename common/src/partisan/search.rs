//! The values of any finite partisan game, from its moves alone.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use super::{simplest, Dyadic, Player};
use crate::search::{Cycle, Engine, Step};

/// The position at which [`values`] stopped, and why.
///
/// ```
/// // Either player may take the last stone, so it is good to move.
/// let error = common::partisan::values([3], |&heap: &u32, _| 0..heap).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "position 1 is not a number: Left can move to 0 and Right to 0, which is no greater"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error<T> {
    /// Every move leads to a number, but Left's best is not below Right's.
    NotANumber {
        /// Where that is so.
        position: T,
        /// The greatest value that Left can move to.
        left: Dyadic,
        /// The least value that Right can move to.
        right: Dyadic,
    },
    /// This position's value has a denominator above 2^64.
    TooFine(T),
    /// Moves can return to this position, if a player may make several in a row, as in a sum.
    Cycle(Cycle<T>),
}

impl<T> From<Cycle<T>> for Error<T> {
    fn from(cycle: Cycle<T>) -> Self {
        Self::Cycle(cycle)
    }
}

impl<T: fmt::Debug> fmt::Display for Error<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber {
                position,
                left,
                right,
            } => write!(
                formatter,
                "position {position:?} is not a number: \
                 Left can move to {left} and Right to {right}, which is no greater"
            ),
            Self::TooFine(position) => write!(
                formatter,
                "the value of position {position:?} has a denominator above 2^64"
            ),
            Self::Cycle(cycle) => fmt::Display::fmt(cycle, formatter),
        }
    }
}

impl<T: fmt::Debug> std::error::Error for Error<T> {}

/// The value of every position reachable from `starts`. `moves` gives the positions that one
/// move by a player leaves. O(positions + moves). See [the module](super) for an example.
///
/// # Errors
/// At the first reachable position that is not a number, is too fine for a [`Dyadic`], or can be
/// reached from itself.
pub fn values<T: Clone + Eq + Hash, I: IntoIterator<Item = T>>(
    starts: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(&T, Player) -> I,
) -> Result<HashMap<T, Dyadic>, Error<T>> {
    let mut engine = Engine::new();
    // The moves that are left, whose move is being tried, and each player's best value so far.
    let open = |position: &T| {
        let [left, right] = [Player::Left, Player::Right].map(|mover| {
            moves(position, mover)
                .into_iter()
                .map(move |to| (mover, to))
        });
        (left.chain(right), Player::Left, None, None)
    };
    engine.solve(
        starts,
        open,
        |position, (untried, mover, left, right), found| {
            match mover {
                Player::Left => *left = found.max(*left),
                Player::Right => *right = found.into_iter().chain(*right).min(),
            }
            let Some((next_mover, to)) = untried.next() else {
                return value(position, *left, *right).map(Step::Solved);
            };
            *mover = next_mover;
            Ok(Step::Try(to))
        },
    )?;
    Ok(engine.into_map())
}

fn value<T: Clone>(
    position: &T,
    left: Option<Dyadic>,
    right: Option<Dyadic>,
) -> Result<Dyadic, Error<T>> {
    simplest(left, right).ok_or_else(|| match left.zip(right) {
        Some((left, right)) if left >= right => Error::NotANumber {
            position: position.clone(),
            left,
            right,
        },
        // To be too large it would need a line of 2^63 positions.
        _ => Error::TooFine(position.clone()),
    })
}
