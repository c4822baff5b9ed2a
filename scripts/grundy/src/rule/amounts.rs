//! The amounts that a move of a subtraction game may take.

use std::iter::successors;
use std::ops::RangeInclusive;

pub enum Amounts {
    /// Ascending, with gaps between them.
    Listed(Vec<RangeInclusive<u64>>),
    Squares,
    Fibonacci,
    PowersOfTwo,
    Primes,
}

impl Amounts {
    pub fn listed(mut ranges: Vec<RangeInclusive<u64>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        let mut merged: Vec<RangeInclusive<u64>> = Vec::new();
        for range in ranges {
            match merged.last_mut() {
                Some(last) if *range.start() <= last.end().saturating_add(1) => {
                    *last = *last.start()..=*last.end().max(range.end())
                }
                _ => merged.push(range),
            }
        }
        Self::Listed(merged)
    }

    /// `None` if the set is infinite.
    pub fn largest(&self) -> Option<u64> {
        match self {
            Self::Listed(ranges) => ranges.last().map(|range| *range.end()),
            _ => None,
        }
    }

    /// The largest take, if this is Bash's game.
    pub fn as_bash(&self) -> Option<u64> {
        match self {
            Self::Listed(ranges) if ranges.len() == 1 && *ranges[0].start() == 1 => self.largest(),
            _ => None,
        }
    }

    pub fn contains(&self, amount: u64) -> bool {
        match self {
            Self::Listed(ranges) => ranges.iter().any(|range| range.contains(&amount)),
            Self::Squares => amount > 0 && amount.isqrt().pow(2) == amount,
            Self::Primes => {
                amount > 1 && (2..=amount.isqrt()).all(|factor| !amount.is_multiple_of(factor))
            }
            _ => self.up_to(amount).any(|member| member == amount),
        }
    }

    /// Ascending and lazily.
    pub fn up_to(&self, limit: u64) -> impl Iterator<Item = u64> + '_ {
        let all: Box<dyn Iterator<Item = u64>> = match self {
            Self::Listed(ranges) => Box::new(ranges.iter().cloned().flatten()),
            Self::Squares => Box::new((1..1 << 32).map(|root| root * root)),
            Self::Fibonacci => Box::new(
                successors(Some((1_u64, 1_u64)), |&(a, b)| Some((b, a.checked_add(b)?)))
                    .map(|(_, b)| b),
            ),
            Self::PowersOfTwo => Box::new((0..64).map(|bit| 1 << bit)),
            Self::Primes => Box::new((2..).filter(|&number| self.contains(number))),
        };
        all.take_while(move |&amount| amount <= limit)
    }
}
