//! A set of small numbers, as the bits of one word.

use std::ops::Sub;

/// A set of numbers below 64, such as the cells that hold a piece. Each method is O(1).
///
/// ```
/// use common::Set;
///
/// let pieces = Set::from_iter([1, 3, 4]);
/// assert!(pieces.without(3).with(2).iter().eq([1, 2, 4]));
/// assert_eq!((Set::below(4) - pieces).last(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set(pub u64);

impl Set {
    /// All the numbers below `end`, which is at most 64.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self(if end == 64 { u64::MAX } else { bit(end) - 1 })
    }

    /// Whether it has `member`.
    #[inline]
    pub fn contains(self, member: usize) -> bool {
        self.0 & bit(member) != 0
    }

    /// The set with `member` added.
    #[inline]
    pub fn with(self, member: usize) -> Self {
        Self(self.0 | bit(member))
    }

    /// The set with `member` removed.
    #[inline]
    pub fn without(self, member: usize) -> Self {
        Self(self.0 & !bit(member))
    }

    /// Each set that lacks one member of this one.
    #[inline]
    pub fn without_each(self) -> impl Iterator<Item = Self> {
        let mut untried = self.0;
        std::iter::from_fn(move || {
            let least = untried & untried.wrapping_neg();
            untried ^= least;
            (least != 0).then_some(Self(self.0 ^ least))
        })
    }

    /// The greatest member.
    #[inline]
    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|it| it as usize)
    }

    /// The members, from the least up.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let least = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(least as usize)
        })
    }
}

#[inline]
fn bit(member: usize) -> u64 {
    assert!(member < 64, "a Set holds only numbers below 64");
    1 << member
}

/// The members of the first that the second lacks.
impl Sub for Set {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self(0), Self::with)
    }
}
