//! The values of any finite partisan game, from its moves alone.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use super::{simplest, Dyadic, Player};
use crate::search::label;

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
#[non_exhaustive]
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
    Cycle(T),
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
            Self::Cycle(position) => write!(formatter, "play can return to position {position:?}"),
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
    // How many of the moves are Left's, for each position on the line of play.
    let left_counts = RefCell::new(Vec::new());
    let first_error = RefCell::new(None);
    let both_moves = |position: &T| {
        let mut all = Vec::new();
        // After an error, offering no moves winds the search up.
        if first_error.borrow().is_none() {
            all.extend(moves(position, Player::Left));
            left_counts.borrow_mut().push(all.len());
            all.extend(moves(position, Player::Right));
        }
        all
    };
    let values = label(starts, both_moves, |position, options| {
        let mut error = first_error.borrow_mut();
        if error.is_none() {
            let (left, right) = options.split_at(left_counts.borrow_mut().pop().unwrap_or(0));
            match value(position, left, right) {
                Ok(value) => return value,
                Err(found) => *error = Some(found),
            }
        }
        Dyadic::ZERO
    });
    match first_error.into_inner() {
        Some(error) => Err(error),
        None => values.map_err(|cycle| Error::Cycle(cycle.position)),
    }
}

fn value<T: Clone>(position: &T, left: &[Dyadic], right: &[Dyadic]) -> Result<Dyadic, Error<T>> {
    let (left, right) = (left.iter().max().copied(), right.iter().min().copied());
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
