//! The SJ theorem, for a sum of games that **stops as soon as every component has
//! Grundy value 0**, with a win for the player who is then to move.
//!
//! Under that condition the mover wins exactly when the values xor to 0 and none is
//! above 1, or they do not xor to 0 and some value is above 1.
//!
//! **This is not misère play in general**, which goes on until no move is left. The two
//! agree if every position of value 0 has no move, or has a move to value 1, as in
//! [`crate::misere_nim`]. Otherwise use [`crate::search::outcomes`].
//!
//! ```
//! use common::{misere_nim, sj_theorem, Move, Outcome};
//!
//! // Take 1 or 2 from a heap. Raising a value can win too.
//! let moves = |&heap: &u64| heap.saturating_sub(2)..heap;
//! let wins = sj_theorem::winning_moves(&[2, 3], |heap| heap % 3, moves);
//! assert!(wins.eq([Move { index: 0, to: 1 }, Move { index: 1, to: 2 }]));
//!
//! // Two Nim heaps of 2, taken as one component, have value 0. Misère play differs.
//! assert_eq!(sj_theorem::outcome([2 ^ 2]), Outcome::N);
//! assert_eq!(misere_nim::outcome(&[2, 2]), Outcome::P);
//! ```

use crate::{Move, Outcome};

/// The outcome of a sum whose components have these normal-play Grundy `values`, if play
/// stops once all are 0. O(n). See [the module](self) for the condition and an example.
#[inline]
pub fn outcome(values: impl IntoIterator<Item = u64>) -> Outcome {
    let (total, big) = tally(values);
    Outcome::win_if(mover_wins(total, big))
}

/// Every winning move, lazily, given each position's Grundy `value` and its `moves`.
/// Where all values are 0 play has stopped: the position is N, and has no move.
///
/// One call of `value` for each move of each component. See [the module](self) for an example.
pub fn winning_moves<'a, T: 'a, I>(
    components: &'a [T],
    value: impl Fn(&T) -> u64 + Copy + 'a,
    mut moves: impl FnMut(&T) -> I + 'a,
) -> impl Iterator<Item = Move<T>> + 'a
where
    I: IntoIterator<Item = T> + 'a,
{
    let (total, big) = tally(components.iter().map(value));
    let stopped = components.iter().all(|part| value(part) == 0);
    let candidates = if stopped { &[] } else { components };
    candidates
        .iter()
        .enumerate()
        .flat_map(move |(index, part)| {
            let old = value(part);
            let (total, big) = (total ^ old, big - usize::from(old > 1));
            moves(part).into_iter().filter_map(move |to| {
                let new = value(&to);
                let wins = !mover_wins(total ^ new, big + usize::from(new > 1));
                wins.then_some(Move { index, to })
            })
        })
}

/// The xor of the values, and how many are above 1.
#[inline]
fn tally(values: impl IntoIterator<Item = u64>) -> (u64, usize) {
    let add = |(total, big), value| (total ^ value, big + usize::from(value > 1));
    values.into_iter().fold((0, 0), add)
}

#[inline]
fn mover_wins(total: u64, big: usize) -> bool {
    (total == 0) == (big == 0)
}
