//! The user's generator and brute force. Their failures are errors, never verdicts.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bstr::ByteSlice;
use tempfile::TempDir;

use super::trial::{Expected, Source};
use crate::judge::Judgement;
use crate::report;
use crate::run::{Ending, Limit, Limits, Program};
use crate::solution::{self, Solution};
use crate::verdict::Verdict;

/// A helper gets this many of the solution's time limits, and at least `LEAST_TIME`.
const TIME_LIMITS: u32 = 10;
const LEAST_TIME: Duration = Duration::from_secs(5);
const LEAST_MEMORY_KIB: u64 = 2 << 20;
const OUTPUT_BYTES: u64 = 256 << 20;

pub struct Helper {
    /// Its role and its file, as in "the generator gen.py".
    pub name: String,
    built: Solution,
    pub limits: Limits,
    scratch: TempDir,
}

/// Why a helper did not finish.
pub struct Unfinished {
    /// It ran out of time or memory.
    pub was_too_costly: bool,
    details: Vec<String>,
}

impl Helper {
    /// `limits` are the solution's.
    pub fn prepare(role: &str, file: &Path, limits: Limits) -> Result<Self> {
        let name = format!("the {role} {}", file.display());
        let built =
            solution::prepare(file, false).with_context(|| format!("cannot use the {role}"))?;
        let built = built.map_err(|error| anyhow!("{name} does not compile: {}", error.0))?;
        let time = LEAST_TIME.max(TIME_LIMITS * limits.time);
        let mut limits = Limits::new(time, LEAST_MEMORY_KIB.max(limits.memory_kib));
        limits.output_bytes = OUTPUT_BYTES;
        let scratch = crate::scratch::folder()?;
        Ok(Self {
            name,
            built,
            limits,
            scratch,
        })
    }

    /// What a generator prints for `seed`, with plain line breaks.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        let mut program = self.built.program.clone();
        program.arguments.push(seed.to_string().into());
        let printed = self.run(&program, self.limits.time, b"")?;
        let input = printed.map_err(|it| self.blame(&format!("seed {seed}"), it))?;
        ensure!(
            !input.trim_ascii().is_empty(),
            "{} printed nothing for seed {seed}; it must write the input to standard output",
            self.name
        );
        Ok(input.replace("\r\n", "\n"))
    }

    /// A brute force's answer to the input that `place` names.
    pub fn answer(&self, input: &[u8], place: &str) -> Result<Expected> {
        let answer = self.answer_within(self.limits.time, input)?;
        answer.map_err(|it| self.blame(place, it))
    }

    pub fn answer_within(
        &self,
        time: Duration,
        input: &[u8],
    ) -> Result<Result<Expected, Unfinished>> {
        let printed = self.run(&self.built.program, time, input)?;
        let source = Source::Brute;
        Ok(printed.map(|output| Expected { output, source }))
    }

    pub fn blame(&self, place: &str, unfinished: Unfinished) -> anyhow::Error {
        let (name, details) = (&self.name, unfinished.details.join("\n    "));
        anyhow!("{name} failed on {place}: {details}")
    }

    fn run(
        &self,
        program: &Program,
        time: Duration,
        input: &[u8],
    ) -> Result<Result<Vec<u8>, Unfinished>> {
        let file = self.scratch.path().join("input");
        fs::write(&file, input).context("cannot write a temporary file")?;
        let limits = program.allowed(Limits {
            time,
            stops_on_time: true,
            ..self.limits
        });
        let run = program
            .run(&file, limits)
            .with_context(|| format!("cannot run {}", self.name))?;
        let (verdict, summary) = match run.ending {
            Ending::Success => return Ok(Ok(run.stdout)),
            Ending::Failure(status, _) => (
                Verdict::RuntimeError {
                    status,
                    stderr: run.stderr,
                },
                None,
            ),
            Ending::Exceeded(limit) => {
                let summary = match limit {
                    Limit::CpuTime | Limit::WallTime => "it timed out",
                    Limit::Memory => "it took too much memory",
                    Limit::Output => "it printed too much",
                };
                (Verdict::LimitExceeded(limit), Some(summary.to_owned()))
            }
        };
        let was_too_costly = matches!(verdict.code(), "TLE" | "MLE");
        let details = report::details(&Judgement {
            verdict,
            usage: run.usage,
            limits,
            output: Vec::new(),
            warnings: Vec::new(),
        });
        let details = summary.into_iter().chain(details).collect();
        Ok(Err(Unfinished {
            was_too_costly,
            details,
        }))
    }
}
