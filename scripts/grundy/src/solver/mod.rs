//! Solves a rule by the cheapest sound method, or refuses work past a limit.

mod heaps;
mod misere;
mod pairs;
pub mod period;
mod solved;
mod work;

use anyhow::{Result, ensure};
use common::Play;

use crate::rule::{Moves, Rule};
pub use misere::MAX_SPLIT_STONES;
pub use solved::Solver;

/// Solves `position`. `limit` is the most values to compute in looking for a period.
pub fn for_position<'a>(
    rule: &'a Rule,
    position: &[u64],
    limit: Option<u64>,
) -> Result<Box<dyn Solver + 'a>> {
    let (name, count) = (&rule.name, position.len());
    ensure!(
        !rule.is_on_pairs() || count == 2,
        "{name} is played on two numbers, not {count}\nFor example: {name} 3 5"
    );
    match (&rule.moves, rule.play) {
        (Moves::Pairs(game), _) => pairs::solve(rule, game, position[0], position[1]),
        (_, Play::Normal) => heaps::solve(rule, position.iter().copied().max().unwrap_or(0), limit),
        (_, Play::Misere) => misere::solve(rule, position, false),
    }
}

/// Solves every single heap, or every pair, up to `upto`.
pub fn for_table(rule: &Rule, upto: u64, limit: Option<u64>) -> Result<Box<dyn Solver + '_>> {
    match (&rule.moves, rule.play) {
        (Moves::Pairs(game), _) => Ok(Box::new(pairs::tabulate(rule, game, upto, upto)?)),
        (_, Play::Normal) => heaps::solve(rule, upto, limit),
        (_, Play::Misere) => misere::solve(rule, &[upto], true),
    }
}
