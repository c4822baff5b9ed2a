//! Fraenkel's t-Wythoff: two heaps; take any amount from one, or x and y from
//! the two where |x - y| < t. The last stone wins.
//!
//! The n-th P-position is (A, A + tn), where A is the least number in no earlier
//! one. That is n + ⌊n/γ⌋, where γ = t + 1/γ. With t = 1 this is [`crate::wythoff`],
//! and with t = 0 it is Nim. All of it is in integers.
//!
//! ```
//! use common::{t_wythoff, Outcome};
//!
//! assert_eq!(t_wythoff::pair(3, 2), Some((4, 10)));
//! assert_eq!(t_wythoff::outcome(10, 4, 2), Outcome::P);
//! assert!(t_wythoff::winning_moves(6, 11, 2).eq([(2, 6), (4, 10), (6, 2)]));
//! ```

use crate::Outcome;

/// The `n`-th P-position, smaller heap first, or `None` past `u64`. O(log n).
/// See [the module](self) for an example.
pub fn pair(n: u64, t: u64) -> Option<(u64, u64)> {
    let smaller = n.checked_add(last_where(n, |x| at_most_quotient(x, n, t)))?;
    Some((smaller, smaller.checked_add(t.checked_mul(n)?)?))
}

/// P exactly when the heaps, in either order, are a [`pair`]. O(1).
/// See [the module](self) for an example.
#[inline]
pub fn outcome(a: u64, b: u64, t: u64) -> Outcome {
    let gap = a.abs_diff(b);
    if t == 0 || gap == 0 {
        return Outcome::win_if(gap != 0 || (t != 0 && a != 0));
    }
    let n = gap / t;
    let is_quotient = |x| at_most_quotient(x, n, t) && !at_most_quotient(x + 1, n, t);
    Outcome::win_if(n * t != gap || !a.min(b).checked_sub(n).is_some_and(is_quotient))
}

/// The heaps `(a, b)` left by each winning move: taking from both, then from `b`, then
/// from `a`. There are at most four. O(log(a + b)). See [the module](self) for an example.
pub fn winning_moves(a: u64, b: u64, t: u64) -> impl Iterator<Item = (u64, u64)> {
    // Taking from both changes the gap by less than t, so it reaches a multiple next to it.
    let gap = a.abs_diff(b);
    let nearest = (t > 0).then(|| gap / t..=gap.div_ceil(t));
    let from_both = (nearest.into_iter().flatten())
        .filter_map(move |n| pair(n, t))
        .map(move |(low, high)| if a <= b { (low, high) } else { (high, low) })
        .filter(move |&(x, y)| x < a && y < b);
    let from_b = partner(a, t).filter(|&y| y < b).map(|y| (a, y));
    let from_a = partner(b, t).filter(|&x| x < a).map(|x| (x, b));
    from_both.chain(from_b).chain(from_a)
}

/// The one heap that makes a P-position with `heap`, or `None` past `u64`.
fn partner(heap: u64, t: u64) -> Option<u64> {
    // Of the numbers from 1 to `heap`, `n` are smaller members and the rest are larger ones.
    let n = last_where(heap, |n| !at_most_quotient(heap - n + 1, n, t));
    if at_most_quotient(heap - n, n, t) {
        heap.checked_add(t.checked_mul(n)?)
    } else {
        Some(heap - t * (heap - n))
    }
}

/// Whether x <= n/γ, which is when x(x + tn) <= n². Nim's pairs need a quotient of 0.
#[inline]
fn at_most_quotient(x: u64, n: u64, t: u64) -> bool {
    let wide = |a: u64, b: u64| u128::from(a) * u128::from(b);
    // Rearranged as x² <= n(n - tx), so that nothing overflows.
    let rest = t.checked_mul(x).and_then(|tx| n.checked_sub(tx));
    x == 0 || (t > 0 && rest.is_some_and(|rest| wide(x, x) <= wide(n, rest)))
}

/// The last number from 1 to `high` that `holds`, or else 0. Those that hold come first.
fn last_where(mut high: u64, holds: impl Fn(u64) -> bool) -> u64 {
    let mut low = 0;
    while low < high {
        let middle = high - (high - low) / 2;
        if holds(middle) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
