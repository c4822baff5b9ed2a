//! Fibonacci Nim: one heap; take 1 to `most` stones, where `most` is twice the
//! previous take. The last stone wins. The opener's `most` is `stones - 1`.
//!
//! Write the heap as a sum of Fibonacci numbers, no two adjacent. Whoever can
//! take the smallest wins, since the opponent cannot then take the next.

use crate::Outcome;

/// 1, 2, 3, 5, ...: all that fit in a `u64`.
const FIBONACCI: [u64; 92] = {
    let mut numbers = [1; 92];
    numbers[1] = 2;
    let mut at = 2;
    while at < numbers.len() {
        numbers[at] = numbers[at - 1] + numbers[at - 2];
        at += 1;
    }
    numbers
};

/// N exactly when the heap's smallest Fibonacci term is at most `most`. O(log stones).
///
/// ```
/// assert_eq!(common::fibonacci_nim::outcome(13, 12), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(stones: u64, most: u64) -> Outcome {
    Outcome::win_if(terms(stones).any(|term| term <= most))
}

/// The heap left by each winning move, smallest first. O(log stones).
///
/// ```
/// // 17 = 13 + 3 + 1.
/// assert!(common::fibonacci_nim::winning_moves(17, 16).eq([13, 16]));
/// ```
pub fn winning_moves(stones: u64, most: u64) -> impl Iterator<Item = u64> {
    // A winning move leaves some of the largest terms, the last of them out of reach.
    let (mut left, mut last_kept) = (0, u128::MAX);
    terms(stones).filter_map(move |term| {
        let taken = stones - left;
        let wins = (taken <= most && 2 * u128::from(taken) < last_kept).then_some(left);
        (left, last_kept) = (left + term, term.into());
        wins
    })
}

/// Zeckendorf's representation, largest first.
#[inline]
fn terms(mut rest: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let term = *FIBONACCI[..FIBONACCI.partition_point(|&term| term <= rest)].last()?;
        rest -= term;
        Some(term)
    })
}
