//! Searches the referee's inputs, size by size.
//!
//! Where the statement gives no count of cases, only a modest number of them can exceed a limit.

use std::time::{Duration, Instant};

use anyhow::Result;
use bstr::ByteSlice;
use hdu_referee::Client;

use super::examiner::{Examiner, referee_failed};
use super::helper::Helper;
use super::log::{Failure, Log};
use super::schedule::InputSize::{self, Edge, Max, Modest, Small};
use super::schedule::Schedule;
use super::stand_in::StandIn;
use super::trial::{Source, Trial};
use crate::run::Limits;

/// What `max` gets beyond the limits, so that its answers can be checked.
const SPARE_TIME_LIMITS: u32 = 2;
const MOST_SPARE_TIME: Duration = Duration::from_secs(2);
const SPARE_MEMORY_KIB: u64 = 1 << 20;
/// After this long, no more parts of one input are tried.
const PARTS_TIME: Duration = Duration::from_secs(3);

pub struct Search<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    referee: Client,
    stand_in: Option<StandIn<'a>>,
    log: &'a mut Log,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        examiner: &'a mut Examiner<'b>,
        referee: Client,
        brute: Option<&'a Helper>,
        log: &'a mut Log,
    ) -> Self {
        Self {
            examiner,
            referee,
            stand_in: brute.map(StandIn::new),
            log,
        }
    }

    pub fn run(
        mut self,
        first_seed: u64,
        only: Option<InputSize>,
        budget: Duration,
    ) -> Result<Option<Failure>> {
        let count_is_stated = self.referee.count_is_stated().map_err(referee_failed)?;
        let sizes = match only {
            Some(size) => vec![size],
            None if count_is_stated => vec![Small, Edge, Max],
            None => vec![Small, Edge, Modest, Max],
        };
        let mut schedule = Schedule::new(first_seed, sizes, budget);
        let limits = self.examiner.standard.limits;
        while let Some(turn @ (size, seed)) = schedule.next() {
            let started = Instant::now();
            let input = size
                .generate(&mut self.referee, seed)
                .map_err(referee_failed)?;
            self.log.begin((Some(size), seed), input.as_bytes());
            let is_excessive = size == Max && !count_is_stated;
            self.examiner.standard.limits = if is_excessive {
                relaxed(limits)
            } else {
                limits
            };

            let mut trial = self.examine(turn, &input)?;
            if trial.exceeds_a_limit() && !count_is_stated {
                trial = match size {
                    Max => self.as_far_as_it_got(turn, trial)?,
                    _ => self.in_parts(turn, &input, trial)?,
                };
            }
            self.log.at_hand = None;
            if let Some(stand_in) = &self.stand_in
                && trial.source() == Some(Source::Brute)
            {
                let mut small = |step| {
                    Small
                        .generate(&mut self.referee, step)
                        .map(String::into_bytes)
                };
                stand_in
                    .brute
                    .require_answers(|step| small(step).map_err(referee_failed))?;
            }
            if trial.fails() && !(is_excessive && trial.exceeds_a_limit()) {
                return self.reduce(turn, input.len(), trial).map(Some);
            }
            schedule.record(size, started.elapsed());
            if is_excessive && let Some(excess) = excess(&trial, self.examiner.allowed(limits)) {
                self.log.closing_note = Some(format!(
                    "Nothing is wrong: a max input {excess}, but the statement gives no count of cases, \
                     so only smaller inputs are held to the limits."
                ));
                schedule.retire_max();
            }
            self.log.record(&trial, (Some(size), seed))?;
        }
        self.log.passed(first_seed, self.examiner)?;
        Ok(None)
    }

    fn examine(&mut self, turn: (InputSize, u64), input: &str) -> Result<Trial> {
        match &mut self.stand_in {
            Some(it) => it.examine(self.examiner, &mut self.referee, self.log, turn, input),
            None => self.examiner.examine(&mut self.referee, input),
        }
    }

    /// The first modest part of `input` that fails, or else the last that was tried.
    fn in_parts(&mut self, turn: (InputSize, u64), input: &str, mut trial: Trial) -> Result<Trial> {
        let parts = self.referee.modest_parts(input).map_err(referee_failed)?;
        if parts.len() > 1 {
            let started = Instant::now();
            for part in parts {
                trial = self.examine(turn, &part)?;
                if trial.fails() || started.elapsed() > PARTS_TIME {
                    break;
                }
            }
        }
        Ok(trial)
    }

    /// A run that was stopped may have gone wrong before: then the cases up to there are judged.
    fn as_far_as_it_got(&mut self, turn: (InputSize, u64), stopped: Trial) -> Result<Trial> {
        let output = &stopped.judgement.output;
        // The last line may be cut short.
        let whole_lines = &output[..output.rfind_byte(b'\n').unwrap_or(0)];
        let mut lines = whole_lines.lines().zip(stopped.expected().lines());
        let Some(line) = lines.position(|(got, expected)| got != expected) else {
            return Ok(stopped);
        };
        // A case prints a line or more, so these include the one in doubt.
        let start = self
            .referee
            .first_cases(&stopped.input.to_str_lossy(), line + 1);
        let trial = self.examine(turn, &start.map_err(referee_failed)?)?;
        Ok(if trial.fails() { trial } else { stopped })
    }

    fn reduce(
        mut self,
        (size, seed): (InputSize, u64),
        bytes: usize,
        trial: Trial,
    ) -> Result<Failure> {
        let code = trial.judgement.verdict.code();
        self.log.status(&format!("{code}: reducing the input"));
        let brute = self.stand_in.map(|it| it.brute);
        let reduced = self.examiner.reduce_with(&mut self.referee, brute, trial)?;
        Ok(Failure {
            history: reduced.history(bytes),
            trial: reduced.trial,
            size: Some(size),
            seed,
            is_repeatable: true,
        })
    }
}

fn relaxed(mut limits: Limits) -> Limits {
    limits.time += MOST_SPARE_TIME.min(SPARE_TIME_LIMITS * limits.time);
    limits.memory_kib += SPARE_MEMORY_KIB;
    limits
}

/// How a run under relaxed limits went beyond the real ones, if it did.
fn excess(trial: &Trial, limits: Limits) -> Option<String> {
    let usage = &trial.judgement.usage;
    let time = usage.cpu_time.as_millis();
    if trial.exceeds_a_limit() {
        let code = trial.judgement.verdict.code();
        Some(format!("was stopped with {code} after {time} ms"))
    } else if usage.cpu_time > limits.time {
        Some(format!("took {time} ms"))
    } else if usage.wall_time > 2 * limits.time {
        Some(format!(
            "took {} ms on the clock",
            usage.wall_time.as_millis()
        ))
    } else {
        let peak = usage.peak_kib.filter(|it| *it > limits.memory_kib)?;
        Some(format!("took {peak} KiB"))
    }
}
