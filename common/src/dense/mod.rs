//! Games whose positions can be numbered, solved in a plain table.
//!
//! These functions are the loop that you would write by hand, and as fast. They solve all
//! [`Positions`] in order, so **every move must lead to a lower number**. Where you know no such
//! order, use [`crate::search::Memo`].
//!
//! ```
//! use common::{dense, Outcome, Play};
//!
//! let take_1_3_or_4 = |heap: usize| [1, 3, 4].into_iter().flat_map(move |n| heap.checked_sub(n));
//! let values: Vec<u8> = dense::grundy_values(8, take_1_3_or_4);
//! assert_eq!(values, [0, 1, 0, 1, 2, 3, 2, 0]);
//!
//! // The winning moves are those that leave a P-position.
//! let misere = dense::outcomes(8, Play::Misere, take_1_3_or_4);
//! assert!(take_1_3_or_4(4).filter(|&left| misere[left] == Outcome::P).eq([3, 1]));
//! ```

mod positions;
mod search;

use std::ops::Index;

use crate::scoring::Turn;
use crate::{mex, Outcome, Play};
pub use positions::{Positions, Runs, Subsets};
pub use search::{Moves, Search};

/// The Grundy values of all `positions`, as the integer type `V`. None exceeds its position's
/// number of moves, so `u8` often does. O(positions + moves). See [the module](self) for an example.
///
/// # Panics
/// If a move does not lead to a lower number, or a value does not fit in `V`.
#[inline]
pub fn grundy_values<V, I, P: Positions>(
    positions: P,
    mut moves: impl FnMut(P::Position) -> I,
) -> Vec<V>
where
    V: Copy + Into<u64> + TryFrom<u64>,
    I: IntoIterator<Item = P::Position>,
{
    let mut all_small = true;
    table(positions, |position, values: Earlier<P, V>| {
        let left = moves(position).into_iter().map(|to| values[to].into());
        // Until a value reaches 64, none needs testing for whether it has a bit.
        let value = match all_small {
            true => (left
                .fold(0_u64, |seen, value| seen | 1 << value)
                .trailing_ones())
            .into(),
            false => mex(left),
        };
        all_small &= value < 64;
        narrow(value)
    })
}

/// Who wins each of the `positions`. It stops at a position's first winning move.
/// O(positions + moves), and one byte a position. See [the module](self) for an example.
///
/// # Panics
/// If a move that it tries does not lead to a lower number.
#[inline]
pub fn outcomes<I: IntoIterator<Item = P::Position>, P: Positions>(
    positions: P,
    play: Play,
    mut moves: impl FnMut(P::Position) -> I,
) -> Vec<Outcome> {
    table(positions, |position, outcomes| {
        let mut is_stuck = true;
        let wins = moves(position).into_iter().any(|to| {
            is_stuck = false;
            outcomes[to] == Outcome::P
        });
        Outcome::win_if(wins || is_stuck && play == Play::Misere)
    })
}

/// The [margin](crate::scoring) of each of the `positions` in a game for points, as the integer
/// type `V`. O(positions + moves). See [`crate::scoring`] for an example.
///
/// # Panics
/// If a turn does not lead to a lower number, or a margin does not fit in `V`.
#[inline]
pub fn margins<V, I, P: Positions>(positions: P, mut turns: impl FnMut(P::Position) -> I) -> Vec<V>
where
    V: Copy + Into<i64> + TryFrom<i64>,
    I: IntoIterator<Item = Turn<P::Position>>,
{
    table(positions, |position, margins: Earlier<P, V>| {
        let all = turns(position).into_iter();
        let all = all.map(|turn| turn.margin(margins[turn.to].into()));
        // Not `max`, whose first step keeps a chain of moves from being unrolled.
        narrow(all.fold(None, |best, it| best.max(Some(it))).unwrap_or(0))
    })
}

/// Any other table: `solve` makes each position's entry from the [`Earlier`] ones.
///
/// ```
/// // The longest game, if a move takes 2 or 3.
/// let longest: Vec<u32> = common::dense::table(8, |heap, longest| {
///     let left = [2, 3].into_iter().filter_map(|take| heap.checked_sub(take));
///     left.map(|to| longest[to] + 1).max().unwrap_or(0)
/// });
/// assert_eq!(longest[7], 3);
/// ```
#[inline]
pub fn table<P: Positions, V: Copy>(
    positions: P,
    mut solve: impl FnMut(P::Position, Earlier<P, V>) -> V,
) -> Vec<V> {
    let mut table = Vec::new();
    positions.each(|number, position| {
        let entry = solve(position, Earlier(positions, &table[..number]));
        // All at once, since a table that grows is slower to read.
        match table.get_mut(number) {
            Some(slot) => *slot = entry,
            None => table = vec![entry; positions.count()],
        }
    });
    table
}

/// The entries that [`table`] has made so far, indexed by position. It panics at any other.
#[derive(Clone, Copy, Debug)]
pub struct Earlier<'a, P, V>(P, &'a [V]);

impl<P: Positions, V> Index<P::Position> for Earlier<'_, P, V> {
    type Output = V;

    #[inline]
    fn index(&self, position: P::Position) -> &V {
        let entry = self.1.get(self.0.number(position));
        entry.expect("a move must lead to a lower number")
    }
}

#[inline]
fn narrow<W, V: TryFrom<W>>(value: W) -> V {
    let narrowed = V::try_from(value).ok();
    narrowed.expect("a value does not fit the table's type")
}
