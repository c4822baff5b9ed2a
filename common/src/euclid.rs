//! Euclid's game: subtract a positive multiple of the smaller number from the
//! larger, not going below 0. Making a 0 wins, so a pair with a 0 is over.
//!
//! The well-known value ⌊|a/b - b/a|⌋ is for the variant that ends at equal
//! numbers, and is wrong here.

use crate::Outcome;

/// The Grundy value. O(log min(a, b)).
///
/// ```
/// assert_eq!(common::euclid::grundy(4, 4), 1);
/// ```
pub fn grundy(a: u64, b: u64) -> u64 {
    let steps: Vec<u64> = quotients(a, b).collect();
    // The multiples are a Nim heap on top of the remainder's game, whose value they skip.
    steps.iter().rfold(0, |below, &quotient| {
        quotient - u64::from(quotient <= below)
    })
}

/// N exactly when the first player to have a choice, or to finish, is to move. O(log min(a, b)).
///
/// ```
/// assert_eq!(common::euclid::outcome(15, 24), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    let (mut small, mut large) = (a.min(b), a.max(b));
    let mut mover_decides = true;
    while small < large && large - small < small {
        (small, large) = (large - small, small);
        mover_decides = !mover_decides;
    }
    Outcome::win_if(small > 0 && mover_decides)
}

/// The pair `(a, b)` left by each winning move. There is at most one; of equal
/// numbers it reduces `b`. O(log min(a, b)).
///
/// ```
/// assert!(common::euclid::winning_moves(34, 12).eq([(10, 12)]));
/// ```
pub fn winning_moves(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    let (small, large) = (a.min(b), a.max(b));
    let lowest_two = large
        .checked_rem(small)
        .into_iter()
        .flat_map(move |rest| [rest, rest + small]);
    lowest_two
        .filter(move |&left| left < large && outcome(small, left) == Outcome::P)
        .map(move |left| if a <= b { (a, left) } else { (left, b) })
}

/// How many moves perfect play lasts. Neither player has a choice in that: the
/// loser's move is forced and the winner has one winning move. It is the suspense
/// number that [`crate::every`] needs. O(log min(a, b)).
///
/// ```
/// assert_eq!(common::euclid::suspense(3, 2), 2);
/// ```
pub fn suspense(a: u64, b: u64) -> u64 {
    let (mut moves, mut winner) = (0, None);
    for quotient in quotients(a, b) {
        // The first player with a choice spends a move wherever that keeps the next choice theirs.
        if quotient > 1 {
            moves += (moves % 2) ^ *winner.get_or_insert(moves % 2);
        }
        moves += 1;
    }
    moves
}

/// Those of Euclid's algorithm.
#[inline]
fn quotients(a: u64, b: u64) -> impl Iterator<Item = u64> {
    let (mut small, mut large) = (a.min(b), a.max(b));
    std::iter::from_fn(move || {
        let quotient = large.checked_div(small)?;
        (small, large) = (large % small, small);
        Some(quotient)
    })
}
