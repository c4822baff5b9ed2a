//! `hdu bundle`: writes each problem as one file to submit, once that file has passed its tests.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::bundle::{Bundler, Language, Proof, Submission, file};
use crate::workspace::{Problem, Workspace};
use crate::{build, parallel};

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// The language of the file
    #[arg(long, value_enum, default_value = "c")]
    lang: Language,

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

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    ensure!(
        !arguments.stdout || arguments.problems.len() == 1,
        "--stdout needs exactly one problem"
    );
    ensure!(
        !arguments.portable || arguments.lang == Language::Rust || cfg!(target_os = "linux"),
        "--portable needs Linux, with 32-bit g++, MinGW and wine; leave it out to get the file"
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
    let bundler = Bundler::new(arguments.lang, &problems)?;
    let path_of = |problem: &Problem| folder.join(arguments.lang.file_name(&problem.name));
    let make = |problem: &Problem, built| {
        let to_file = !arguments.stdout;
        if to_file {
            file::remove_earlier(&path_of(problem))?;
        }
        let proof = Proof::new(problem, &workspace.testdata(), built)?;
        let submission = bundler.bundle(workspace, &proof, arguments.portable)?;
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
        let origin = &problem.origin;
        match (origin.submit_page(), arguments.lang) {
            (Some(page), Language::C) => writeln!(out, "  Paste it at {page} and choose G++")?,
            (Some(_), Language::Rust) => {}
            (None, language) => {
                let name = if language == Language::C {
                    "C or C++"
                } else {
                    "Rust"
                };
                let page = origin.statement().map(|it| format!(": {it}"));
                writeln!(
                    out,
                    "  Submit it as {name} to {origin}{}",
                    page.unwrap_or_default()
                )?;
            }
        }
    }
    for warning in &submission.warnings {
        writeln!(anstream::stderr(), "warning: {}: {warning}", problem.name)?;
    }
    Ok(())
}
