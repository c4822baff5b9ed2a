//! Input that the statement rules out: `beyond/` has an answer all the same, and `refused/` none.
//!
//! The solution is built without optimisation, so that an overflow panics.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;

use super::{Findings, Grade, PATIENT};
use crate::judge::compare::{self, Comparison};
use crate::judge::{Judgement, Verdict};
use crate::problem::cases::{self, Case};
use crate::report;
use crate::run::{Ending, Program, Run};

/// The exit code of `common::judge` for bad input.
const BAD_INPUT: i32 = 2;

type Check = fn(&Program, &Case, Comparison) -> Result<()>;
const FOLDERS: [(&str, Check, &str); 2] = [
    ("beyond", answers, "answered"),
    ("refused", refuses, "refused with the expected error"),
];

pub fn has_cases(testdata: &Path) -> bool {
    FOLDERS.iter().any(|it| testdata.join(it.0).exists())
}

pub fn check(program: &Program, testdata: &Path, comparison: Comparison, findings: &mut Findings) {
    for (topic, check, done) in FOLDERS {
        let folder = testdata.join(topic);
        if folder.exists()
            && let Some(cases) =
                findings.attempt(topic, cases::find_with(&folder, &["in", "out", "err"]))
        {
            let passes = |case: &&Case| {
                let checked =
                    check(program, case, comparison).with_context(|| format!("`{}`", case.name));
                findings.attempt(topic, checked).is_some()
            };
            if cases.iter().filter(passes).count() == cases.len() {
                let inputs = report::counted(cases.len() as u64, "input");
                findings.add(Grade::Passed, topic, format!("{inputs} {done}"));
            }
        }
    }
}

fn answers(program: &Program, case: &Case, comparison: Comparison) -> Result<()> {
    let expected = case.expected()?;
    let run = program.run(&case.input, PATIENT)?;
    passes(&run, &expected, comparison)?;
    ensure!(
        run.stderr.is_empty(),
        "it also wrote {:?} on stderr",
        run.stderr.as_bstr()
    );
    Ok(())
}

fn refuses(program: &Program, case: &Case, comparison: Comparison) -> Result<()> {
    let path = case.input.with_extension("err");
    let start = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let start = compare::decode(start);
    let start = start.trim_ascii();
    ensure!(!start.is_empty(), "{} is empty", path.display());
    let answers = match case.output.exists() {
        true => case.expected()?,
        false => Vec::new(),
    };
    let mut run = program.run(&case.input, PATIENT)?;
    match run.ending {
        Ending::Success => bail!("the solution did not refuse it"),
        Ending::Failure(_, Some(BAD_INPUT)) => run.ending = Ending::Success,
        _ => {}
    }
    passes(&run, &answers, comparison).context("expected the earlier answers and exit code 2")?;
    ensure!(
        run.stderr.starts_with(start) && run.stderr.lines().count() == 1,
        "expected one line on stderr that starts with\n    {}\nand got\n    {}",
        start.as_bstr(),
        run.stderr.as_bstr()
    );
    Ok(())
}

fn passes(run: &Run, expected: &[u8], comparison: Comparison) -> Result<()> {
    let verdict = Verdict::comparing(run, expected, comparison);
    report::require_pass(&Judgement::new(verdict, run.clone(), PATIENT))
}
