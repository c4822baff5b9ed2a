//! Checks that the test data and the generators both catch each solution in `wrong/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use bstr::ByteSlice;
use itertools::{Itertools, chain};

use super::{Evidence, Findings, Grade};
use crate::build::{self, Checks, Solution};
use crate::judge::{self, Verdict, compare};
use crate::problem::cases;
use crate::run::Program;
use crate::stress::{DEFAULT_SEED, Examiner, InputSize};

const TOPIC: &str = "wrong";
/// Far fewer than `stress` tries by default, so that it too catches whatever these do.
const SEEDS: u64 = 30;
const SWITCH: [&str; 2] = ["TRAPPED: bool = true", "TRAPPED: bool = false"];
const SAMPLE_NOTE: &str = "The sample catches this.";

/// The name of an input, and the verdict on it.
type Failure = (String, &'static str);

pub fn check(evidence: &mut Evidence, findings: &mut Findings) {
    let folder = evidence.problem.folder.join("wrong");
    if !folder.exists() {
        return;
    }
    let files = findings.attempt(TOPIC, cases::paths_in(&folder));
    for file in files.into_iter().flatten().filter(|it| is_solution(it)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let examined = examine(&file, evidence);
        if let Some((grade, text)) = findings.attempt(TOPIC, examined.context(name.to_string())) {
            findings.add(grade, TOPIC, format!("{name}: {text}"));
        }
    }
}

/// Not a note, a header, or a file that an editor or the system left.
fn is_solution(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let others = [".md", ".txt", ".h", ".hpp", ".bak", ".ini", "~"];
    !path.is_dir() && !name.starts_with('.') && !others.iter().any(|it| name.ends_with(it))
}

fn examine(file: &Path, evidence: &mut Evidence) -> Result<(Grade, String)> {
    let source = compare::decode(fs::read(file)?);
    let compiled = compile(file, evidence)?;
    let program = &compiled.program;
    let failed = failed_cases(program, evidence)?;
    if source.contains_str(SWITCH[0]) {
        let folder = crate::run::scratch::folder()?;
        let mended = folder.path().join("mended.rs");
        fs::write(&mended, source.replace(SWITCH[0], SWITCH[1]))?;
        let mended = compile(&mended, evidence)?;
        if let Some((case, code)) = failed_cases(&mended.program, evidence)?.first() {
            bail!("it has another fault: with TRAPPED false it gets {code} on `{case}`");
        }
    }
    let generated = failed_input(program, evidence)?;
    let in_data = failed.first().map(|it| format!("{} on `{}`", it.1, it.0));
    let in_input = generated.as_ref().map(|it| format!("{} on {}", it.1, it.0));
    let catches = chain(in_data, in_input).join(", and ");
    ensure!(
        !catches.is_empty(),
        "nothing catches it; add a case that it fails"
    );
    let weakness = if failed.is_empty() {
        Some("it passes the test data".into())
    } else if generated.is_none() && evidence.referee.is_some() {
        Some("no generated input catches it".into())
    } else {
        false_claim(&source, &failed, generated)
    };
    Ok(match weakness {
        Some(weakness) => (Grade::Warning, format!("{catches}, but {weakness}")),
        None => (Grade::Passed, catches),
    })
}

/// A file whose first line names a verdict must get it, and pass the sample unless it says not.
fn false_claim(source: &[u8], failed: &[Failure], generated: Option<Failure>) -> Option<String> {
    let first_line = source.lines().next()?;
    let mut codes = ["WA", "PE", "RE", "TLE", "MLE", "OLE"].into_iter();
    let claimed = codes.find(|code| first_line.contains_str(format!(" {code}:")))?;
    let in_data = failed.iter().any(|it| it.1 == claimed);
    if !in_data || generated.is_some_and(|it| it.1 != claimed) {
        return Some(format!("its first line says {claimed}"));
    }
    let fails = failed.iter().any(|it| it.0 == "sample");
    let does = if fails { "fails" } else { "passes" };
    (fails != source.contains_str(SAMPLE_NOTE))
        .then(|| format!("it {does} the sample; say {SAMPLE_NOTE:?} just when that is so"))
}

fn compile(file: &Path, evidence: &Evidence) -> Result<Solution> {
    let judge = evidence.problem.origin.site();
    build::prepare(file, judge, Checks::None)?.map_err(|error| anyhow!(error.0))
}

fn failed_cases(program: &Program, evidence: &mut Evidence) -> Result<Vec<Failure>> {
    let mut failed = Vec::new();
    for case in cases::find(evidence.testdata)? {
        let judgement = judge::input(
            program,
            &case.input,
            &case.expected()?,
            &evidence.problem.standard(),
        )?;
        let is_excused = matches!(judgement.verdict, Verdict::WrongAnswer(_))
            && evidence.referee.as_mut().is_some_and(|it| {
                judge::excuse(it, &case, &judgement).is_ok_and(|it| it.is_some())
            });
        if !judgement.verdict.is_accepted() && !is_excused {
            failed.push((case.name, judgement.verdict.code()));
        }
    }
    Ok(failed)
}

fn failed_input(program: &Program, evidence: &mut Evidence) -> Result<Option<Failure>> {
    let Some(referee) = &mut evidence.referee else {
        return Ok(None);
    };
    let mut examiner = Examiner::new(program, evidence.problem.standard(), None)?;
    let seeds = DEFAULT_SEED..DEFAULT_SEED + SEEDS;
    let quick = seeds.flat_map(|seed| [(InputSize::Small, seed), (InputSize::Edge, seed)]);
    for (size, seed) in quick.chain([(InputSize::Max, DEFAULT_SEED)]) {
        let input = size.generate(referee, seed)?;
        let trial = examiner.examine(referee, &input)?;
        let (verdict, output) = (&trial.judgement.verdict, &trial.judgement.output);
        let is_excused = matches!(verdict, Verdict::WrongAnswer(_))
            && referee
                .tolerates(&trial.input.to_str_lossy(), output)?
                .is_some();
        if trial.fails() && !is_excused {
            return Ok(Some((format!("{size} input, seed {seed}"), verdict.code())));
        }
    }
    Ok(None)
}
