//! Games for points, in which each player wants the greatest lead.
//!
//! A position's *margin* is what the player to move will score from there on, less what the
//! other will. It is 0 where there is no move. Keep the points already scored out of the
//! position. Margins do not add across a sum of games.
//!
//! ```
//! use common::dense;
//! use common::scoring::{self, Turn};
//!
//! // Take one or two cards from the top of a pile. A 5 alone earns another turn.
//! let cards: [i64; 4] = [9, 1, 2, 5];
//! let turns = |left: usize| {
//!     (left.saturating_sub(2)..left).map(move |to| {
//!         let taken = &cards[to..left];
//!         Turn::new(taken.iter().sum(), to).again_if(taken == [5])
//!     })
//! };
//! let margins = scoring::margins([4], |&left| turns(left)).unwrap();
//! assert_eq!((margins[&4], scoring::total(17, margins[&4])), (-1, 8));
//! assert_eq!(scoring::best_move(turns(4), |to| margins[to]).unwrap().to, 3);
//!
//! // Positions that are numbers need no hashing.
//! let table: Vec<i32> = dense::margins(5, turns);
//! assert_eq!(table, [0, 9, 10, -6, -1]);
//! ```

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use crate::search::{Cycle, Engine, Step};

/// One move of a game for points. See [the module](self) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<T> {
    /// What it scores for the mover, which may be negative.
    pub gain: i64,
    /// The position that it leaves.
    pub to: T,
    /// Whether the same player moves next.
    pub again: bool,
}

impl<T> Turn<T> {
    /// A move after which the other player moves.
    #[inline]
    pub fn new(gain: i64, to: T) -> Self {
        let again = false;
        Self { gain, to, again }
    }

    /// The same move, with an extra turn if `again`.
    #[inline]
    pub fn again_if(self, again: bool) -> Self {
        Self { again, ..self }
    }

    /// The mover's margin, given that of the position left.
    #[inline]
    pub(crate) fn margin(&self, afterwards: i64) -> i64 {
        let margin = match self.again {
            true => self.gain.checked_add(afterwards),
            false => self.gain.checked_sub(afterwards),
        };
        margin.expect("a margin does not fit in i64")
    }
}

/// The margin of every position reachable from `starts`. A player who has a move must make one.
/// O(positions + moves); [`crate::dense::margins`] is faster. See [the module](self) for an example.
///
/// # Errors
/// If a reachable position can be reached from itself.
///
/// # Panics
/// If a margin does not fit in `i64`.
pub fn margins<T: Clone + Eq + Hash, I: IntoIterator<Item = Turn<T>>>(
    starts: impl IntoIterator<Item = T>,
    mut turns: impl FnMut(&T) -> I,
) -> Result<HashMap<T, i64>, Cycle<T>> {
    let mut engine = Engine::new();
    // The turns that are left, the one being tried, and the best margin so far.
    let open = |position: &T| (turns(position).into_iter(), Turn::new(0, ()), None);
    engine.solve(starts, open, |_, (untried, tried, best), afterwards| {
        *best = afterwards.map(|it| tried.margin(it)).max(*best);
        Ok::<_, Cycle<T>>(
            untried
                .next()
                .map_or(Step::Solved(best.unwrap_or(0)), |turn| {
                    *tried = Turn::new(turn.gain, ()).again_if(turn.again);
                    Step::Try(turn.to)
                }),
        )
    })?;
    Ok(engine.into_map())
}

/// The first of a position's `turns` that reaches its margin, given the `margin` of each position
/// left. `None` if there is no move. O(turns). See [the module](self) for an example.
pub fn best_move<T>(
    turns: impl IntoIterator<Item = Turn<T>>,
    margin: impl Fn(&T) -> i64,
) -> Option<Turn<T>> {
    let all = turns.into_iter();
    all.min_by_key(|turn| Reverse(turn.margin(margin(&turn.to))))
}

/// What the player to move will score, if the two players share `points_left` between them
/// however play goes. O(1). See [the module](self) for an example.
#[inline]
pub fn total(points_left: i64, margin: i64) -> i64 {
    ((i128::from(points_left) + i128::from(margin)) >> 1) as i64
}
