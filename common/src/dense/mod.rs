//! Games whose positions are numbers, solved in a plain table.
//!
//! The three functions are the loop that you would write by hand, and as fast. They solve
//! `0..count` in order, so **every move must lead to a lower number**. Where you know no such
//! order, use [`Search`]; where positions have no numbers, [`crate::search`].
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

mod search;

use crate::scoring::Turn;
use crate::{mex, Outcome, Play};
pub use search::{Moves, Search};

/// The Grundy values of `0..count`, as the integer type `V`. None exceeds its position's
/// number of moves, so `u8` often does. O(count + moves). See [the module](self) for an example.
///
/// # Panics
/// If a move does not lead to a lower number, or a value does not fit in `V`.
#[inline]
pub fn grundy_values<V, I>(count: usize, mut moves: impl FnMut(usize) -> I) -> Vec<V>
where
    V: Copy + Into<u64> + TryFrom<u64>,
    I: IntoIterator<Item = usize>,
{
    let mut all_small = true;
    fill(count, |values: &[V]| {
        let left = moves(values.len()).into_iter();
        let left = left.map(|to| earlier(values, to).into());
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

/// Who wins each of `0..count`. It stops at a position's first winning move.
/// O(count + moves), and one byte a position. See [the module](self) for an example.
///
/// # Panics
/// If a move that it tries does not lead to a lower number.
#[inline]
pub fn outcomes<I: IntoIterator<Item = usize>>(
    count: usize,
    play: Play,
    mut moves: impl FnMut(usize) -> I,
) -> Vec<Outcome> {
    fill(count, |outcomes| {
        let mut is_stuck = true;
        let wins = moves(outcomes.len()).into_iter().any(|to| {
            is_stuck = false;
            earlier(outcomes, to) == Outcome::P
        });
        Outcome::win_if(wins || is_stuck && play == Play::Misere)
    })
}

/// The [margin](crate::scoring) of each of `0..count` in a game for points, as the integer
/// type `V`. O(count + moves). See [`crate::scoring`] for an example.
///
/// # Panics
/// If a turn does not lead to a lower number, or a margin does not fit in `V`.
#[inline]
pub fn margins<V, I>(count: usize, mut turns: impl FnMut(usize) -> I) -> Vec<V>
where
    V: Copy + Into<i64> + TryFrom<i64>,
    I: IntoIterator<Item = Turn<usize>>,
{
    fill(count, |margins: &[V]| {
        let all = turns(margins.len()).into_iter();
        let best = all.map(|turn| turn.margin(earlier(margins, turn.to).into()));
        narrow(best.max().unwrap_or(0))
    })
}

/// Makes each entry from those before it.
#[inline]
fn fill<V>(count: usize, mut next: impl FnMut(&[V]) -> V) -> Vec<V> {
    let mut table = Vec::with_capacity(count);
    while table.len() < count {
        table.push(next(&table));
    }
    table
}

#[inline]
fn earlier<V: Copy>(table: &[V], to: usize) -> V {
    *table.get(to).expect("a move must lead to a lower number")
}

#[inline]
fn narrow<W, V: TryFrom<W>>(value: W) -> V {
    let narrowed = V::try_from(value).ok();
    narrowed.expect("a value does not fit the table's type")
}
