//! A misère search over whole positions, which are lists of any length.

use anyhow::{Error, Result, ensure};
use common::dense::Search;
use common::{Outcome, Play};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::rule::written::PastLimit;

const MAX_POSITIONS: usize = 1_000_000;
const MAX_NUMBERS: usize = 16_000_000;

/// Takes the position that a move leaves.
pub type Add<'a> = &'a mut dyn FnMut(&[u64]) -> Result<()>;

pub struct Whole {
    search: Search,
    met: Met,
}

#[derive(Default)]
struct Met {
    positions: IndexSet<Box<[u64]>, FxBuildHasher>,
    numbers: usize,
}

/// What it costs to look a position up, in simple moves.
pub fn steps_to_find(position: &[u64]) -> u64 {
    12 + position.len() as u64
}

/// Says why a limit is met at numbers that are easy under normal play.
pub fn explain(error: Error) -> Error {
    error.context(
        "misère play of this game needs whole positions, since Grundy values do not decide it",
    )
}

impl Whole {
    pub fn new() -> Self {
        Self {
            search: Search::new(Play::Misere),
            met: Met::default(),
        }
    }

    pub fn solve(
        &mut self,
        start: &[u64],
        mut list: impl FnMut(&[u64], Add) -> Result<()>,
    ) -> Result<()> {
        let Self { search, met } = self;
        search.solve(met.number(start)?, |number, moves| {
            let position = met.positions[number as usize].clone();
            list(&position, &mut |left| {
                met.number(left).map(|left| moves.add([left]))
            })
        })
    }

    pub fn outcome(&self, position: &[u64]) -> Outcome {
        let number = self.met.positions.get_index_of(position);
        let outcome = number.and_then(|number| self.search.outcome(number as u32));
        outcome.expect("play reaches only solved positions")
    }
}

impl Met {
    fn number(&mut self, position: &[u64]) -> Result<u32> {
        if let Some(number) = self.positions.get_index_of(position) {
            return Ok(number as u32);
        }
        self.numbers += position.len();
        ensure!(
            self.positions.len() < MAX_POSITIONS && self.numbers <= MAX_NUMBERS,
            PastLimit(format!(
                "the search would pass the limit of {MAX_POSITIONS} positions with {MAX_NUMBERS} parts in all"
            ))
        );
        Ok(self.positions.insert_full(position.into()).0 as u32)
    }
}
