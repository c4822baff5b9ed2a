//! Seeded random values that suit the size asked for.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The kind of input to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    /// Small enough to search.
    Small,
    /// At the bounds, and where the answer changes or a careless type overflows.
    Edge,
    /// Cases at the stated bounds, up to the stated count or about 10 MB.
    Max,
}

/// A generator's source of chance. A seed gives the same values on every system.
pub struct Draw {
    random: fastrand::Rng,
    size: Size,
    /// A benchmark takes its values evenly, where `Max` leans to the upper bound.
    pub(crate) even: bool,
    pub(crate) wants_loss: bool,
}

impl Draw {
    #[doc(hidden)]
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            random: fastrand::Rng::with_seed(seed),
            size,
            even: false,
            wants_loss: false,
        }
    }

    /// The size being generated.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether this case should be one that the opener loses.
    pub fn wants_loss(&self) -> bool {
        self.wants_loss
    }

    /// Any number within `bounds`, whatever the size.
    pub fn any(&mut self, bounds: RangeInclusive<u64>) -> u64 {
        self.random.u64(bounds)
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: u64) -> bool {
        self.any(1..=times) == 1
    }

    /// A value within `bounds`: at most `small` in a small input, often next to a bound or a
    /// power of two in an edge input, and of the upper bound's scale in the largest.
    pub fn number(&mut self, bounds: RangeInclusive<u64>, small: u64) -> u64 {
        let (low, high) = (*bounds.start(), *bounds.end());
        let value = match (self.size, self.any(0..=3)) {
            (Size::Small, _) => self.any(low..=small.clamp(low, high)),
            (Size::Edge, 0) => low.saturating_add(self.any(0..=2)),
            (Size::Edge, 1) => {
                let power = 1 << self.any(0..=u64::from(high.max(1).ilog2()));
                power - 1 + self.any(0..=2)
            }
            (Size::Edge | Size::Max, 2) if !self.even => high.saturating_sub(self.any(0..=2)),
            _ => self.any(bounds),
        };
        value.clamp(low, high)
    }

    /// The length of a list: like [`number`](Self::number), but the longest in the largest
    /// input, and mostly short in an edge input, which then has room for many cases.
    pub fn length(&mut self, bounds: RangeInclusive<u64>, small: u64) -> u64 {
        let (low, high) = (*bounds.start(), *bounds.end());
        match self.size() {
            Size::Max => high,
            Size::Edge if self.one_in(if high > 1000 { 20 } else { 2 }) => {
                self.number(bounds, small)
            }
            _ => self.any(low..=small.clamp(low, high)),
        }
    }

    /// Heaps for a game like Nim: up to 5 of up to 7 in a small input. Some repeat, some are
    /// all at the lower bound or 1, and they cancel out when a loss is wanted.
    pub fn heaps(&mut self, lengths: RangeInclusive<u64>, sizes: RangeInclusive<u64>) -> Vec<u64> {
        let (shortest, low) = (*lengths.start(), *sizes.start());
        let mut length = self.length(lengths, 5);
        if !self.even && self.one_in(6) {
            // The parity of the length decides these, so the longest alone will not do.
            length = (length - self.any(0..=length.min(1))).max(shortest);
            let mut heaps: Vec<u64> = (0..length).map(|_| self.any(low..=low.max(1))).collect();
            if !heaps.is_empty() && self.one_in(3) {
                heaps[0] = self.number(sizes, 7);
            }
            self.shuffle(&mut heaps);
            return heaps;
        }
        let mut heaps: Vec<u64> = (0..length).map(|_| self.number(sizes.clone(), 7)).collect();
        if !self.even && length >= 2 && self.one_in(3) {
            heaps[1] = heaps[0];
        }
        let fitting = |_: &u64, heap| sizes.contains(&heap).then_some(heap);
        self.aim_at_loss(&mut heaps, |&heap| heap, fitting);
        self.shuffle(&mut heaps);
        heaps
    }

    /// When a loss is wanted, changes one part so that the values of all cancel out under xor.
    ///
    /// `with_value` gives a part with the value asked for, to take the place of the one shown,
    /// or `None` if there is none within the bounds; then the next part is tried.
    pub fn aim_at_loss<T>(
        &self,
        parts: &mut [T],
        value: impl Fn(&T) -> u64,
        with_value: impl Fn(&T, u64) -> Option<T>,
    ) {
        if !self.wants_loss {
            return;
        }
        let sum = parts.iter().fold(0, |sum, part| sum ^ value(part));
        for part in parts {
            if let Some(other) = with_value(part, value(part) ^ sum) {
                *part = other;
                return;
            }
        }
    }

    /// For a case with several queries: tosses for the outcome of one, and draws its heaps again
    /// within `bounds` until their Grundy `values` give that outcome, or it seems that none will.
    pub fn toss_for(&mut self, heaps: &mut [u64], bounds: RangeInclusive<u64>, values: &[u64]) {
        let lost = self.one_in(2);
        let value = |heap: u64| values[heap as usize];
        let mut sum = heaps.iter().fold(0, |sum, &heap| sum ^ value(heap));
        for place in (0..heaps.len()).cycle().take(5 * values.len().min(1000)) {
            if (sum == 0) == lost {
                break;
            }
            let other = self.any(bounds.clone());
            sum ^= value(heaps[place]) ^ value(other);
            heaps[place] = other;
        }
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.any(0..=choices.len() as u64 - 1) as usize]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Not fastrand's own, whose draws depend on the width of `usize`.
        for last in 1..items.len() {
            items.swap(last, self.any(0..=last as u64) as usize);
        }
    }
}

/// The numbers on one line, with a space between them.
pub fn spaced(numbers: &[u64]) -> String {
    let mut text = String::with_capacity(4 * numbers.len());
    for number in numbers {
        let _ = write!(text, "{number} ");
    }
    text.pop();
    text
}
