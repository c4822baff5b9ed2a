//! Any finite game, solved from its moves alone.
//!
//! Start with [`Memo`]. The search keeps its own stack, so a game may be as deep as memory
//! allows. If every move makes a position smaller, [`crate::dense`] is several times as fast.

mod engine;
mod impartial;
mod memo;

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use crate::{Outcome, Play};
pub(crate) use engine::{Engine, Step};
pub use memo::Memo;

/// The error that play can return to `position`, and so need never end.
///
/// ```
/// let cycle = common::search::grundy_values([0], |&n: &u8| [(n + 1) % 3]).unwrap_err();
/// assert_eq!(cycle.to_string(), "play can return to position 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle<T> {
    /// A position on the cycle.
    pub position: T,
}

impl<T: fmt::Debug> fmt::Display for Cycle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "play can return to position {:?}", self.position)
    }
}

impl<T: fmt::Debug> std::error::Error for Cycle<T> {}

/// Labels every position reachable from `starts` as P or N. `moves` gives the
/// positions that one move leaves; the winning ones are those labelled P.
///
/// O(positions + moves).
///
/// # Errors
/// If a reachable position can be reached from itself.
///
/// ```
/// use common::{search, Outcome, Play};
///
/// let take_one_or_two = |&heap: &u32| heap.saturating_sub(2)..heap;
/// let labels = search::outcomes([10], Play::Normal, take_one_or_two).unwrap();
/// assert_eq!((labels[&9], labels[&10]), (Outcome::P, Outcome::N));
/// ```
pub fn outcomes<T: Clone + Eq + Hash, I: IntoIterator<Item = T>>(
    starts: impl IntoIterator<Item = T>,
    play: Play,
    moves: impl FnMut(&T) -> I,
) -> Result<HashMap<T, Outcome>, Cycle<T>> {
    let mut engine = Engine::new();
    engine.find_winner(starts, (play, true), moves)?;
    Ok(engine.into_map())
}

/// The Grundy value of every position reachable from `starts`: the [`crate::mex()`] of
/// the values of the positions that `moves` gives. O(positions + moves).
///
/// # Errors
/// If a reachable position can be reached from itself.
///
/// ```
/// let take_up_to_ten = |&heap: &u32| heap.saturating_sub(10)..heap;
/// assert_eq!(common::search::grundy_values([12], take_up_to_ten).unwrap()[&12], 1);
/// ```
pub fn grundy_values<T: Clone + Eq + Hash, I: IntoIterator<Item = T>>(
    starts: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(&T) -> I,
) -> Result<HashMap<T, u64>, Cycle<T>> {
    crate::splitting::grundy_values(starts, |from| moves(from).into_iter().map(|to| [to]))
}

/// The outcomes, under normal play, of positions `0..count` in a game whose
/// moves always lead to a lower number.
///
/// Like the sieve of Eratosthenes, it works from the P-positions alone:
/// `mark_predecessors(lost, mark)` must call `mark` on each position that has a
/// move to `lost`. Positions of `count` or more are ignored.
///
/// O(count + marks), and one byte a position.
///
/// # Panics
/// If a marked position is not above `lost`.
///
/// ```
/// use common::{search, Outcome::{N, P}};
///
/// let take_two_or_three = search::sieve(6, |lost, mark| {
///     mark(lost + 2);
///     mark(lost + 3);
/// });
/// assert_eq!(take_two_or_three, [P, P, N, N, N, P]);
/// ```
#[inline]
pub fn sieve(
    count: usize,
    mut mark_predecessors: impl FnMut(usize, &mut dyn FnMut(usize)),
) -> Vec<Outcome> {
    let mut labels = vec![Outcome::P; count];
    for lost in 0..count {
        if labels[lost] == Outcome::P {
            mark_predecessors(lost, &mut |won| {
                assert!(won > lost, "a move must lead to a lower number");
                if let Some(outcome) = labels.get_mut(won) {
                    *outcome = Outcome::N;
                }
            });
        }
    }
    labels
}
