//! Holds the solution and the referee to the committed answers.

use std::fs;

use anyhow::{Context, Result, bail};
use hdu_referee::{Audit, Client};

use super::{Evidence, Findings, Grade};
use crate::judge;
use crate::judge::compare::{self, Comparison};
use crate::problem::cases::{self, Case};
use crate::report::{self, counted};
use crate::run::Program;

const TOPIC: &str = "test data";

pub fn check(solution: &Program, evidence: &mut Evidence, findings: &mut Findings) {
    let Some(cases) = findings.attempt(TOPIC, cases::find(evidence.testdata)) else {
        return;
    };
    let comparison = evidence.problem.standard().comparison;
    let (mut passed, mut confirmed) = (0, 0);
    for case in &cases {
        let name = || format!("`{}`", case.name);
        let Some(expected) = findings.attempt(TOPIC, case.expected()) else {
            continue;
        };
        let judged = judge::input(
            solution,
            &case.input,
            &expected,
            &evidence.problem.standard(),
        );
        let judged = judged.and_then(|judgement| report::require_pass(&judgement));
        passed += u64::from(findings.attempt(TOPIC, judged.with_context(name)).is_some());
        let Some(referee) = &mut evidence.referee else {
            continue;
        };
        match findings.attempt(
            TOPIC,
            confirm(referee, case, &expected, comparison).with_context(name),
        ) {
            Some(Audit { unanswered: 0, .. }) => confirmed += 1,
            Some(_) => {
                let text = format!("{} is too large for the referee to confirm", name());
                findings.add(Grade::Unchecked, TOPIC, text);
            }
            None => {}
        }
    }
    if passed == cases.len() as u64 {
        let passed = counted(passed, "file");
        let text = format!("the solution passes {passed}, and the referee confirms {confirmed}");
        findings.add(Grade::Passed, TOPIC, text);
    }
}

/// Fails if the referee refuses the input, or answers all of it differently.
fn confirm(
    referee: &mut Client,
    case: &Case,
    expected: &[u8],
    comparison: Comparison,
) -> Result<Audit> {
    let input = compare::decode(fs::read(&case.input)?);
    let input = String::from_utf8_lossy(&input);
    let audit = referee.audit(&input).context("the referee objects")?;
    if audit.unanswered == 0
        && let Some(diff) =
            comparison.difference(referee.answer(&input)?.output.as_bytes(), expected)
    {
        let lines = report::both_sides(&diff).join("\n");
        bail!("the .out is not what the referee expects\n{lines}");
    }
    Ok(audit)
}
