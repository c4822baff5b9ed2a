//! [Wythoff's game](crate::wythoff) on heaps of any length, written in decimal.
//!
//! Heaps that differ by k lose when the smaller is ⌊kφ⌋. No fixed precision of φ is
//! enough for that, so all of this is in integers.
//!
//! ```
//! use common::{big_wythoff, Outcome};
//!
//! let (a, b) = ("161803398874989484820", "261803398874989484820");
//! assert_eq!(big_wythoff::outcome(a, b), Ok(Outcome::P));
//! let mut wins = big_wythoff::winning_moves(a, "999999999999999999999").unwrap();
//! assert_eq!(wins.next(), Some((a.into(), b.into())));
//! ```

mod natural;

use std::fmt;

use crate::Outcome;
use natural::Natural;

/// Why a heap was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// It is not one or more of the digits 0 to 9. Leading zeros, and a `+`, are allowed.
    NotANumber,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a heap that is not a whole number")
    }
}

impl std::error::Error for Error {}

/// P exactly when the smaller heap is ⌊kφ⌋, where k is the difference. O(digits²).
/// See [the module](self) for an example.
///
/// # Errors
/// If a heap is not a whole number in decimal.
pub fn outcome(a: &str, b: &str) -> Result<Outcome, Error> {
    let (a, b) = (Natural::from_decimal(a)?, Natural::from_decimal(b)?);
    let (a, b) = if a <= b { (a, b) } else { (b, a) };
    // x <= kφ exactly when x² <= k(x + k). That must hold for a, and fail for a + 1.
    let k = b.clone().minus(&a);
    let (square, product) = (a.times(&a), k.times(&b));
    let loses = square <= product && product.plus(&k) <= square.plus(&a).plus(&a);
    Ok(Outcome::win_if(!loses))
}

/// The heaps `(a, b)` left by each winning move: taking from both, then from `b`, then
/// from `a`. There are at most three. O(digits²). See [the module](self) for an example.
///
/// # Errors
/// As for [`outcome`].
pub fn winning_moves(a: &str, b: &str) -> Result<impl Iterator<Item = (String, String)>, Error> {
    let (a, b) = (Natural::from_decimal(a)?, Natural::from_decimal(b)?);
    let (low, high) = if a <= b { (&a, &b) } else { (&b, &a) };
    let k = high.clone().minus(low);
    let smaller = floor_over_phi(&k).plus(&k);
    let larger = k.plus(&smaller);
    let same_gap = if a <= b {
        (smaller, larger)
    } else {
        (larger, smaller)
    };
    let candidates = [same_gap, (a.clone(), partner(&a)), (partner(&b), b.clone())];
    let reachable = candidates
        .into_iter()
        .filter(move |(x, y)| *x < a || *y < b);
    Ok(reachable.map(|(x, y)| (x.to_string(), y.to_string())))
}

/// The one heap that makes a P-position with `heap`.
fn partner(heap: &Natural) -> Natural {
    // Only pair `k` can have `heap` as its smaller member.
    let below = floor_over_phi(heap);
    let k = Natural::one().plus(&below);
    if floor_over_phi(&k).plus(&k) == *heap {
        k.plus(heap)
    } else {
        below
    }
}

/// ⌊n/φ⌋: write n - 1 greedily in Fibonacci numbers, and put for each the one before it.
fn floor_over_phi(n: &Natural) -> Natural {
    let (mut before, mut term) = (Natural::one(), Natural::one());
    while term < *n {
        let next = before.plus(&term);
        (before, term) = (term, next);
    }
    let (mut rest, mut quotient) = (n.clone(), Natural::zero());
    while before != Natural::zero() {
        if term < rest {
            (rest, quotient) = (rest.minus(&term), quotient.plus(&before));
        }
        let earlier = term.minus(&before);
        (before, term) = (earlier, before);
    }
    quotient
}
