//! Turning Corners: turn the corners of a rectangle, the one with the largest
//! coordinates from heads to tails. The last move wins.
//!
//! A position lists the coins that show heads, in any order; one listed twice
//! counts once. Coordinates are **from 1**, and the rectangle may shrink to a
//! line or one coin; a coin with a coordinate of 0 is ignored.
//!
//! That is also the game with coordinates from 0 and always four corners: no
//! move starts in row or column 0, so the coins there never matter.

use std::iter::successors;

use itertools::Itertools;

use crate::heads::distinct;
use crate::nimber::factors;
use crate::{Nimber, Outcome};

/// The Grundy value. A head is worth the nim product of its coordinates. O(n log n).
///
/// ```
/// assert_eq!(common::turning_corners::grundy(&[(4, 4)]), 6);
/// ```
pub fn grundy(heads: &[(u64, u64)]) -> u64 {
    let values = distinct(heads)
        .into_iter()
        .map(|(x, y)| Nimber(x) * Nimber(y));
    values.sum::<Nimber>().0
}

/// P exactly when the heads' values xor to 0. O(n log n).
///
/// ```
/// assert_eq!(common::turning_corners::outcome(&[(1, 2), (2, 1)]), common::Outcome::P);
/// ```
pub fn outcome(heads: &[(u64, u64)]) -> Outcome {
    Outcome::of_grundy(grundy(heads))
}

/// Every winning move, lazily, as the one, two or four **coins to turn**, in
/// increasing order.
///
/// The rectangles are solved for, not searched: a head costs a step for each
/// pair of a bit of x and a bit of y, and a move typically one quadratic equation.
///
/// ```
/// let wins = common::turning_corners::winning_moves(&[(1, 1), (2, 2)]);
/// assert!(wins.eq([vec![(1, 1), (1, 2), (2, 1), (2, 2)]]));
/// ```
pub fn winning_moves(heads: &[(u64, u64)]) -> impl Iterator<Item = Vec<(u64, u64)>> {
    // The corners are together worth (x + left)(y + bottom), which must be the total.
    // And left < x exactly when x has the highest bit of x + left.
    let total = Nimber(grundy(heads));
    let movable = distinct(heads).into_iter().filter(move |_| total.0 != 0);
    movable.flat_map(move |(x, y)| {
        places(x)
            .cartesian_product(places(y))
            .flat_map(move |(x_top, y_top)| factors::with_top_bits(total, x_top, y_top))
            .map(move |(across, up)| {
                let (left, bottom) = (x ^ across.0, y ^ up.0);
                let corners = [(left, bottom), (left, y), (x, bottom), (x, y)];
                corners
                    .into_iter()
                    .filter(|&(x, y)| x > 0 && y > 0)
                    .collect()
            })
    })
}

/// The places of the bits that are set.
fn places(bits: u64) -> impl Iterator<Item = u32> + Clone {
    successors(Some(bits), |&rest| Some(rest & rest.checked_sub(1)?))
        .filter(|&rest| rest != 0)
        .map(u64::trailing_zeros)
}
