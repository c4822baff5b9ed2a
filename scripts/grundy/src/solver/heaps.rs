//! Games on heaps under normal play, where Grundy values xor.

use anyhow::{Result, bail, ensure};
use common::{octal, subtraction};

use super::named::Lasker;
use super::period::{self, Computed, Search};
use super::solved::{self, Solver};
use super::work::{MAX_HEAP, Meter, affordable};
use crate::rule::{Amounts, Moves, Rule};

/// Even a short table is worth folding at a period that needs this many values to prove.
const LEAST_SEARCH: u64 = 10_000;
/// About half a minute.
const TABLE_REPORTS: u64 = 2048;

pub fn solve(rule: &Rule, largest: u64, limit: Option<u64>) -> Result<Box<dyn Solver>> {
    if let Some(solver) = by_formula(&rule.moves) {
        return Ok(solver);
    }
    match period::search(&rule.moves, limit, largest.max(LEAST_SEARCH))? {
        Search::Proved { solver, .. } => Ok(solver),
        Search::NotFound {
            reason, computed, ..
        } => {
            ensure!(
                largest <= MAX_HEAP,
                "heap {largest} is past the limit of {MAX_HEAP} for a game with no proved period. {reason}"
            );
            tabulate(&rule.moves, largest, computed)
        }
    }
}

fn by_formula(moves: &Moves) -> Option<Box<dyn Solver>> {
    match moves {
        Moves::Nim => Some(solved::bash(u64::MAX)),
        Moves::Lasker => Some(Box::new(Lasker)),
        Moves::Take(Amounts::PowersOfTwo) => Some(solved::heaps(subtraction::PowersOfTwo, None)),
        Moves::Take(amounts) => amounts.as_bash().map(solved::bash),
        _ => None,
    }
}

fn tabulate(moves: &Moves, largest: u64, computed: Computed) -> Result<Box<dyn Solver>> {
    let mut meter = Meter::new(largest);
    let mut progress = |done| meter.within(done, TABLE_REPORTS);
    let table = match (moves, computed) {
        (Moves::Take(amounts), computed) => {
            let listed = affordable(amounts, largest)?;
            let table = match computed {
                Computed::Take(sequence) => sequence.into_table(largest),
                _ => subtraction::Table::new(listed, largest),
            };
            Ok(solved::heaps(table?, None))
        }
        (_, Computed::Octal(sequence, reports)) => {
            // The search's share of the table counts towards the table's limit.
            let mut share = reports.into_iter().filter(|&done| done <= largest + 1);
            let table = match share.try_for_each(&mut progress).is_break() {
                true => Err(octal::Error::Stopped),
                false => sequence.into_table(largest, progress),
            };
            table.map(|table| solved::heaps(table, None))
        }
        _ => octal::Sequence::grundys_game()
            .into_table(largest, progress)
            .map(|table| solved::heaps(table, None)),
    };
    match table {
        Err(octal::Error::Stopped) => bail!(
            "this game's table up to {largest} would pass the limit on work; use smaller heaps"
        ),
        table => Ok(table?),
    }
}
