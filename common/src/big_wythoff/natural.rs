//! Natural numbers of any length, with just the arithmetic that Wythoff's game needs.

use std::cmp::Ordering;
use std::fmt;

use super::Error;

const LIMB_DIGITS: usize = 8;
const BASE: u32 = 100_000_000;
/// This many products of two limbs, and a carry, fit in a `u64`.
const PRODUCTS: usize = 1024;

/// Limbs in base 10^8, the lowest first. The highest is never 0.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Natural(Vec<u32>);

impl Natural {
    pub(super) fn zero() -> Self {
        Self(Vec::new())
    }

    pub(super) fn one() -> Self {
        Self(vec![1])
    }

    pub(super) fn from_decimal(text: &str) -> Result<Self, Error> {
        let digits = text.strip_prefix('+').unwrap_or(text).as_bytes();
        // With no early exit, many bytes are checked at once.
        let all_digits = |all, byte: &u8| all & byte.is_ascii_digit();
        if digits.is_empty() || !digits.iter().fold(true, all_digits) {
            return Err(Error::NotANumber);
        }
        let append = |limb, digit: &u8| 10 * limb + u32::from(digit - b'0');
        let limbs = digits.rchunks(LIMB_DIGITS);
        Ok(Self(limbs.map(|limb| limb.iter().fold(0, append)).collect()).trimmed())
    }

    pub(super) fn plus(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (place, limb) in self.0.iter_mut().enumerate() {
            *limb += other.limb(place) + carry;
            carry = u32::from(*limb >= BASE);
            *limb -= carry * BASE;
        }
        if carry > 0 {
            self.0.push(carry);
        }
        self
    }

    /// `other` must not be the larger.
    pub(super) fn minus(mut self, other: &Self) -> Self {
        let mut borrow = 0;
        for (place, limb) in self.0.iter_mut().enumerate() {
            let taken = other.limb(place) + borrow;
            borrow = u32::from(*limb < taken);
            *limb = *limb + borrow * BASE - taken;
        }
        self.trimmed()
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        let (base, length) = (u64::from(BASE), self.0.len() + other.0.len());
        let (mut limbs, mut carry) = (Vec::with_capacity(length), 0);
        // Column by column, so that there are few divisions.
        for column in 0..length {
            let mut place = (column + 1).saturating_sub(other.0.len());
            let (end, mut sum) = (self.0.len().min(column + 1), std::mem::take(&mut carry));
            loop {
                for _ in 0..end.saturating_sub(place).min(PRODUCTS) {
                    sum += u64::from(self.0[place]) * u64::from(other.0[column - place]);
                    place += 1;
                }
                (carry, sum) = (carry + sum / base, sum % base);
                if place >= end {
                    break;
                }
            }
            limbs.push(sum as u32);
        }
        Self(limbs).trimmed()
    }

    fn limb(&self, place: usize) -> u32 {
        self.0.get(place).copied().unwrap_or(0)
    }

    fn trimmed(mut self) -> Self {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
        self
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let by_limbs = || self.0.iter().rev().cmp(other.0.iter().rev());
        Some(self.0.len().cmp(&other.0.len()).then_with(by_limbs))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.0.iter().rev();
        write!(formatter, "{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(formatter, "{limb:08}"))
    }
}
