//! Judges a program against a referee, and reduces an input that it fails.

pub mod keep;
mod schedule;
pub mod show;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use hdu_referee::{Answer, Client};
use tempfile::TempDir;

pub use self::schedule::{InputSize, Schedule};
use crate::judge::{self, Judgement};
use crate::run::Program;
use crate::standard::Standard;
use crate::verdict::Verdict;

pub const DEFAULT_SEED: u64 = 1;
/// Every try at a TLE takes a whole time limit or two.
const REDUCTION_TIME: Duration = Duration::from_secs(10);

/// One run of the program.
pub struct Trial {
    pub input: String,
    /// `None` if the referee has no answer, and only a crash or a limit can fail the run.
    pub answer: Option<Answer>,
    pub judgement: Judgement,
}

pub struct Reduced {
    pub trial: Trial,
    pub ran_out_of_time: bool,
}

pub struct Examiner<'a> {
    program: &'a Program,
    standard: Standard,
    /// Asked whether a difference matters. Our own solutions have none, and must match exactly.
    arbiter: Option<Client>,
    scratch: TempDir,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program, standard: Standard, arbiter: Option<Client>) -> Result<Self> {
        Ok(Self {
            program,
            standard,
            arbiter,
            scratch: crate::scratch::folder()?,
        })
    }

    /// Where the referee cannot answer every case, compares those that it can, and then runs the
    /// whole input without an answer.
    pub fn examine(&mut self, referee: &mut Client, input: &str) -> Result<Trial> {
        let error = match referee.answer(input) {
            Ok(answer) => return self.trial(input, Some(answer)),
            Err(error) => referee_failed(error),
        };
        let part = referee.answerable(input).map_err(referee_failed)?;
        ensure!(part != input, error);
        if !part.is_empty() {
            let trial = self.examine(referee, &part)?;
            if !trial.judgement.verdict.is_accepted() {
                return Ok(trial);
            }
        }
        self.trial(input, None)
    }

    fn trial(&mut self, input: &str, answer: Option<Answer>) -> Result<Trial> {
        let file = self.scratch.path().join("input");
        fs::write(&file, input).context("cannot write a temporary file")?;
        let expected = answer.as_ref().map_or("", |it| &it.output);
        let mut judgement = judge::input(self.program, &file, expected.as_bytes(), &self.standard)?;
        match (&judgement.verdict, &answer, &mut self.arbiter) {
            (Verdict::WrongAnswer(_) | Verdict::PresentationError(_), None, _) => {
                judgement.verdict = Verdict::Accepted;
            }
            (Verdict::WrongAnswer(_), _, Some(arbiter)) => {
                let reason = arbiter.tolerates(input, &judgement.output);
                if let Some(reason) = reason.map_err(referee_failed)? {
                    judgement.verdict = Verdict::Tolerated(reason);
                }
            }
            _ => {}
        }
        let input = input.to_owned();
        Ok(Trial {
            input,
            answer,
            judgement,
        })
    }

    /// The smallest input found that gets the same verdict, so that one fault is not traded for
    /// another. The result is a run that really happened, even if the program is erratic.
    pub fn reduce(&mut self, referee: &mut Client, failure: Trial) -> Result<Reduced> {
        let (original, code) = (failure.input.clone(), failure.judgement.verdict.code());
        let is_answered = failure.answer.is_some();
        let (mut smallest, mut trouble, mut ran_out_of_time) = (failure, None, false);
        let started = Instant::now();
        let mut still_fails = |input: &str, answer: Option<Answer>| {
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
        let reduced = match is_answered {
            true => referee.reduce(&original, &mut |input, it| {
                still_fails(input, Some(it.clone()))
            }),
            false => referee.reduce_unanswered(&original, &mut |input| still_fails(input, None)),
        };
        // The failure in hand is worth more than the reason why it is no smaller.
        if let Some(error) = trouble.or(reduced.err().map(referee_failed)) {
            writeln!(io::stderr(), "warning: reduction stopped early: {error:#}")?;
        }
        // What is left may be small enough to answer.
        smallest.answer = smallest
            .answer
            .or_else(|| referee.answer(&smallest.input).ok());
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
