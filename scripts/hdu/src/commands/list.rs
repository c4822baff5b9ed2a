//! `hdu list`: a table of the problems.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::problem::{Problem, Workspace};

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
    let columns = Columns::new(workspace.problems().iter());
    // The title is last because Chinese characters are two columns wide.
    let row = |start: String, [time, memory, title]: [&str; 3]| {
        format!("{start}  {time:>8}  {memory:>10}  {title}\n")
    };
    let mut table = row(columns.heading("package"), ["time", "memory", "title"]);
    for problem in workspace.problems() {
        let time = format!("{} ms", problem.limits.time.as_millis());
        let memory = format!("{} KiB", problem.limits.memory_kib);
        table += &row(columns.row(problem), [&time, &memory, &problem.title]);
    }
    table
}

/// The three columns that name a problem.
pub(super) struct Columns {
    id_width: usize,
    name_width: usize,
}

impl Columns {
    pub(super) fn new<'a>(problems: impl Iterator<Item = &'a Problem> + Clone) -> Self {
        let ids = problems.clone().map(|it| it.origin.short().len());
        Self {
            id_width: ids.fold(4, usize::max),
            name_width: (problems.map(|it| it.name.len())).fold("package".len(), usize::max),
        }
    }

    pub(super) fn heading(&self, name: &str) -> String {
        self.align("course", "HDU", name)
    }

    pub(super) fn row(&self, problem: &Problem) -> String {
        let course = problem.course.map_or("-".into(), |it| it.to_string());
        self.align(&course, &problem.origin.short(), &problem.name)
    }

    fn align(&self, course: &str, id: &str, name: &str) -> String {
        let (id_width, name_width) = (self.id_width, self.name_width);
        format!("{course:<6}  {id:<id_width$}  {name:<name_width$}")
    }
}
