//! Solves a rule by the cheapest sound method, or refuses work past a limit.

mod heaps;
mod misere;
mod pairs;
pub mod period;
mod work;

use anyhow::Result;
use common::{Move, Outcome, Play};

use crate::rule::{Positions, Rule, after};

/// The largest heap that is tabulated.
const MAX_HEAP: u64 = 10_000_000;
/// The most positions times moves in a table.
const MAX_STEPS: u64 = 2_000_000_000;

pub use misere::MAX_SPLIT_STONES;

/// A game solved for the positions asked about, and for all that play can reach from them.
pub trait Solver {
    /// `None` under misère play, and for a pair that only a formula for the outcome reaches.
    fn grundy(&self, position: &[u64]) -> Option<u64>;

    fn outcome(&self, position: &[u64]) -> Outcome;

    fn winning_moves<'a>(&'a self, position: &'a [u64]) -> Positions<'a>;

    /// The proved preperiod and period of single heaps.
    fn period(&self) -> Option<(u64, u64)> {
        None
    }
}

/// Solves `position`. `limit` is the most values to compute in looking for a period.
pub fn for_position<'a>(
    rule: &'a Rule,
    position: &[u64],
    limit: Option<u64>,
) -> Result<Box<dyn Solver + 'a>> {
    rule.check_shape(position)?;
    match (position, rule.play) {
        (&[a, b], _) if rule.is_on_pairs() => pairs::solve(rule, a, b),
        (_, Play::Normal) => heaps::solve(rule, position.iter().copied().max().unwrap_or(0), limit),
        (_, Play::Misere) => misere::solve(rule, position, false),
    }
}

/// Solves every single heap, or every pair, up to `upto`.
pub fn for_table<'a>(
    rule: &'a Rule,
    upto: u64,
    limit: Option<u64>,
) -> Result<Box<dyn Solver + 'a>> {
    match rule.play {
        _ if rule.is_on_pairs() => Ok(Box::new(pairs::Grid::new(rule, upto, upto)?)),
        Play::Normal => heaps::solve(rule, upto, limit),
        Play::Misere => misere::solve(rule, &[upto], true),
    }
}

/// The positions that `moves`, each of which leaves one heap, lead to.
fn positions_after<'a>(
    position: &'a [u64],
    moves: impl Iterator<Item = Move> + 'a,
) -> Positions<'a> {
    Box::new(moves.map(|Move { index, to }| {
        after(
            position,
            Move {
                index,
                to: vec![to],
            },
        )
    }))
}

/// The winning moves, by trying them all.
fn try_every_move<'a>(
    solver: &'a impl Solver,
    rule: &'a Rule,
    position: &'a [u64],
) -> Positions<'a> {
    Box::new(
        rule.successors(position)
            .filter(|to| solver.outcome(to) == Outcome::P),
    )
}
