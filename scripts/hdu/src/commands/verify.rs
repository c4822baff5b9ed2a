//! `hdu verify`: runs every check that the workspace has for a problem.

use std::io::Write;
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::thread;

use anstream::stdout;
use anyhow::Result;

use crate::report::{self, Report, counted};
use crate::verify::{Findings, Grade, Subject};
use crate::workspace::Workspace;

/// A referee's search can take hundreds of megabytes.
const MOST_AT_ONCE: usize = 4;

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
    let (senders, receivers): (Vec<_>, Vec<_>) = subjects.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(subjects.into_iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 0..cores.min(MOST_AT_ONCE) {
            // Nobody listens once stdout is closed.
            scope.spawn(|| {
                while let Some((subject, sender)) = next()
                    && sender.send(subject.verify()).is_ok()
                {}
            });
        }
        for (problem, receiver) in problems.iter().zip(receivers) {
            Report::default().heading(problem)?;
            let findings = receiver.recv()?;
            write!(stdout(), "{findings}")?;
            all.0.extend(findings.0);
        }
        anyhow::Ok(())
    })?;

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
