//! Has the referee offer smaller forms of a failing input, and keeps the last that fails.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use bstr::ByteSlice;
use hdu_referee::{Answer, Client};

use super::examiner::{Examiner, referee_failed};
use super::helper::Helper;
use super::trial::{Source, Trial};

const TIME: Duration = Duration::from_secs(10);
/// Every try at a TLE would take a whole time limit. So the search is made under a fraction of
/// the limit, and what it finds is then confirmed. Each of the two steps gets this long.
const TIME_FOR_TLE: Duration = Duration::from_secs(1);
const FRACTION_FOR_TLE: u32 = 10;
/// The smaller form of an input that a brute force finished seldom takes longer than this.
const BRUTE_TIME: Duration = Duration::from_secs(2);

pub struct Reduced {
    pub trial: Trial,
    pub ran_out_of_time: bool,
}

impl Examiner<'_> {
    /// The smallest input found that gets the same verdict, so that one fault is not traded for
    /// another. The result is a run that really happened, even if the program is erratic.
    pub fn reduce(&mut self, referee: &mut Client, failure: Trial) -> Result<Reduced> {
        self.reduce_with(referee, None, failure)
    }

    /// `brute` answers the smaller inputs if it answered the failure.
    pub(super) fn reduce_with(
        &mut self,
        referee: &mut Client,
        brute: Option<&Helper>,
        failure: Trial,
    ) -> Result<Reduced> {
        let (code, source) = (failure.judgement.verdict.code(), failure.source());
        let helper = match source {
            Some(Source::Brute) => brute,
            Some(Source::Package) => self.package.and_then(|it| it.helper(referee)),
            _ => None,
        };
        let is_answered = matches!(source, Some(Source::Referee(_)));
        let (is_slow, mut limits, mut time) = (failure.is_too_slow(), self.standard.limits, TIME);
        if is_slow {
            (limits.time, time) = (limits.time / FRACTION_FOR_TLE, TIME_FOR_TLE);
        }
        let mut attempt = |input: &[u8], answer: &Answer| -> Result<Option<Trial>> {
            let answer = match helper
                .map(|it| it.answer_within(BRUTE_TIME, input))
                .transpose()?
            {
                Some(Ok(answer)) => Some(answer),
                Some(Err(_)) => return Ok(None),
                None => is_answered.then(|| answer.clone().into()),
            };
            let trial = match is_slow {
                // Only the time matters yet, and a checker would be hurried too.
                true => Trial {
                    answer,
                    ..self.trial_within(limits, input, None)?
                },
                false => self.trial(input, answer)?,
            };
            let is_alike = trial.judgement.verdict.code() == code;
            Ok(is_alike.then_some(trial))
        };
        let (mut found, mut trouble, mut started) = (Vec::new(), None, None);
        let mut still_fails = |input: &str, answer: &Answer| {
            if started.get_or_insert_with(Instant::now).elapsed() > time {
                return None;
            }
            let trial = attempt(input.as_bytes(), answer);
            let Some(trial) = trial.map_err(|error| trouble = Some(error)).ok()? else {
                return Some(false);
            };
            if !is_slow {
                found.clear();
            }
            found.push(trial);
            Some(true)
        };
        let reduced = referee.reduce(&failure.input.to_str_lossy(), is_answered, &mut still_fails);
        let ran_out_of_time = matches!(reduced, Ok(None)) && trouble.is_none();
        // The failure in hand is worth more than the reason why it is no smaller.
        if let Some(error) = trouble.or(reduced.err().map(referee_failed)) {
            writeln!(io::stderr(), "warning: reduction stopped early: {error:#}")?;
        }
        let smallest = if is_slow {
            self.still_too_slow(found)?
        } else {
            found.pop()
        };
        let mut trial = smallest.unwrap_or(failure);
        // What is left may be small enough for the search, which is the better source.
        if matches!(source, None | Some(Source::Package))
            && let Ok(answer) = referee.answer(&trial.input.to_str_lossy())
            && (source.is_none() || answer.output.as_bytes() == trial.expected())
        {
            trial.answer = Some(answer.into());
        }
        Ok(Reduced {
            trial,
            ran_out_of_time,
        })
    }

    /// The last of `suspects` that is too slow under the real limit.
    fn still_too_slow(&mut self, mut suspects: Vec<Trial>) -> Result<Option<Trial>> {
        let started = Instant::now();
        while let Some(suspect) = suspects.pop() {
            let trial = self.trial(&suspect.input, suspect.answer)?;
            if trial.is_too_slow() {
                return Ok(Some(trial));
            }
            if started.elapsed() > TIME_FOR_TLE {
                // One more try, with the likeliest.
                suspects.truncate(1);
            }
        }
        Ok(None)
    }
}

impl Reduced {
    /// What became of an input of `before` bytes, as a line.
    pub(super) fn history(&self, before: usize) -> String {
        let after = self.trial.input.len();
        let cut_short = if self.ran_out_of_time {
            " in the time allowed"
        } else {
            ""
        };
        match after < before {
            true => format!("Reduced from {before} to {after} bytes{cut_short}.\n"),
            false => format!("Not reduced below its {before} bytes{cut_short}.\n"),
        }
    }
}
