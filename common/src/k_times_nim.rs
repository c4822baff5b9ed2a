//! k-times Fibonacci Nim: one heap; take 1 to `most` stones, where `most` is k times
//! the previous take. The last stone wins. The opener's `most` is `stones - 1`.
//!
//! The opener loses on 1, and after each losing size H on H plus the least losing size
//! that is at least H/k. Write the heap greedily as a sum of losing sizes: whoever can
//! take the smallest part wins. With k = 2 this is [`crate::fibonacci_nim`].

use std::fmt;

use crate::Outcome;

/// They then take 160 MB.
const MAX_RUNS: usize = 10_000_000;

/// Why a [`Table`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// k is 0, so that nobody could reply.
    ZeroFactor,
    /// The losing sizes make over 10,000,000 runs. That needs both k above 500,000 and
    /// a heap above 10^13.
    TooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroFactor => write!(formatter, "a factor of 0"),
            Self::TooLarge => write!(formatter, "over {MAX_RUNS} runs of losing sizes"),
        }
    }
}

impl std::error::Error for Error {}

/// The losing sizes for one k, up to a largest heap.
///
/// They come in evenly spaced runs, and only the runs are stored: for k = 10^5 and
/// heaps to 10^8, 1,000 runs stand for about 750,000 sizes.
///
/// ```
/// use common::{k_times_nim::Table, Outcome};
///
/// let table = Table::new(3, 20).unwrap();
/// assert!(table.losing_sizes().eq([1, 2, 3, 4, 6, 8, 11, 15]));
/// assert_eq!(table.outcome(15, 14), Outcome::P);
/// // 19 = 15 + 4.
/// assert_eq!(table.least_winning_take(19, 18), Some(4));
/// assert!(table.winning_moves(19, 19).eq([0, 15]));
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    k: u64,
    largest: u64,
    runs: Vec<Run>,
}

/// Sizes from `first`, `step` apart, up to the next run's first. The steps of the runs
/// are the losing sizes again.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u64,
    step: u64,
}

impl Run {
    fn last_up_to(self, bound: u64) -> u64 {
        bound - (bound - self.first) % self.step
    }
}

impl Table {
    /// The table for heaps up to `largest`. Time and memory are O(runs): about one for each
    /// losing size up to `largest / k`, which is O(√largest). See [`Table`] for an example.
    ///
    /// # Errors
    /// If `k` is 0, or there are too many runs: see [`Error`].
    pub fn new(k: u64, largest: u64) -> Result<Self, Error> {
        if k == 0 {
            return Err(Error::ZeroFactor);
        }
        let mut run = Run { first: 1, step: 1 };
        // `home` is the run in which the size `run.step` lies.
        let (mut runs, mut home) = (vec![run], 0);
        // A step serves for sizes up to k times itself.
        while let Some(first) = (k.checked_mul(run.step))
            .and_then(|reach| run.last_up_to(reach).checked_add(run.step))
            .filter(|&first| first <= largest)
        {
            if runs.len() == MAX_RUNS {
                return Err(Error::TooLarge);
            }
            if runs
                .get(home + 1)
                .is_some_and(|next| next.first == run.step)
            {
                home += 1;
            }
            let step = run.step + runs[home].step;
            run = Run { first, step };
            runs.push(run);
        }
        Ok(Self { k, largest, runs })
    }

    /// The heaps from 1 to the largest on which the opener loses, ascending. O(1) each.
    /// See [`Table`] for an example.
    pub fn losing_sizes(&self) -> impl Iterator<Item = u64> + '_ {
        let mut at = 0;
        let sizes = std::iter::successors(Some(1), move |&size: &u64| {
            at += usize::from(self.runs.get(at + 1).is_some_and(|next| next.first == size));
            size.checked_add(self.runs[at].step)
        });
        sizes.take_while(|&size| size <= self.largest)
    }

    /// N exactly when the heap's smallest part is at most `most`. O(log stones · log runs).
    /// See [`Table`] for an example.
    ///
    /// # Panics
    /// If `stones` is past the table's largest heap.
    pub fn outcome(&self, stones: u64, most: u64) -> Outcome {
        Outcome::win_if(self.least_winning_take(stones, most).is_some())
    }

    /// The fewest stones that a winning move **takes**, or `None` if there is no such move.
    /// O(log stones · log runs). See [`Table`] for an example.
    ///
    /// # Panics
    /// If `stones` is past the table's largest heap.
    pub fn least_winning_take(&self, stones: u64, most: u64) -> Option<u64> {
        self.parts(stones).last().filter(|&part| part <= most)
    }

    /// The heap left by each winning move, smallest first. O(log stones · log runs).
    /// See [`Table`] for an example.
    ///
    /// # Panics
    /// If `stones` is past the table's largest heap.
    pub fn winning_moves(&self, stones: u64, most: u64) -> impl Iterator<Item = u64> + '_ {
        // A winning move leaves some of the largest parts, the last of them out of reach.
        let (mut left, mut last_kept) = (0, 0);
        self.parts(stones).filter_map(move |part| {
            let taken = stones - left;
            let is_safe = left == 0 || self.k.saturating_mul(taken) < last_kept;
            let wins = (taken <= most && is_safe).then_some(left);
            (left, last_kept) = (left + part, part);
            wins
        })
    }

    /// The greedy sum of losing sizes, largest first.
    fn parts(&self, mut rest: u64) -> impl Iterator<Item = u64> + '_ {
        assert!(rest <= self.largest, "the heap is past the table's largest");
        std::iter::from_fn(move || {
            let begun = self.runs.partition_point(|run| run.first <= rest);
            let part = self.runs[..begun].last()?.last_up_to(rest);
            rest -= part;
            Some(part)
        })
    }
}
