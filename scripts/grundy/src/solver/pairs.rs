//! Games on a pair of numbers.

use anyhow::{Result, ensure};
use common::pairs::{Game, Table};
use common::{Outcome, Play, wythoff};

use super::solved::Solver;
use super::work::MAX_STEPS;
use crate::rule::{Positions, Rule};

const MAX_NUMBER: u64 = 3000;

pub fn solve(rule: &Rule, game: &Game, a: u64, b: u64) -> Result<Box<dyn Solver>> {
    let table = tabulate(rule, game, a, b);
    Ok(match (game, rule.play) {
        (Game::Wythoff, Play::Normal) => Box::new(Wythoff(table.ok())),
        _ => Box::new(table?),
    })
}

pub fn tabulate(rule: &Rule, game: &Game, a: u64, b: u64) -> Result<Table> {
    ensure!(
        a.max(b) <= MAX_NUMBER,
        "{rule} needs a table, and its limit is {MAX_NUMBER} for each number"
    );
    if let Game::Steps(steps) = game {
        ensure!(
            (a + 1) * (b + 1) * steps.len() as u64 <= MAX_STEPS,
            "the table would pass the limit of {MAX_STEPS} steps; use smaller numbers"
        );
    }
    Ok(Table::new(game, rule.play, a, b)?)
}

/// The formula, with Grundy values too if the pair is small.
struct Wythoff(Option<Table>);

impl Solver for Wythoff {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        self.0.as_ref()?.grundy(pair[0], pair[1])
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        wythoff::outcome(pair[0], pair[1])
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        Box::new(wythoff::winning_moves(pair[0], pair[1]).map(|(a, b)| vec![a, b]))
    }
}

impl Solver for Table {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        self.grundy(pair[0], pair[1])
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        self.outcome(pair[0], pair[1])
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        let moves = self.winning_moves(pair[0], pair[1]);
        Box::new(moves.map(|(a, b)| vec![a, b]))
    }
}
