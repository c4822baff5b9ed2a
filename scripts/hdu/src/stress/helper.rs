//! The programs that give inputs and answers. Their failures are errors, never verdicts.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bstr::ByteSlice;
use tempfile::TempDir;

use super::trial::{Expected, Source};
use crate::build::{self, Solution};
use crate::judge::{Judgement, Verdict};
use crate::report;
use crate::run::{Ending, Limit, Limits, Program, Run};

/// A helper gets this many of the solution's time limits, and at least `LEAST_TIME`.
const TIME_LIMITS: u32 = 10;
const LEAST_TIME: Duration = Duration::from_secs(5);
const LEAST_MEMORY_KIB: u64 = 2 << 20;
/// On so many inputs in a row, no right answer is empty.
const INPUTS_TO_ANSWER: u64 = 20;
const OUTPUT_BYTES: u64 = 256 << 20;

pub struct Helper {
    /// Its role and its file, as in "the generator gen.py".
    pub name: String,
    program: Program,
    _built: Option<Solution>,
    source: Source,
    /// Whether any of its answers has come from its input.
    has_answered: Cell<bool>,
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
            build::prepare_helper(file).with_context(|| format!("cannot use the {role}"))?;
        let built = built.map_err(|error| anyhow!("{name} does not compile: {}", error.0))?;
        Self::new(
            name,
            built.program.clone(),
            Some(built),
            Source::Brute,
            limits,
        )
    }

    pub fn of_package(program: Program, limits: Limits) -> Result<Self> {
        Self::new("it".into(), program, None, Source::Package, limits)
    }

    fn new(
        name: String,
        program: Program,
        _built: Option<Solution>,
        source: Source,
        limits: Limits,
    ) -> Result<Self> {
        let time = LEAST_TIME.max(TIME_LIMITS * limits.time);
        let mut limits = Limits::new(time, LEAST_MEMORY_KIB.max(limits.memory_kib));
        limits.output_bytes = OUTPUT_BYTES;
        let scratch = crate::run::scratch::folder()?;
        Ok(Self {
            name,
            program,
            _built,
            source,
            has_answered: Cell::new(false),
            limits,
            scratch,
        })
    }

    /// What a generator prints for `seed`, with plain line breaks.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        let mut program = self.program.clone().here();
        program.arguments.push(seed.to_string().into());
        let printed = self.run(&program, self.limits.time, b"")?;
        let input = printed
            .map_err(|it| self.blame(&format!("seed {seed}"), it))?
            .stdout;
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
        let run = match self.run(&self.program, time, input)? {
            Ok(run) => run,
            Err(unfinished) => return Ok(Err(unfinished)),
        };
        if !self.has_answered.get() && !run.stdout.trim_ascii().is_empty() {
            // A program that maps or reopens its stdin seems not to read it, but needs it all the same.
            let without_input = || self.run(&self.program, time, b"");
            let needs_input =
                run.has_read || !without_input()?.is_ok_and(|it| it.stdout == run.stdout);
            self.has_answered.set(needs_input);
        }
        let (output, source) = (run.stdout, self.source);
        Ok(Ok(Expected { output, source }))
    }

    /// Refuses a brute force that would agree with any solution that has the same slip, such as a
    /// `freopen`. Until it has given one real answer, it is tried on what `input` makes of each step.
    pub fn require_answers(&self, mut input: impl FnMut(u64) -> Result<Vec<u8>>) -> Result<()> {
        let mut fault = "prints nothing";
        for step in 0..INPUTS_TO_ANSWER {
            if self.has_answered.get() {
                return Ok(());
            }
            let answer = self.answer_within(self.limits.time, &input(step)?)?;
            if answer.is_ok_and(|it| !it.output.trim_ascii().is_empty()) {
                fault = "reads none of its input";
            }
        }
        ensure!(
            self.has_answered.get(),
            "{} {fault}. It must read standard input and write standard output: \
             remove any `freopen`, or put it under `#ifndef ONLINE_JUDGE`",
            self.name
        );
        Ok(())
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
    ) -> Result<Result<Run, Unfinished>> {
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
        let summary = match run.ending {
            Ending::Success => return Ok(Ok(run)),
            Ending::Failure(..) => None,
            Ending::Exceeded(Limit::CpuTime | Limit::WallTime) => Some("it timed out"),
            Ending::Exceeded(Limit::Memory) => Some("it took too much memory"),
            Ending::Exceeded(Limit::Output) => Some("it printed too much"),
        };
        let verdict = Verdict::of(&run, b"");
        let was_too_costly = matches!(verdict.code(), "TLE" | "MLE");
        let details = report::details(&Judgement::new(verdict, run, limits));
        let details = summary
            .map(String::from)
            .into_iter()
            .chain(details)
            .collect();
        Ok(Err(Unfinished {
            was_too_costly,
            details,
        }))
    }
}
