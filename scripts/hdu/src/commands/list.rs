//! `hdu list`: a table of the problems.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::workspace::Workspace;

pub fn execute(workspace: &Workspace) -> Result<ExitCode> {
    for error in workspace.bad_manifests() {
        writeln!(io::stderr(), "error: {error:#}")?;
    }
    match io::stdout().write_all(table(workspace).as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn table(workspace: &Workspace) -> String {
    let names = workspace.problems().iter().map(|problem| &problem.name);
    let width = names.map(String::len).fold("package".len(), usize::max);
    let ids = workspace
        .problems()
        .iter()
        .map(|it| it.origin.short().len());
    let id_width = ids.fold(4, usize::max);
    // The title is last because Chinese characters are two columns wide.
    let row = |[course, id, name, time, memory, title]: [&str; 6]| {
        format!("{course:<6}  {id:<id_width$}  {name:<width$}  {time:>8}  {memory:>10}  {title}\n")
    };
    let mut table = row(["course", "HDU", "package", "time", "memory", "title"]);
    for problem in workspace.problems() {
        table += &row([
            &problem.course.map_or("-".into(), |it| it.to_string()),
            &problem.origin.short(),
            &problem.name,
            &format!("{} ms", problem.limits.time.as_millis()),
            &format!("{} KiB", problem.limits.memory_kib),
            &problem.title,
        ]);
    }
    table
}
