//! `hdu bundle`: writes each problem as one file to submit, once that file has passed its tests.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::build;
use crate::bundle::{self, Language, Proof, Submission, Toolchains, file};
use crate::problem::judges::Judge;
use crate::problem::{Problem, Workspace};
use crate::run::parallel;

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// The language of the file [default: Rust if the judge takes it, or else C]
    #[arg(long, value_enum)]
    lang: Option<Language>,

    /// Make the file for this judge: hdu, poj, codeforces, atcoder, cses, luogu or kattis [default: the problem's]
    #[arg(long, value_name = "NAME", value_parser = Judge::parse)]
    judge: Option<&'static Judge>,

    /// Where to write the files [default: target/submit]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Print one problem's file and nothing else
    #[arg(long, conflicts_with = "out")]
    stdout: bool,

    /// Also prove the file with other compilers, which must all be installed
    ///
    /// C: as C89, as 32-bit C++98, and built by 32-bit MinGW under wine. Rust: without warnings as
    /// editions 2021 and 2024, and by the old compiler that HDU_OLD_RUSTC names.
    #[arg(long)]
    portable: bool,
}

impl Arguments {
    fn judge(&self, problem: &Problem) -> &'static Judge {
        self.judge.unwrap_or(problem.origin.site())
    }

    fn language(&self, problem: &Problem) -> Language {
        self.lang.unwrap_or(Language::best_for(self.judge(problem)))
    }
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    ensure!(
        !arguments.stdout || arguments.problems.len() == 1,
        "--stdout needs exactly one problem"
    );
    let (problems, unknown) = workspace.select(&arguments.problems);
    let mut failures = unknown.len();
    for error in unknown {
        writeln!(anstream::stderr(), "error: {error:#}")?;
    }
    if problems.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    let folder = arguments
        .out
        .clone()
        .unwrap_or_else(|| workspace.target().join("submit"));
    let toolchains = Toolchains::default();
    for problem in problems
        .iter()
        .filter(|it| arguments.language(it) == Language::C)
    {
        ensure!(
            !arguments.portable || cfg!(target_os = "linux"),
            "--portable needs Linux, with 32-bit g++, MinGW and wine; leave it out to get the file"
        );
        toolchains.get(problem.allows_narrow && workspace.has_referee(problem))?;
    }
    let path_of =
        |problem: &Problem| folder.join(arguments.language(problem).file_name(&problem.name));
    let make = |problem: &Problem, built| {
        let to_file = !arguments.stdout;
        if to_file {
            file::remove_earlier(&path_of(problem))?;
        }
        let standard = problem.standard_on(arguments.judge(problem));
        let proof = Proof::new(
            (workspace, problem),
            standard,
            arguments.language(problem),
            built,
        )?;
        let submission = bundle::make(workspace, &proof, &toolchains, arguments.portable)?;
        if to_file {
            file::save(&submission.text, &folder, &path_of(problem))?;
        }
        anyhow::Ok(submission)
    };
    let built = build::with_referees(workspace, &problems)?;
    let work = |(problem, built)| (problem, make(problem, built));
    parallel::in_order(
        problems.into_iter().zip(built).collect(),
        work,
        |(problem, made)| {
            match made {
                Ok(submission) => announce(&submission, problem, &path_of(problem), arguments)?,
                Err(error) => {
                    failures += 1;
                    writeln!(
                        anstream::stderr(),
                        "error: no file for {}: {error:#}",
                        problem.name
                    )?;
                }
            }
            Ok(())
        },
    )?;
    Ok(ExitCode::from(u8::from(failures > 0)))
}

/// The warnings come last, where they are seen.
fn announce(
    submission: &Submission,
    problem: &Problem,
    path: &Path,
    arguments: &Arguments,
) -> io::Result<()> {
    let (mut out, Submission { text, evidence, .. }) = (io::stdout(), submission);
    if arguments.stdout {
        out.write_all(text.as_bytes())?;
    } else {
        writeln!(out, "{}: {} bytes, {evidence}", path.display(), text.len())?;
        writeln!(out, "  {}", next_step(submission, problem, arguments))?;
    }
    let judge = arguments.judge(problem);
    let is_forbidden = judge.forbids_generated_code && arguments.language(problem) == Language::C;
    let caution = is_forbidden.then(|| {
        format!(
            "{} forbids generated code in its contests: there, use --lang rust",
            judge.name
        )
    });
    for warning in submission.warnings.iter().chain(&caution) {
        writeln!(anstream::stderr(), "warning: {}: {warning}", problem.name)?;
    }
    Ok(())
}

fn next_step(submission: &Submission, problem: &Problem, arguments: &Arguments) -> String {
    let (judge, origin) = (arguments.judge(problem), &problem.origin);
    let choice = match arguments.language(problem) {
        Language::C => judge.c_choice,
        Language::Rust => "Rust",
    };
    let is_at_home = judge.key == origin.site().key;
    match origin.submit_page() {
        _ if !submission.was_run => {
            "It has never been run: install g++ and bundle again before you trust it".into()
        }
        _ if choice == "Rust" && judge.rust_edition.is_none() && !judge.key.is_empty() => {
            format!(
                "It is for a judge that takes Rust, as {} does not",
                judge.name
            )
        }
        _ if !is_at_home => format!("Submit it as {choice} to {}", judge.name),
        Some(page) => format!("Paste it at {page} and choose {choice}"),
        None => {
            let page = origin.statement().map(|it| format!(": {it}"));
            format!(
                "Submit it as {choice} to {origin}{}",
                page.unwrap_or_default()
            )
        }
    }
}
