//! Solves a rule by the cheapest sound method, or refuses work past a limit.

mod heaps;
mod misere;
mod named;
mod numbering;
mod pairs;
pub mod period;
mod solved;
mod whole;
mod work;
mod written;

use anyhow::{Result, bail, ensure};
use common::Play;

use crate::rule::named::Named;
use crate::rule::written::Written;
use crate::rule::{Moves, Rule};
pub use misere::MAX_SPLIT_STONES;
pub use solved::Solver;

/// How far a table goes when the user has not said.
#[derive(Clone, Copy)]
pub struct Size {
    pub wanted: u64,
    /// Up to here it may take much longer than usual.
    pub needed: u64,
    /// How many tables share the work.
    pub shares: u64,
}

impl Size {
    pub fn up_to(wanted: u64) -> Self {
        Self {
            wanted,
            needed: 0,
            shares: 1,
        }
    }
}

/// Solves `position`. `limit` is the most values to compute in looking for a period.
pub fn for_position<'a>(
    rule: &'a Rule,
    position: &[u64],
    limit: Option<u64>,
) -> Result<Box<dyn Solver + 'a>> {
    let (name, count) = (&rule.name, position.len());
    let names = rule.variables();
    ensure!(
        !matches!(rule.moves, Moves::Pairs(_)) || count == 2,
        "{name} is played on two numbers, not {count}\nFor example: {name} 3 5"
    );
    ensure!(
        count.is_multiple_of(names.len()),
        "this rule needs {} numbers ({}) for each position, not {count} in all\nFor example: \"{name}\" {}",
        names.len(),
        names.join(", "),
        itertools::join(&[3, 5, 2, 4][..names.len()], " ")
    );
    match (&rule.moves, rule.play) {
        (Moves::Written(written, Some(game)), Play::Normal) if count == 2 => {
            Ok(named::pair(*game, written, position))
        }
        (Moves::Written(written, _), play) => written::solve(written, play, position),
        (Moves::Staircase, play) => named::staircase(play, position),
        (Moves::Pairs(game), _) => pairs::solve(rule, game, position[0], position[1]),
        (_, Play::Normal) => heaps::solve(rule, position.iter().copied().max().unwrap_or(0), limit),
        (_, Play::Misere) => misere::solve(rule, position, false),
    }
}

/// Solves every position whose numbers are all at most `upto`.
pub fn for_table(rule: &Rule, upto: u64, limit: Option<u64>) -> Result<Box<dyn Solver + '_>> {
    match (&rule.moves, rule.play) {
        (Moves::Written(written, game), play) => {
            tabulate_written(written, *game, play, upto, written::MAX_MOVES)
        }
        (Moves::Staircase, _) => bail!(
            "a staircase is a list of steps, so it has no table; use solve or play\nFor example: grundy solve staircase 1 4 3"
        ),
        (Moves::Pairs(game), _) => Ok(Box::new(pairs::tabulate(rule, game, upto, upto)?)),
        (_, Play::Normal) => heaps::solve(rule, upto, limit),
        (_, Play::Misere) => misere::solve(rule, &[upto], true),
    }
}

/// As [`for_table`], but a search stops short if `size` is too far. Says how far it went.
pub fn for_table_towards(
    rule: &Rule,
    size: Size,
    limit: Option<u64>,
) -> Result<(Box<dyn Solver + '_>, u64)> {
    match &rule.moves {
        Moves::Written(written, game) if !has_values(*game, rule.play) => {
            written::tabulate_towards(written, rule.play, size)
        }
        _ => Ok((for_table(rule, size.wanted, limit)?, size.wanted)),
    }
}

fn tabulate_written(
    written: &Written,
    game: Option<Named>,
    play: Play,
    upto: u64,
    most_moves: u64,
) -> Result<Box<dyn Solver + '_>> {
    numbering::check_table_size(written.width(), upto)?;
    match has_values(game, play) {
        true => Ok(Box::new(named::Euclid)),
        false => written::tabulate(written, play, upto, most_moves),
    }
}

/// Whether a formula gives the whole table.
fn has_values(game: Option<Named>, play: Play) -> bool {
    (game, play) == (Some(Named::Euclid), Play::Normal)
}
