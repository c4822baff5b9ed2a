//! Mock Turtles: turn one, two or three coins of a row, the rightmost from heads to tails.
//!
//! A position lists the coins that show heads, in any order; one listed twice
//! counts once. Coins are numbered **from 0**. The last move wins.

use std::iter::successors;

use crate::heads::distinct;
use crate::Outcome;

/// The Grundy value. A head at x is worth 2x or 2x + 1, whichever has an odd
/// number of bits set, which can pass `u64`. O(n log n).
///
/// ```
/// use common::mock_turtles::grundy;
///
/// assert!((0..6).map(|coin| grundy(&[coin])).eq([1, 2, 4, 7, 8, 11]));
/// ```
pub fn grundy(heads: &[u64]) -> u128 {
    let heads = distinct(heads);
    heads.iter().fold(0, |total, &head| total ^ value(head))
}

/// P exactly when the heads are even in number and xor to 0. O(n log n).
///
/// ```
/// assert_eq!(common::mock_turtles::outcome(&[0, 1, 2, 3]), common::Outcome::P);
/// ```
pub fn outcome(heads: &[u64]) -> Outcome {
    Outcome::win_if(grundy(heads) != 0)
}

/// Every winning move, lazily, as the **coins to turn**, in increasing order.
/// O(n log n), and O(1) for each.
///
/// ```
/// let wins = common::mock_turtles::winning_moves(&[0, 1, 2, 4]);
/// assert!(wins.eq([vec![3, 4]]));
/// ```
pub fn winning_moves(heads: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    let total = grundy(heads);
    distinct(heads).into_iter().flat_map(move |head| {
        // The other coins must be worth this: their xor, and a bit for an odd number of them.
        let wanted = total ^ value(head);
        let (xor, odd) = ((wanted >> 1) as u64, wanted.count_ones() % 2 == 1);
        let one = (wanted == 0).then(|| vec![head]);
        let two = (odd && xor < head).then(|| vec![xor, head]);
        // Of two coins with this xor, the right one is that which has its highest bit.
        let top = xor.checked_ilog2().filter(|_| !odd).map(|place| 1 << place);
        let three = successors(top, move |&right: &u64| Some(right.checked_add(1)? | top?))
            .take_while(move |&right| right < head)
            .map(move |right| vec![right ^ xor, right, head]);
        one.into_iter().chain(two).chain(three)
    })
}

#[inline]
fn value(coin: u64) -> u128 {
    (u128::from(coin) << 1) | u128::from(coin.count_ones() % 2 == 0)
}
