//! `hdu verify`: runs every check that the workspace has for a problem.

use std::io::Write;
use std::process::ExitCode;

use anstream::stdout;
use anyhow::Result;

use crate::problem::Workspace;
use crate::report::{self, Report, counted};
use crate::run::parallel;
use crate::verify::{Findings, Grade, Subject};

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let (problems, unknown) = workspace.select(&arguments.problems);
    let mut all = Findings::default();
    unknown.into_iter().for_each(|it| all.fault("problem", &it));
    write!(stdout(), "{all}")?;

    let subjects = Subject::build(workspace, &problems)?;
    let work = |(problem, subject): (_, Subject)| (problem, subject.verify());
    parallel::in_order(
        problems.iter().zip(subjects).collect(),
        work,
        |(problem, findings)| {
            Report::default().heading(problem)?;
            write!(stdout(), "{findings}")?;
            all.0.extend(findings.0);
            Ok(())
        },
    )?;

    let [faults, warnings, unchecked] = [Grade::Fault, Grade::Warning, Grade::Unchecked]
        .map(|grade| all.0.iter().filter(|it| it.grade == grade).count() as u64);
    let mut text = format!(
        "{}, {}, {}, {unchecked} not checked",
        counted(problems.len() as u64, "problem"),
        counted(faults, "fault"),
        counted(warnings, "warning")
    );
    if arguments.problems.is_empty() {
        text += &report::left_out(workspace.problems().len() - problems.len());
    }
    writeln!(stdout(), "\n{text}")?;
    Ok(ExitCode::from(u8::from(faults > 0)))
}
