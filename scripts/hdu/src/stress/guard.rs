//! A second build of a C or C++ solution, which stops at a bad index or pointer.
//!
//! Such a fault often gives the right answer here and a wrong one on the judge.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::{Judgement, Verdict};
use crate::run::{self, Ending, Limits, Program};

/// It sees this many inputs whatever they cost, and then gets a third of the time.
const OPENING_INPUTS: u64 = 8;
const MOST_TIME: Duration = Duration::from_secs(3);

pub struct Guard<'a> {
    program: &'a Program,
    started: Instant,
    spent: Duration,
    runs: u64,
    /// How many inputs it ran to their end.
    pub finished: u64,
    /// From then on it sees every input, so that the failure can be reduced.
    pub has_struck: bool,
}

impl<'a> Guard<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            started: Instant::now(),
            spent: Duration::ZERO,
            runs: 0,
            finished: 0,
            has_struck: false,
        }
    }

    pub fn is_due(&self) -> bool {
        self.has_struck || self.runs < OPENING_INPUTS || self.spent <= self.started.elapsed() / 3
    }

    /// The failure, if it is a bad index or pointer. Nothing else that this build does counts.
    pub fn check(&mut self, input: &Path, limits: Limits) -> Result<Option<Judgement>> {
        let (started, mut limits) = (Instant::now(), self.program.allowed(limits));
        limits.time = limits.time.min(MOST_TIME);
        let run = self.program.run(input, limits)?;
        (self.spent, self.runs) = (self.spent + started.elapsed(), self.runs + 1);
        self.finished += u64::from(matches!(run.ending, Ending::Success));
        let is_bad = run::found_bad_access(&run);
        self.has_struck |= is_bad;
        Ok(is_bad.then(|| Judgement::new(Verdict::of(&run, b""), run, limits)))
    }
}
