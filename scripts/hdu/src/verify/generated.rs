//! Holds the solution to the referee on generated input, and the referee's formula to its search.

use anyhow::{Context, Result, bail};
use hdu_referee::{Audit, Client, Method};

use super::{Evidence, Findings, Grade, PATIENT};
use crate::judge::Standard;
use crate::report::{self, counted};
use crate::run::Program;
use crate::stress::{DEFAULT_SEED, Examiner, InputSize, show};

/// Where an input holds few cases, more are generated until there is enough of one of these.
const ENOUGH_CASES: u64 = 100;
const ENOUGH_BYTES: usize = 1_000_000;

/// Stops at the first fault, which the later checks would most likely repeat.
pub fn check(solution: &Program, evidence: &mut Evidence, findings: &mut Findings) -> Option<()> {
    let referee = evidence.referee.as_mut()?;
    let examiner = Examiner::new(solution, evidence.problem.standard(), None);
    let examiner = &mut findings.attempt("solution", examiner)?;
    for (size, topic, least) in [
        (InputSize::Small, "small", 10),
        (InputSize::Edge, "edge", 4),
    ] {
        let (inputs, audit) = findings.attempt(topic, sample(examiner, referee, size, least))?;
        let text = format!("{}, {}", counted(inputs, "input"), coverage(&audit));
        findings.add(Grade::Passed, topic, text);
        for weakness in weaknesses(&audit, size) {
            findings.add(Grade::Warning, topic, weakness);
        }
    }
    let (grade, text) = findings.attempt("max", largest(examiner, referee))?;
    findings.add(grade, "max", text);
    let patient = evidence.problem.standard().with_limits(PATIENT);
    let (grade, text) = findings.attempt("domain", whole_domain(solution, referee, patient))??;
    findings.add(grade, "domain", text);
    Some(())
}

/// How many inputs were tried, and the sum of their audits.
fn sample(
    examiner: &mut Examiner,
    referee: &mut Client,
    size: InputSize,
    least: u64,
) -> Result<(u64, Audit)> {
    let (mut inputs, mut bytes, mut sum) = (0, 0, Audit::default());
    while inputs < least || (sum.cases.max(inputs) < ENOUGH_CASES && bytes < ENOUGH_BYTES) {
        let seed = DEFAULT_SEED + inputs;
        let place = || format!("seed {seed}");
        let input = size.generate(referee, seed).with_context(place)?;
        let audit = referee.audit(&input).with_context(place)?;
        compare(examiner, referee, &input).with_context(place)?;
        (inputs, bytes) = (inputs + 1, bytes + input.len());
        sum.cases += audit.cases;
        sum.searched += audit.searched;
        sum.compared += audit.compared;
        sum.unanswered += audit.unanswered;
        sum.wins += audit.wins;
        sum.losses += audit.losses;
    }
    Ok((inputs, sum))
}

fn largest(examiner: &mut Examiner, referee: &mut Client) -> Result<(Grade, String)> {
    let place = || format!("seed {DEFAULT_SEED}");
    let input = InputSize::Max
        .generate(referee, DEFAULT_SEED)
        .with_context(place)?;
    let size = format!("1 input of {} bytes", input.len());
    let Some(method) = compare(examiner, referee, &input).with_context(place)? else {
        let text =
            format!("{size} runs within the limits, but the referee cannot answer all of it");
        return Ok((Grade::Unchecked, text));
    };
    Ok((Grade::Passed, format!("{size}, answered by {method}")))
}

fn whole_domain(
    solution: &Program,
    referee: &mut Client,
    patient: Standard,
) -> Result<Option<(Grade, String)>> {
    let Some(audit) = referee.audit_whole_domain()? else {
        return Ok(None);
    };
    let coverage = coverage(&audit);
    let Some(input) = referee.whole_domain()? else {
        let text = format!("{coverage}; they fit in no one input, so the solution was not run");
        return Ok(Some((Grade::Unchecked, text)));
    };
    let mut examiner = Examiner::new(solution, patient, None)?;
    compare(&mut examiner, referee, &input)?;
    let text = match audit.left_out {
        0 => format!("all {coverage}"),
        count => format!("{coverage}; the referee leaves out {count} more"),
    };
    Ok(Some((Grade::Passed, text)))
}

/// What answered the input, or `None` if some cases could only be run. Fails with a reduced input.
fn compare(examiner: &mut Examiner, referee: &mut Client, input: &str) -> Result<Option<Method>> {
    let trial = examiner.examine(referee, input)?;
    if trial.judgement.verdict.is_accepted() {
        return Ok(trial.answer.and_then(|it| it.source.method()));
    }
    let trial = examiner.reduce(referee, trial)?.trial;
    let verdict = report::explained(&trial.judgement);
    bail!("{verdict}\n{}", show::texts(&trial))
}

fn coverage(audit: &Audit) -> String {
    let (searched, unanswered) = (audit.searched, audit.unanswered);
    let mut text = format!("{}: {searched} searched", counted(audit.cases, "case"));
    if audit.compared > 0 {
        text += &format!(" (the formula agrees on {})", audit.compared);
    }
    for (count, how) in [
        (audit.cases - searched - unanswered, "by the formula alone"),
        (unanswered, "run without an answer to compare"),
    ] {
        if count > 0 {
            text += &format!(", {count} {how}");
        }
    }
    text
}

fn weaknesses(audit: &Audit, size: InputSize) -> Vec<String> {
    let (cases, searched, compared) = (audit.cases, audit.searched, audit.compared);
    let (wins, losses) = (audit.wins, audit.losses);
    let has_formula = compared > 0 || searched + audit.unanswered < cases;
    let mut found = Vec::new();
    if wins.max(losses) > 2 * wins.min(losses) {
        found.push(format!(
            "out of balance: the opener wins {wins} and loses {losses}"
        ));
    }
    if size == InputSize::Small && searched < cases {
        found.push("some cases are too large to search; make the small inputs smaller".into());
    }
    if size == InputSize::Small && has_formula && 2 * compared < cases {
        found.push("the formula met the search in fewer than half of the cases".into());
    }
    found
}
