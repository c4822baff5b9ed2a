//! Judges a program on test data. Nothing here prints.

use std::fs;
use std::path::Path;

use anyhow::Result;
use hdu_referee::Client;

use crate::cases::{self, Case};
use crate::compare;
use crate::run::{Limits, Program, Usage};
use crate::verdict::Verdict;
use crate::workspace::Problem;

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
}

/// Judges `program` on every case in `testdata/<name>`, under the problem's limits.
pub fn problem(program: &Program, problem: &Problem, testdata: &Path) -> Result<Vec<CaseResult>> {
    let judge = |case: Case| CaseResult {
        judgement: case
            .expected()
            .and_then(|expected| input(program, &case.input, &expected, problem.limits)),
        name: case.name,
    };
    let cases = cases::find(&testdata.join(&problem.name))?;
    Ok(cases.into_iter().map(judge).collect())
}

/// Judges `program` on one input file.
pub fn input(program: &Program, file: &Path, expected: &[u8], limits: Limits) -> Result<Judgement> {
    let limits = limits.with_room_for(expected.len() as u64);
    let run = program.run(file, limits)?;
    let verdict = Verdict::of(&run, expected);
    Ok(Judgement {
        output: if verdict.is_accepted() {
            Vec::new()
        } else {
            run.stdout
        },
        verdict,
        usage: run.usage,
        limits,
    })
}

/// Why the statement allows this output too. The referee has no say where the `.out` disputes it.
pub fn excuse(referee: &mut Client, case: &Path, judgement: &Judgement) -> Result<Option<String>> {
    let input = String::from_utf8(compare::decode(fs::read(case)?))?;
    let expected = compare::decode(fs::read(case.with_extension("out"))?);
    let answer = referee.answer(&input)?;
    if compare::outputs(&expected, answer.output.as_bytes()).is_some() {
        return Ok(None);
    }
    Ok(referee.tolerates(&input, &judgement.output)?)
}
