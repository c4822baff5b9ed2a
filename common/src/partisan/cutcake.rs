//! Cutcake: a turn cuts one `(x, y)` rectangle in two. Left splits its x into two positive
//! integers, and Right its y.
//!
//! Every value is an integer, and is given as one, since it may be too large for a
//! [`Dyadic`](super::Dyadic).
//!
//! ```
//! use common::partisan::{cutcake, Player::Left};
//! use common::{Move, Outcome};
//!
//! assert_eq!((cutcake::value(6, 2), cutcake::value(1, 2)), (2, -1));
//! assert_eq!(cutcake::outcome(&[(6, 2), (1, 2)], Left), Outcome::N);
//! let best = cutcake::winning_move(&[(6, 2), (1, 2)], Left);
//! assert_eq!(best, Some(Move { index: 0, to: [(2, 2), (4, 2)] }));
//! ```

use super::Player;
use crate::{Move, Outcome};

/// Halve both sides, rounding down, until one is 1: the value is then x - y. With a side of 0
/// there is no cake, and the value is 0. O(1).
#[inline]
pub fn value(x: u64, y: u64) -> i128 {
    let difference = |halvings: u32| i128::from(x >> halvings) - i128::from(y >> halvings);
    x.min(y).checked_ilog2().map_or(0, difference)
}

/// N exactly when the values add up in favour of `mover`; a sum of 0 is not enough. O(n).
#[inline]
pub fn outcome(cakes: &[(u64, u64)], mover: Player) -> Outcome {
    let total: i128 = cakes.iter().map(|&(x, y)| value(x, y)).sum();
    Outcome::win_if(mover.lead(total) > 0)
}

/// One winning move, if there is any, as the two pieces that it leaves. O(n).
///
/// It cuts off a strip worth 0, which costs just one move. Cutting in half can cost two.
pub fn winning_move(cakes: &[(u64, u64)], mover: Player) -> Option<Move<[(u64, u64); 2]>> {
    let mut candidates = outcome(cakes, mover).pick(cakes, &[]).iter();
    let index = candidates.position(|&(x, y)| mover.lead(value(x, y)) > 0)?;
    let (x, y) = cakes[index];
    let strip = 1 << x.min(y).ilog2();
    let to = match mover {
        Player::Left => [(strip, y), (x - strip, y)],
        Player::Right => [(x, strip), (x, y - strip)],
    };
    Some(Move { index, to })
}
