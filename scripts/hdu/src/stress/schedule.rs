//! Chooses the next input: small ones first, since their failures are the easiest to read.

use std::fmt;
use std::time::{Duration, Instant};

use hdu_referee::Size;

/// How many small and edge inputs come before the first of the largest, if they are quick.
const OPENING_INPUTS: u64 = 60;

#[derive(Clone, Copy, PartialEq, Debug, clap::ValueEnum)]
pub enum InputSize {
    /// Small enough to search
    Small,
    /// The bounds, and where the answer changes or a careless type overflows
    Edge,
    /// The largest that the statement allows, up to about 10 MB
    Max,
}

pub struct Schedule {
    first_seed: u64,
    only: Option<InputSize>,
    budget: Duration,
    pub started: Instant,
    /// Finished inputs, indexed by size.
    counts: [u64; 3],
    spent_on_max: Duration,
}

impl Schedule {
    pub fn new(first_seed: u64, only: Option<InputSize>, budget: Duration) -> Self {
        Self {
            first_seed,
            only,
            budget,
            started: Instant::now(),
            counts: [0; 3],
            spent_on_max: Duration::ZERO,
        }
    }

    /// A size and a seed. Each size has its turn once, however short the time.
    pub fn next(&self) -> Option<(InputSize, u64)> {
        let [small, edge, max] = self.counts;
        let elapsed = self.started.elapsed();
        let opening_is_over = small + edge >= OPENING_INPUTS || elapsed >= self.budget / 5;
        let size = match self.only {
            Some(_) if small + edge + max > 0 && elapsed >= self.budget => return None,
            Some(size) => size,
            None if max > 0 && elapsed >= self.budget => return None,
            None if edge > 0 && opening_is_over && self.spent_on_max <= elapsed / 3 => {
                InputSize::Max
            }
            None if small <= edge => InputSize::Small,
            None => InputSize::Edge,
        };
        Some((
            size,
            self.first_seed.wrapping_add(self.counts[size as usize]),
        ))
    }

    pub fn record(&mut self, size: InputSize, took: Duration) {
        self.counts[size as usize] += 1;
        if size == InputSize::Max {
            self.spent_on_max += took;
        }
    }

    pub fn tally(&self) -> String {
        let [small, edge, max] = self.counts;
        format!("{small} small, {edge} edge and {max} max inputs")
    }
}

impl From<InputSize> for Size {
    fn from(size: InputSize) -> Self {
        match size {
            InputSize::Small => Self::Small,
            InputSize::Edge => Self::Edge,
            InputSize::Max => Self::Max,
        }
    }
}

impl fmt::Display for InputSize {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(["small", "edge", "max"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::InputSize::{Edge, Max, Small};
    use super::*;

    fn without_time(only: Option<InputSize>) -> Vec<(InputSize, u64)> {
        let mut schedule = Schedule::new(7, only, Duration::ZERO);
        let next = || {
            schedule
                .next()
                .inspect(|it| schedule.record(it.0, Duration::ZERO))
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn every_size_runs_even_without_time() {
        assert_eq!(without_time(None), [(Small, 7), (Edge, 7), (Max, 7)]);
        assert_eq!(without_time(Some(Edge)), [(Edge, 7)]);
    }
}
