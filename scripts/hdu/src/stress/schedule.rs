//! Chooses the next input: small ones first, since their failures are the easiest to read.
//!
//! The other sizes take turns. The first `max` comes after `OPENING_INPUTS` or a fifth of the time,
//! and from then on `max` gets about a third of the time.

use std::time::{Duration, Instant};
use std::{fmt, io};

use hdu_referee::{Client, Size};

/// How many other inputs come before the first of the largest, if they are quick.
const OPENING_INPUTS: u64 = 60;

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, clap::ValueEnum)]
pub enum InputSize {
    /// Small enough to search
    Small,
    /// The bounds, and where the answer changes or a careless type overflows
    Edge,
    /// A few cases at the bounds: what is timed where the statement gives no count
    Modest,
    /// The largest that the statement allows, up to about 10 MB
    Max,
}

pub struct Schedule {
    first_seed: u64,
    /// In the order of their first turns.
    sizes: Vec<InputSize>,
    budget: Duration,
    started: Instant,
    /// Finished inputs, indexed by size.
    counts: [u64; 4],
    spent_on_max: Duration,
}

impl Schedule {
    pub fn new(first_seed: u64, sizes: Vec<InputSize>, budget: Duration) -> Self {
        Self {
            first_seed,
            sizes,
            budget,
            started: Instant::now(),
            counts: [0; 4],
            spent_on_max: Duration::ZERO,
        }
    }

    /// A size and a seed. Each size has its turn once, however short the time.
    pub fn next(&self) -> Option<(InputSize, u64)> {
        let count = |size: &InputSize| self.counts[*size as usize];
        let elapsed = self.started.elapsed();
        let mut sizes = self.sizes.iter().copied();
        let size = if elapsed >= self.budget {
            sizes.find(|it| count(it) == 0)?
        } else {
            let others = sizes.filter(|it| *it != InputSize::Max).min_by_key(count);
            let opening_is_over =
                self.counts.iter().sum::<u64>() >= OPENING_INPUTS || elapsed >= self.budget / 5;
            let max_is_due = self.sizes.contains(&InputSize::Max)
                && opening_is_over
                && self.spent_on_max <= elapsed / 3;
            (others.filter(|it| count(it) == 0 || !max_is_due)).unwrap_or(InputSize::Max)
        };
        Some((size, self.first_seed.wrapping_add(count(&size))))
    }

    pub fn record(&mut self, size: InputSize, took: Duration) {
        self.counts[size as usize] += 1;
        if size == InputSize::Max {
            self.spent_on_max += took;
        }
    }

    /// Leaves the rest of the time to the other sizes, with what `max` took beyond its third.
    pub fn retire_max(&mut self) {
        if self.sizes.len() > 1 {
            self.sizes.retain(|it| *it != InputSize::Max);
            let overrun = self.spent_on_max.saturating_sub(self.budget / 3);
            self.budget = self.budget.saturating_add(overrun.min(self.budget));
        }
    }
}

impl InputSize {
    pub fn generate(self, referee: &mut Client, seed: u64) -> io::Result<String> {
        match self {
            Self::Small => referee.generate(Size::Small, seed),
            Self::Edge => referee.generate(Size::Edge, seed),
            Self::Modest => referee.generate_modest(seed),
            Self::Max => referee.generate(Size::Max, seed),
        }
    }
}

impl fmt::Display for InputSize {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(["small", "edge", "modest", "max"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::InputSize::{Edge, Max, Small};
    use super::*;

    fn without_time(sizes: &[InputSize]) -> Vec<(InputSize, u64)> {
        let mut schedule = Schedule::new(7, sizes.to_vec(), Duration::ZERO);
        let next = || {
            schedule
                .next()
                .inspect(|it| schedule.record(it.0, Duration::ZERO))
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn every_size_runs_even_without_time() {
        assert_eq!(
            without_time(&[Small, Edge, Max]),
            [(Small, 7), (Edge, 7), (Max, 7)]
        );
        assert_eq!(without_time(&[Edge]), [(Edge, 7)]);
    }

    #[test]
    fn max_follows_the_opening_and_never_comes_once_retired() {
        let mut schedule = Schedule::new(1, vec![Small, Edge, Max], Duration::from_secs(3600));
        for turn in 0..OPENING_INPUTS {
            let size = [Small, Edge][turn as usize % 2];
            assert_eq!(schedule.next(), Some((size, 1 + turn / 2)));
            schedule.record(size, Duration::ZERO);
        }
        assert_eq!(schedule.next(), Some((Max, 1)));
        schedule.retire_max();
        assert_eq!(schedule.next(), Some((Small, 31)));
    }
}
