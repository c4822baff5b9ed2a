//! Judges a program on test data. Nothing here prints.

use std::fs;
use std::path::Path;

use anyhow::Result;
use hdu_referee::Client;

use crate::cases::Case;
use crate::compare;
use crate::run::{Ending, Limits, Program, Run, Usage};
use crate::standard::Standard;
use crate::verdict::Verdict;

pub struct CaseResult {
    pub name: String,
    /// An error if the case could not be run, as when one of its files is missing.
    pub judgement: Result<Judgement>,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    pub limits: Limits,
    /// What the program wrote, unless that is just what was expected.
    pub output: Vec<u8>,
    /// What else the user should know of the run.
    pub warnings: Vec<String>,
}

/// Judges `program` on one input file. A checker's own failure is an error.
pub fn input(
    program: &Program,
    file: &Path,
    expected: &[u8],
    standard: &Standard,
) -> Result<Judgement> {
    let limits = program
        .allowed(standard.limits)
        .with_room_for(expected.len() as u64);
    finished(program.run(file, limits)?, limits, file, expected, standard)
}

/// Judges a run that was made on `file` under `limits`.
pub fn finished(
    run: Run,
    limits: Limits,
    file: &Path,
    expected: &[u8],
    standard: &Standard,
) -> Result<Judgement> {
    let verdict = match (&standard.checker, &run.ending) {
        (Some(checker), Ending::Success) => {
            checker.judge(file, &run.stdout, expected, standard.limits)?
        }
        _ => Verdict::comparing(&run, expected, standard.comparison),
    };
    Ok(Judgement {
        output: if verdict.is_accepted() {
            Vec::new()
        } else {
            run.stdout
        },
        verdict,
        usage: run.usage,
        limits,
        warnings: run.warnings,
    })
}

/// Why the statement allows this output too. The referee has no say where the `.out` disputes it.
pub fn excuse(referee: &mut Client, case: &Case, judgement: &Judgement) -> Result<Option<String>> {
    let input = String::from_utf8(compare::decode(fs::read(&case.input)?))?;
    let expected = case.expected()?;
    let answer = referee.answer(&input)?;
    if compare::outputs(&expected, answer.output.as_bytes()).is_some() {
        return Ok(None);
    }
    Ok(referee.tolerates(&input, &judgement.output)?)
}
