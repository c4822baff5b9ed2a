//! Judges a program on test data.

use std::fs;
use std::path::Path;

use anyhow::Result;
use hdu_referee::Client;

use crate::judge::{Standard, Verdict, compare};
use crate::problem::cases::Case;
use crate::run::{Ending, Limits, Program, Run, Usage};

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
    pub stderr: Vec<u8>,
    /// What else the user should know of the run.
    pub warnings: Vec<String>,
    /// What is known of how the judge treats such a difference.
    pub advice: Option<&'static str>,
}

impl Judgement {
    pub fn new(verdict: Verdict, run: Run, limits: Limits) -> Self {
        Self {
            output: if verdict.is_accepted() {
                Vec::new()
            } else {
                run.stdout
            },
            verdict,
            usage: run.usage,
            limits,
            stderr: run.stderr,
            warnings: run.warnings,
            advice: None,
        }
    }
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
    let mut notes = standard.judge.on_white_space.iter();
    let advice = match &verdict {
        Verdict::PresentationError(diff) => notes.find(|it| it.0 == diff.kind).map(|it| it.1),
        _ => None,
    };
    Ok(Judgement {
        advice,
        ..Judgement::new(verdict, run, limits)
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
