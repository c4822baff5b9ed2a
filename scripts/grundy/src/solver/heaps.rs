//! Games on heaps under normal play, where Grundy values xor.

use anyhow::{Result, bail, ensure};
use common::{Outcome, bash, grundys_game, nim, octal, subtraction, sum};

use super::period::{self, Search};
use super::work::Meter;
use super::{MAX_HEAP, MAX_STEPS, Solver, positions_after};
use crate::rule::{Amounts, Moves, Positions, Rule, after};

/// Even a short table is worth folding at a period that needs this many values to prove.
const LEAST_SEARCH: u64 = 10_000;
/// About half a minute.
const TABLE_REPORTS: u64 = 2048;

pub enum Values {
    Nim,
    Bash(u64),
    PowersOfTwo,
    TakeTable(subtraction::Table),
    TakePeriodic(subtraction::Periodic),
    OctalTable(octal::Table),
    OctalPeriodic(octal::Periodic),
    GrundysTable(grundys_game::Table),
}

pub fn solve(rule: &Rule, largest: u64, limit: Option<u64>) -> Result<Box<dyn Solver>> {
    let values = match &rule.moves {
        Moves::Nim => Values::Nim,
        Moves::Take(Amounts::PowersOfTwo) => Values::PowersOfTwo,
        Moves::Take(amounts) if amounts.as_bash().is_some() => {
            Values::Bash(amounts.as_bash().unwrap_or(1))
        }
        moves => match period::search(moves, limit, largest.max(LEAST_SEARCH))? {
            Search::Proved { values, .. } => values,
            Search::NotFound { reason, .. } => {
                ensure!(
                    largest <= MAX_HEAP,
                    "heap {largest} is past the limit of {MAX_HEAP} for a game with no proved period. {reason}"
                );
                tabulate(moves, largest)?
            }
        },
    };
    Ok(Box::new(values))
}

/// The amounts that a table up to `largest` needs, if that table is within the limits.
pub fn affordable(amounts: &Amounts, largest: u64) -> Result<Vec<u64>> {
    ensure!(
        largest <= MAX_HEAP,
        "heap {largest} is past the limit of {MAX_HEAP} for a table"
    );
    let most = (MAX_STEPS / largest.max(1)) as usize;
    let listed: Vec<u64> = amounts.up_to(largest).take(most + 1).collect();
    ensure!(
        listed.len() <= most,
        "heaps up to {largest} with over {most} moves each pass the limit of {MAX_STEPS} steps; use smaller heaps"
    );
    Ok(listed)
}

fn tabulate(moves: &Moves, largest: u64) -> Result<Values> {
    let mut meter = Meter::new(largest);
    let progress = |done| meter.within(done, TABLE_REPORTS);
    let table = match moves {
        Moves::Take(amounts) => {
            return Ok(Values::TakeTable(subtraction::Table::new(
                affordable(amounts, largest)?,
                largest,
            )?));
        }
        Moves::Octal(game) => {
            octal::Table::with_progress(game, largest, progress).map(Values::OctalTable)
        }
        _ => grundys_game::Table::with_progress(largest, progress).map(Values::GrundysTable),
    };
    match table {
        Err(octal::Error::Stopped) => bail!(
            "this game's table up to {largest} would pass the limit on work; use smaller heaps"
        ),
        table => Ok(table?),
    }
}

impl Values {
    pub fn of_heap(&self, heap: u64) -> u64 {
        match self {
            Self::Nim => heap,
            Self::Bash(most) => bash::grundy(heap, *most),
            Self::PowersOfTwo => bash::grundy(heap, 2),
            Self::TakeTable(game) => game.grundy(heap),
            Self::TakePeriodic(game) => game.grundy(heap),
            Self::OctalTable(game) => game.grundy(heap),
            Self::OctalPeriodic(game) => game.grundy(heap),
            Self::GrundysTable(game) => game.grundy(heap),
        }
    }

    fn total(&self, heaps: &[u64]) -> u64 {
        sum::grundy(heaps.iter().map(|&heap| self.of_heap(heap)))
    }
}

impl Solver for Values {
    fn grundy(&self, heaps: &[u64]) -> Option<u64> {
        Some(self.total(heaps))
    }

    fn outcome(&self, heaps: &[u64]) -> Outcome {
        Outcome::of_grundy(self.total(heaps))
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> Positions<'a> {
        let value = |&heap: &u64| self.of_heap(heap);
        let leaves = |best| after(heaps, best);
        match self {
            Self::Nim => positions_after(heaps, nim::winning_moves(heaps)),
            Self::Bash(most) => {
                // Of up to 2^64 takes, only one gives the heap the value that is wanted.
                let (total, round) = (self.total(heaps), u128::from(*most) + 1);
                let only_candidate = move |heap: &u64| {
                    let (now, wanted) = (u128::from(value(heap)), u128::from(value(heap) ^ total));
                    (wanted < round)
                        .then(|| heap.checked_sub(((now + round - wanted) % round) as u64))
                        .flatten()
                };
                positions_after(heaps, sum::winning_moves(heaps, value, only_candidate))
            }
            Self::PowersOfTwo => {
                let moves = |&heap: &u64| (0..64).filter_map(move |bit| heap.checked_sub(1 << bit));
                positions_after(heaps, sum::winning_moves(heaps, value, moves))
            }
            Self::TakeTable(game) => positions_after(heaps, game.winning_moves(heaps)),
            Self::TakePeriodic(game) => positions_after(heaps, game.winning_moves(heaps)),
            Self::OctalTable(game) => Box::new(game.winning_moves(heaps).map(leaves)),
            Self::OctalPeriodic(game) => Box::new(game.winning_moves(heaps).map(leaves)),
            Self::GrundysTable(game) => Box::new(game.winning_moves(heaps).map(leaves)),
        }
    }

    fn period(&self) -> Option<(u64, u64)> {
        match self {
            Self::Bash(most) => Some((0, most.checked_add(1)?)),
            Self::TakePeriodic(game) => Some((game.preperiod(), game.period())),
            Self::OctalPeriodic(game) => Some((game.preperiod(), game.period())),
            _ => None,
        }
    }
}
