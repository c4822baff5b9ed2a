//! Judges a program against a referee, and reduces an input that it fails.

pub mod keep;
mod schedule;
pub mod show;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use hdu_referee::{Answer, Client, Method};
use tempfile::TempDir;

pub use self::schedule::{InputSize, Schedule};
use crate::judge::{self, Judgement};
use crate::run::{Limits, Program};
use crate::verdict::Verdict;

pub const DEFAULT_SEED: u64 = 1;
/// Every try at a TLE takes a whole time limit or two.
const REDUCTION_TIME: Duration = Duration::from_secs(10);

/// One run of the program.
pub struct Trial {
    pub input: String,
    pub expected: String,
    pub method: Method,
    pub judgement: Judgement,
}

pub struct Reduced {
    pub trial: Trial,
    pub ran_out_of_time: bool,
}

pub struct Examiner<'a> {
    program: &'a Program,
    limits: Limits,
    /// Asked whether a difference matters. Our own solutions have none, and must match exactly.
    arbiter: Option<Client>,
    scratch: TempDir,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program, limits: Limits, arbiter: Option<Client>) -> Result<Self> {
        Ok(Self {
            program,
            limits,
            arbiter,
            scratch: tempfile::tempdir().context("cannot create a temporary folder")?,
        })
    }

    pub fn trial(&mut self, input: &str, answer: &Answer) -> Result<Trial> {
        let file = self.scratch.path().join("input");
        fs::write(&file, input).context("cannot write a temporary file")?;
        let mut judgement =
            judge::input(self.program, &file, answer.output.as_bytes(), self.limits)?;
        if let (Some(arbiter), Verdict::WrongAnswer(_)) = (&mut self.arbiter, &judgement.verdict) {
            let reason = arbiter.tolerates(input, &judgement.output);
            if let Some(reason) = reason.map_err(referee_failed)? {
                judgement.verdict = Verdict::Tolerated(reason);
            }
        }
        Ok(Trial {
            input: input.to_owned(),
            expected: answer.output.clone(),
            method: answer.method,
            judgement,
        })
    }

    /// The smallest input found that gets the same verdict, so that one fault is not traded for
    /// another. The result is a run that really happened, even if the program is erratic.
    pub fn reduce(&mut self, referee: &mut Client, failure: Trial) -> Result<Reduced> {
        let (original, code) = (failure.input.clone(), failure.judgement.verdict.code());
        let (mut smallest, mut trouble, mut ran_out_of_time) = (failure, None, false);
        let started = Instant::now();
        let mut still_fails = |input: &str, answer: &Answer| {
            ran_out_of_time |= started.elapsed() > REDUCTION_TIME;
            if ran_out_of_time || trouble.is_some() {
                return false;
            }
            match self.trial(input, answer) {
                Ok(trial) if trial.judgement.verdict.code() == code => {
                    smallest = trial;
                    return true;
                }
                Ok(_) => {}
                Err(error) => trouble = Some(error),
            }
            false
        };
        let reduced = referee.reduce(&original, &mut still_fails);
        // The failure in hand is worth more than the reason why it is no smaller.
        if let Some(error) = trouble.or(reduced.err().map(referee_failed)) {
            writeln!(io::stderr(), "warning: reduction stopped early: {error:#}")?;
        }
        Ok(Reduced {
            trial: smallest,
            ran_out_of_time,
        })
    }
}

pub fn start(referee: &Path) -> Result<Client> {
    Client::start(referee).map_err(referee_failed)
}

/// Not a context: a broken pipe to the referee would then be taken for a closed stdout.
pub fn referee_failed(error: io::Error) -> anyhow::Error {
    anyhow!("the referee failed: {error}")
}
