//! What proofs of periodicity share.

/// The result of looking for a period. A pattern that merely looks periodic is `NotFound`.
///
/// ```
/// use common::{octal, Proof};
/// use std::ops::ControlFlow::Continue;
///
/// let proof = octal::prove_period(&"0.6".parse().unwrap(), 1000, |_| Continue(())).unwrap();
/// assert!(matches!(proof, Proof::NotFound { values: 1000 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof<T> {
    /// The values repeat for ever.
    Proved(T),
    /// The game may still have a period, which more values would prove.
    NotFound {
        /// The budget, or how many values had been computed when the search was stopped.
        values: u64,
    },
}

impl<T> Proof<T> {
    /// The solved game, if its period was proved. O(1).
    ///
    /// ```
    /// assert_eq!(common::Proof::Proved(7).proved(), Some(7));
    /// ```
    pub fn proved(self) -> Option<T> {
        match self {
            Self::Proved(periodic) => Some(periodic),
            Self::NotFound { .. } => None,
        }
    }
}

/// The figures of a proof, for a type with the fields `repeat` and `values_to_prove`.
macro_rules! proof_methods {
    ($periodic:ty) => {
        impl $periodic {
            /// The least heap from which the values repeat. O(1).
            pub fn preperiod(&self) -> u64 {
                self.repeat.start as u64
            }

            /// The least period. O(1).
            pub fn period(&self) -> u64 {
                self.repeat.period as u64
            }

            /// The least budget that proves the period. O(1).
            pub fn values_to_prove(&self) -> u64 {
                self.values_to_prove
            }
        }
    };
}
pub(crate) use proof_methods;

/// Each value from `start` on equals the one `period` later, as far as the values go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeat {
    pub(crate) start: usize,
    pub(crate) period: usize,
}

impl Repeat {
    /// Where the first round ends.
    pub(crate) fn end(self) -> usize {
        self.start + self.period
    }

    /// The heap below [`Self::end`] that has the same value as `heap`.
    pub(crate) fn reduce(self, heap: u64) -> usize {
        if heap < self.end() as u64 {
            return heap as usize;
        }
        self.start + ((heap - self.start as u64) % self.period as u64) as usize
    }

    /// The least period with which the last `window` of `values` repeat earlier ones,
    /// and its earliest start. O(n) time and O(1) memory. `window` is at least 1.
    pub(crate) fn find<T: Copy + Eq + Into<u64>>(values: &[T], window: usize) -> Option<Self> {
        let last = values.len().checked_sub(window)?;
        let mut hash = RollingHash::new(values[last..].iter().rev().map(|&value| value.into()));
        let wanted = hash.value;
        // The hash only picks candidates: a collision costs time, never truth.
        let earlier = (0..last).rev().find(|&at| {
            hash.roll(values[at].into(), values[at + window].into());
            hash.value == wanted && values[at..at + window] == values[last..]
        })?;
        let period = last - earlier;
        let last_break = (0..earlier).rfind(|&at| values[at] != values[at + period]);
        let start = last_break.map_or(0, |at| at + 1);
        Some(Self { start, period })
    }
}

/// A polynomial hash of a sliding window.
pub(crate) struct RollingHash {
    pub(crate) value: u64,
    leaving_weight: u64,
}

impl RollingHash {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

    /// The hash of `window`, whose first value will leave first.
    pub(crate) fn new(window: impl Iterator<Item = u64>) -> Self {
        let mut hash = Self {
            value: 0,
            leaving_weight: 1,
        };
        for value in window {
            hash.roll(value, 0);
            hash.leaving_weight = hash.leaving_weight.wrapping_mul(Self::BASE);
        }
        hash
    }

    #[inline]
    pub(crate) fn roll(&mut self, entering: u64, leaving: u64) {
        let change = entering.wrapping_sub(leaving.wrapping_mul(self.leaving_weight));
        self.value = self.value.wrapping_mul(Self::BASE).wrapping_add(change);
    }
}
