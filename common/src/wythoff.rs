//! Wythoff's game: two heaps, take any amount from one or the same from both.
//!
//! The P-positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio.
//! Floating point misplaces some of them, so all of this is in integers.

use crate::Outcome;

/// The `k`-th P-position, smaller heap first, or `None` past `u64`. O(1).
///
/// ```
/// assert_eq!(common::wythoff::pair(3), Some((4, 7)));
/// assert_eq!(common::wythoff::pair(u64::MAX), None);
/// ```
#[inline]
pub fn pair(k: u64) -> Option<(u64, u64)> {
    // φ = 1 + 1/φ.
    let smaller = k.checked_add(floor_over_phi(k))?;
    Some((smaller, smaller.checked_add(k)?))
}

/// The one heap that makes a P-position with `heap`, or `None` past `u64`. O(1).
///
/// ```
/// assert_eq!(common::wythoff::partner(4), Some(7));
/// assert_eq!(common::wythoff::partner(7), Some(4));
/// ```
#[inline]
pub fn partner(heap: u64) -> Option<u64> {
    // Only pair `k` can have `heap` as its smaller member.
    let k = floor_over_phi(heap) + 1;
    let is_smaller = heap.wrapping_sub(k) == floor_over_phi(k);
    // Indexing, because a branch here would be a coin toss.
    [Some(k - 1), heap.checked_add(k)][usize::from(is_smaller)]
}

/// P exactly when the heaps, in either order, are a [`pair`]. O(1).
///
/// ```
/// assert_eq!(common::wythoff::outcome(7, 4), common::Outcome::P);
/// ```
#[inline]
pub fn outcome(a: u64, b: u64) -> Outcome {
    let k = a.abs_diff(b);
    Outcome::win_if(u128::from(a.min(b)) != u128::from(k) + u128::from(floor_over_phi(k)))
}

/// The heaps `(a, b)` left by each winning move: taking from both, then from
/// `b`, then from `a`. There are at most three. O(1).
///
/// ```
/// assert!(common::wythoff::winning_moves(10, 13).eq([(4, 7), (10, 6), (8, 13)]));
/// ```
#[inline]
pub fn winning_moves(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    // A heap past `u64` is out of reach, as `u64::MAX` is.
    let smaller = pair(a.abs_diff(b)).map_or(u64::MAX, |(smaller, _)| smaller);
    let taken = a.min(b).saturating_sub(smaller);
    let [for_a, for_b] = [a, b].map(|heap| partner(heap).unwrap_or(u64::MAX));
    let candidates = [
        (taken > 0, (a - taken, b - taken)),
        (for_a < b, (a, for_a)),
        (for_b < a, (for_b, b)),
    ];
    let (mut moves, mut count) = ([(0, 0); 3], 0);
    for (wins, to) in candidates {
        moves[count] = to;
        count += usize::from(wins);
    }
    moves.into_iter().take(count)
}

/// ⌊n/φ⌋, exactly.
#[inline]
fn floor_over_phi(n: u64) -> u64 {
    // ⌊2^64/φ⌋. Multiplying by it gives the answer or one less,
    // and x < n/φ exactly when x(x + n) < n², which settles which.
    const INVERSE_PHI: u64 = 0x9E37_79B9_7F4A_7C15;
    if n < 1 << 31 {
        // 128-bit products are slow on a 32-bit judge.
        let x = ((n * (INVERSE_PHI >> 32)) >> 32) + 1;
        x - u64::from(x * (x + n) > n * n)
    } else {
        let n = u128::from(n);
        let x = ((n * u128::from(INVERSE_PHI)) >> 64) + 1;
        x as u64 - u64::from(x * x > n * (n - x))
    }
}
