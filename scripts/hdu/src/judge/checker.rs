//! A user's program that judges outputs, called as testlib's checkers are.

use std::path::{self, Path};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow};
use bstr::ByteSlice;

use crate::build::{self, Solution};
use crate::judge::{Verdict, compare, diff};
use crate::run::{Ending, Limit, Limits, Run, scratch};

/// A checker gets this many times the solution's time limit.
const TIME_FACTOR: u32 = 10;
const MEMORY_KIB: u64 = 2 << 20;
/// Python and Java exit with 1 when they crash, which must not be read as WA.
const CRASH_SIGNS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

pub struct Checker {
    name: String,
    build: Solution,
}

/// The context of an error that is the checker's fault, and says nothing about the solution.
#[derive(Debug)]
pub struct CheckerFailed(String);

impl Checker {
    pub fn prepare(file: &Path) -> Result<Self> {
        let name = file.display().to_string();
        let build = build(file).context(CheckerFailed(name.clone()))?;
        Ok(Self { name, build })
    }

    /// `limits` are the solution's.
    pub fn judge(
        &self,
        input: &Path,
        output: &[u8],
        answer: &[u8],
        limits: Limits,
    ) -> Result<Verdict> {
        let input = fs::read(input).with_context(|| format!("cannot read {}", input.display()))?;
        let input = compare::decode(input);
        let mut program = self.build.program.clone().here();
        let folder = scratch::folder()?;
        let place = |name| path::absolute(folder.path().join(name));
        for (name, text) in [("input", &*input), ("output", output), ("answer", answer)] {
            // On Unix a checker would see the CR, which counts for nothing in any comparison.
            fs::write(place(name)?, text.replace("\r\n", "\n"))
                .context("cannot write a temporary file")?;
            program.arguments.push(place(name)?.into());
        }
        let limits = program.allowed(Limits::new(limits.time * TIME_FACTOR, MEMORY_KIB));
        let run = program.run(&place("input")?, limits);
        run.and_then(|run| verdict(&run, limits))
            .with_context(|| CheckerFailed(self.name.clone()))
    }
}

/// testlib.h is modern C++, and what makes an old solution compile could break it.
fn build(file: &Path) -> Result<Solution> {
    let is_cpp = file.is_file() && build::is_cpp(file);
    let plain_error = match is_cpp.then(|| build::cpp_as_written(file)).transpose()? {
        Some(Ok(checker)) => return Ok(checker),
        other => other.and_then(Result::err),
    };
    build::prepare_helper(file)?.map_err(|error| anyhow!(plain_error.unwrap_or(error).0))
}

fn verdict(run: &Run, limits: Limits) -> Result<Verdict> {
    let said = match run.stderr.trim_ascii() {
        [] => run.stdout.trim_ascii(),
        stderr => stderr,
    };
    let message = diff::last_lines(said);
    let has_crashed = CRASH_SIGNS.iter().any(|it| said.contains_str(it));
    let outcome = match &run.ending {
        Ending::Failure(..) if has_crashed => Err("it crashed".into()),
        // testlib's exit code for a partial score is the score itself.
        Ending::Success | Ending::Failure(_, Some(_)) if said.starts_with(b"partially correct") => {
            Ok("WA")
        }
        Ending::Success => Ok("AC"),
        // 7 gives points, which is no pass.
        Ending::Failure(_, Some(1 | 7)) => Ok("WA"),
        // 4 is for text after the answer, and 8 for an output that ends early.
        Ending::Failure(_, Some(2 | 4 | 8)) => Ok("PE"),
        Ending::Failure(status, _) => Err(status.clone()),
        Ending::Exceeded(Limit::CpuTime | Limit::WallTime) => Err(format!(
            "it did not finish in {} ms",
            limits.time.as_millis()
        )),
        Ending::Exceeded(Limit::Memory) => Err(format!("it used over {} KiB", limits.memory_kib)),
        Ending::Exceeded(Limit::Output) => Err("it wrote too much".into()),
    };
    match outcome {
        Ok(code) => Ok(Verdict::Checked { code, message }),
        Err(cause) => Err(anyhow!([vec![cause], message].concat().join("\n    "))),
    }
}

impl fmt::Display for CheckerFailed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the checker {} failed", self.0)
    }
}
