//! Fractions over a power of 2, and the simplicity rule.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

/// The binary places after the point.
const PLACES: u32 = 64;
const ONE: i128 = 1 << PLACES;

/// An exact fraction whose denominator is a power of 2, up to 2^64. It lies strictly between
/// -2^63 and 2^63. Every operation is O(1), and none rounds.
///
/// # Panics
/// `+`, `-` and `sum` panic past that range, in a release build too. [`Self::checked_add`]
/// does not.
///
/// ```
/// use common::partisan::{simplest, Dyadic};
///
/// let quarter = Dyadic::new(1, 2).unwrap();
/// assert_eq!((quarter - Dyadic::from(2)).to_string(), "-7/4");
/// assert_eq!(simplest([quarter], [Dyadic::from(1)]), Some(quarter + quarter));
/// assert_eq!(Dyadic::new(1, 65), None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(
    /// In units of 2^-64. Never `i128::MIN`, so that every value can be negated.
    i128,
);

impl Dyadic {
    /// The value of a game that the player to move loses.
    pub const ZERO: Self = Self(0);

    /// `numerator` over 2 to the power `exponent`, or `None` if that is too large or too fine.
    pub fn new(numerator: i128, exponent: u32) -> Option<Self> {
        if numerator == 0 {
            return Some(Self::ZERO);
        }
        let twos = numerator.trailing_zeros().min(exponent);
        let unit = 1 << PLACES.checked_sub(exponent - twos)?;
        Self::of_units((numerator >> twos).checked_mul(unit)?)
    }

    /// The numerator in lowest terms, which has the sign.
    pub fn numerator(self) -> i128 {
        self.0 >> (PLACES - self.exponent())
    }

    /// The power of 2 that is the denominator in lowest terms: 0 for an integer.
    pub fn exponent(self) -> u32 {
        PLACES.saturating_sub(self.0.trailing_zeros())
    }

    /// The sum, or `None` if it is too large.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::of_units(self.0.checked_add(other.0)?)
    }

    #[inline]
    fn of_units(units: i128) -> Option<Self> {
        (units != i128::MIN).then_some(Self(units))
    }

    /// The value of a branch that is Left's edge with this on top, or `None` if it is too fine:
    /// (x + n) / 2^(n - 1), for the least n from 1 that makes x + n more than 1.
    pub(super) fn on_left_edge(self) -> Option<Self> {
        let halvings = ((ONE - self.0) >> PLACES).max(0);
        let raised = self.0 + (halvings + 1) * ONE;
        Self::new(raised, u32::try_from(halvings + i128::from(PLACES)).ok()?)
    }

    /// Undoes [`Self::on_left_edge`], which gives every value above 0 and no other.
    pub(super) fn off_left_edge(self) -> Option<Self> {
        (self.0 > 0).then(|| {
            let halvings = (self.0 - 1).leading_zeros();
            let halvings = halvings.saturating_sub(ONE.leading_zeros());
            Self((self.0 << halvings) - i128::from(halvings + 1) * ONE)
        })
    }
}

/// The simplicity rule: the value of a game in which Left can move to the values `left`, and
/// Right to `right`. It is the integer nearest 0 that is above all of the first and below all of
/// the second, or if there is none, the fraction with the least denominator. O(moves).
///
/// `None` if a value of Left's is not below one of Right's, and so the game is not a number; or
/// if the number is past the limits of [`Dyadic`], which has an example.
pub fn simplest(
    left: impl IntoIterator<Item = Dyadic>,
    right: impl IntoIterator<Item = Dyadic>,
) -> Option<Dyadic> {
    let least = match left.into_iter().max() {
        Some(best) => best.0.checked_add(1)?,
        None => -i128::MAX,
    };
    let most = right.into_iter().min().map_or(i128::MAX, |best| best.0 - 1);
    if least > most {
        None
    } else if least > 0 {
        simplest_positive(least, most).map(Dyadic)
    } else if most < 0 {
        simplest_positive(-most, -least).map(|units| Dyadic(-units))
    } else {
        Some(Dyadic::ZERO)
    }
}

/// The simplest of the units from `least` to `most`, both included.
fn simplest_positive(least: i128, most: i128) -> Option<i128> {
    // The highest place in which the bounds differ, but an integer is as simple as can be.
    let place = ((least - 1) ^ most).ilog2().min(PLACES);
    // With no bound above, a fraction would only stand in for an integer that is too large.
    (place == PLACES || most < i128::MAX).then(|| (((least - 1) >> place) + 1) << place)
}

impl From<i32> for Dyadic {
    #[inline]
    fn from(integer: i32) -> Self {
        Self(i128::from(integer) << PLACES)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add for Dyadic {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.checked_add(other)
            .expect("a sum of values must be less than 2^63 in size")
    }
}

impl Sub for Dyadic {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Sum for Dyadic {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Self::add)
    }
}

/// In lowest terms, as `3` or `-7/4`.
impl fmt::Display for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.numerator().abs();
        let text = match self.exponent() {
            0 => size.to_string(),
            exponent => format!("{size}/{}", 1_u128 << exponent),
        };
        formatter.pad_integral(self.0 >= 0, "", &text)
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
