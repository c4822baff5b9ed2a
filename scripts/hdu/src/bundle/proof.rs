//! Proves a submission: compiles it alone, and judges it on the problem's test data.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::Language;
use crate::judge::CaseResult;
use crate::run::Program;
use crate::workspace::Problem;
use crate::{compiler, judge, report};

/// How many cases the file passed, or `None` if this machine has no compiler for it.
pub fn prove(
    text: &str,
    language: Language,
    problem: &Problem,
    testdata: &Path,
) -> Result<Option<usize>> {
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    let Some(program) = compile(text, language, folder.path())? else {
        return Ok(None);
    };
    pass_every_case(&program, problem, testdata).map(Some)
}

/// How many cases there are, or the first failure.
pub fn pass_every_case(program: &Program, problem: &Problem, testdata: &Path) -> Result<usize> {
    let results = judge::problem(program, problem, testdata)?;
    let count = results.len();
    for CaseResult { name, judgement } in results {
        let judgement = judgement?;
        let (code, details) = (judgement.verdict.code(), report::details(&judgement));
        ensure!(
            judgement.verdict.is_accepted(),
            "the file got {code} on the case `{name}`\n  {}",
            details.join("\n  ")
        );
    }
    Ok(count)
}

/// As a judge would: C as C++ where possible, since G++ is the language to choose.
fn compile(text: &str, language: Language, folder: &Path) -> Result<Option<Program>> {
    let file = language.file_name("submission");
    fs::write(folder.join(&file), text)?;
    let with = |mut command: Command, arguments: &[&str]| {
        command.current_dir(folder).args(arguments);
        command
    };
    let command = match language {
        Language::Rust => Some(with(compiler::rustc(), &["--edition=2021", "-O", &file])),
        Language::C => compiler::cpp()
            .map(|cpp| with(cpp, &["-O2", "-x", "c++", &file]))
            .or_else(|| compiler::c().map(|c| with(c, &["-O2", &file, "-lm"]))),
    };
    command
        .map(|mut command| compiler::compile(&mut command, folder, "submission"))
        .transpose()
}
