//! The field of the nimbers below 2^64.

pub(crate) mod factors;
mod large;
mod small;

use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A Grundy value as an element of a field: `+` and `-` are xor, and `*` is the
/// nim product. The nimbers below 2, 4, 16, 256, 2^16 and 2^32 are subfields.
///
/// A product is O(1). The first with a factor of 2^16 or more builds 384 KiB
/// of tables; smaller factors never do. `/` panics on a divisor of 0, as it
/// does for integers: [`inverse`](Self::inverse) is the checked form.
///
/// ```
/// use common::Nimber;
///
/// assert_eq!(Nimber(5) + Nimber(6), Nimber(3));
/// assert_eq!(Nimber(8) * Nimber(8), Nimber(13));
/// assert_eq!(Nimber(13) / Nimber(8), Nimber(8));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The nimber whose product with this one is 1, or `None` for 0. 12 products.
    ///
    /// ```
    /// # use common::Nimber;
    /// assert_eq!(Nimber(2).inverse(), Some(Nimber(3)));
    /// assert_eq!(Nimber(0).inverse(), None);
    /// ```
    pub fn inverse(self) -> Option<Self> {
        // A nimber times its conjugate lies in the next subfield down, and the last is {0, 1}.
        let (mut norm, mut conjugates) = (self, Self(1));
        for half in [32, 16, 8, 4, 2, 1] {
            if norm.0 >> half != 0 {
                let conjugate = norm.conjugate(half);
                norm *= conjugate;
                conjugates *= conjugate;
            }
        }
        (norm.0 == 1).then_some(conjugates)
    }

    /// The product of `exponent` copies, which is 1 for none. O(log exponent).
    ///
    /// ```
    /// # use common::Nimber;
    /// assert_eq!(Nimber(2).pow(3), Nimber(1));
    /// ```
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut square, mut power) = (self, Self(1));
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= square;
            }
            square *= square;
            exponent /= 2;
        }
        power
    }

    /// The conjugate, over the subfield of `half` bits, of a nimber of twice as many.
    fn conjugate(self, half: u32) -> Self {
        Self(self.0 ^ (self.0 >> half))
    }
}

impl Add for Nimber {
    type Output = Self;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl)]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Nimber {
    type Output = Self;

    #[inline]
    #[allow(clippy::suspicious_arithmetic_impl)]
    fn sub(self, other: Self) -> Self {
        self + other
    }
}

impl Neg for Nimber {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        match (u16::try_from(self.0), u16::try_from(other.0)) {
            (Ok(a), Ok(b)) => Self(small::product(a, b).into()),
            _ => Self(large::product(self.0, other.0)),
        }
    }
}

impl Div for Nimber {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl)]
    fn div(self, other: Self) -> Self {
        self * other.inverse().expect("attempt to divide a nimber by zero")
    }
}

impl AddAssign for Nimber {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Nimber {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign for Nimber {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

impl DivAssign for Nimber {
    #[inline]
    fn div_assign(&mut self, other: Self) {
        *self = *self / other;
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self(0), |total, term| total + term)
    }
}

impl<'a> Sum<&'a Nimber> for Nimber {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.copied().sum()
    }
}

impl Product for Nimber {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self(1), |total, factor| total * factor)
    }
}

impl<'a> Product<&'a Nimber> for Nimber {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.copied().product()
    }
}

impl From<u64> for Nimber {
    fn from(value: u64) -> Self {
        Self(value)
    }
}

impl From<Nimber> for u64 {
    fn from(nimber: Nimber) -> Self {
        nimber.0
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}
