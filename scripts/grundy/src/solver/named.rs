//! The games for which `common` has a formula of their own.

use anyhow::{Result, ensure};
use common::{Outcome, Play, euclid, fibonacci_nim, lasker, staircase};

use super::solved::Solver;
use super::whole::{self, Whole, steps_to_find};
use super::written::{self, MAX_MOVES};
use crate::rule::named::{Named, after_descent, descents};
use crate::rule::written::{PastLimit, Written};
use crate::rule::{Positions, after};

/// No formula gives the values of Fibonacci Nim, but up to this heap a search is quick.
const MAX_VALUED_HEAP: u64 = 300;

pub fn pair<'a>(game: Named, written: &'a Written, pair: &[u64]) -> Box<dyn Solver + 'a> {
    match game {
        Named::Euclid => Box::new(Euclid),
        Named::FibonacciNim => {
            let search = || written::solve(written, Play::Normal, pair).ok();
            Box::new(FibonacciNim(
                (pair[0] <= MAX_VALUED_HEAP).then(search).flatten(),
            ))
        }
    }
}

pub fn staircase(play: Play, steps: &[u64]) -> Result<Box<dyn Solver>> {
    ensure!(
        steps
            .iter()
            .copied()
            .try_fold(0, u64::checked_add)
            .is_some(),
        "the limit is {} stones in all, since they may meet on one step",
        u64::MAX
    );
    if play == Play::Normal {
        return Ok(Box::new(Staircase));
    }
    let (mut whole, mut work) = (Whole::new(), 0);
    let solved = whole.solve(steps, |steps, add| {
        descents(steps).try_for_each(|left| {
            work += 2 * steps_to_find(&left);
            ensure!(work <= MAX_MOVES, PastLimit::of_moves(MAX_MOVES));
            add(&left)
        })
    });
    solved.map_err(whole::explain)?;
    Ok(Box::new(MisereStaircase(whole)))
}

pub struct Lasker;

impl Solver for Lasker {
    /// `None` for the few values past 64 bits.
    fn grundy(&self, heaps: &[u64]) -> Option<u64> {
        let values = heaps.iter().map(|&heap| lasker::grundy(heap));
        values.fold(0, |total, value| total ^ value).try_into().ok()
    }

    fn outcome(&self, heaps: &[u64]) -> Outcome {
        lasker::outcome(heaps)
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> Positions<'a> {
        Box::new(lasker::winning_moves(heaps).map(|best| after(heaps, best)))
    }
}

pub struct Euclid;

impl Solver for Euclid {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        Some(euclid::grundy(pair[0], pair[1]))
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        euclid::outcome(pair[0], pair[1])
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        // Of equal numbers `common` reduces only the second.
        let ways = if pair[0] == pair[1] { 2 } else { 1 };
        let moves = euclid::winning_moves(pair[0], pair[1]);
        Box::new(moves.flat_map(move |(a, b)| [vec![a, b], vec![b, a]].into_iter().take(ways)))
    }
}

/// The formula, with Grundy values too if the heap is small.
struct FibonacciNim<'a>(Option<Box<dyn Solver + 'a>>);

impl Solver for FibonacciNim<'_> {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        self.0.as_ref()?.grundy(pair)
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        fibonacci_nim::outcome(pair[0], pair[1])
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        let heaps = fibonacci_nim::winning_moves(pair[0], pair[1]);
        Box::new(heaps.map(|left| vec![left, (pair[0] - left).saturating_mul(2)]))
    }
}

struct Staircase;

impl Solver for Staircase {
    fn grundy(&self, steps: &[u64]) -> Option<u64> {
        Some(staircase::grundy(steps))
    }

    fn outcome(&self, steps: &[u64]) -> Outcome {
        staircase::outcome(steps)
    }

    fn winning_moves<'a>(&'a self, steps: &'a [u64]) -> Positions<'a> {
        Box::new(staircase::winning_moves(steps).map(|best| after_descent(steps, best)))
    }
}

struct MisereStaircase(Whole);

impl Solver for MisereStaircase {
    fn grundy(&self, _: &[u64]) -> Option<u64> {
        None
    }

    fn outcome(&self, steps: &[u64]) -> Outcome {
        self.0.outcome(steps)
    }

    fn winning_moves<'a>(&'a self, steps: &'a [u64]) -> Positions<'a> {
        Box::new(descents(steps).filter(|left| self.outcome(left) == Outcome::P))
    }
}
