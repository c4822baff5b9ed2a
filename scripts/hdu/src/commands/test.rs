//! `hdu test`: builds solutions and judges them on their test data.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::report::Report;
use crate::workspace::Workspace;
use crate::{build, judge};

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Read the cases from DIR, which has a folder for each problem [default: the workspace's testdata]
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let testdata = arguments.testdata.clone();
    let testdata = testdata.unwrap_or_else(|| workspace.testdata());
    let mut report = Report::default();

    let (problems, unknown) = workspace.select(&arguments.problems);
    for error in unknown {
        report.failure(&error)?;
    }
    let programs = build::solutions(workspace, &problems)?;
    for (problem, program) in problems.into_iter().zip(programs) {
        report.heading(problem)?;
        match program.and_then(|program| judge::problem(&program, problem, &testdata)) {
            Ok(results) => results.iter().try_for_each(|result| report.case(result))?,
            Err(error) => report.failure(&error)?,
        }
    }
    Ok(report.finish()?)
}
