//! `hdu new`: adds a problem that builds at once.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use crate::scaffold::NewProblem;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Arguments {
    /// The package's name, such as stone_game
    name: String,

    /// The problem's number on HDU
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    id: u32,

    /// The problem's title on HDU [default: the name]
    #[arg(long)]
    title: Option<String>,

    /// Leave out the referee, which only `stress`, `gen` and `bench` need
    #[arg(long)]
    no_referee: bool,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let name = &arguments.name;
    let problem = NewProblem {
        name,
        id: arguments.id,
        title: arguments.title.as_ref().unwrap_or(name),
        has_referee: !arguments.no_referee,
    };
    problem.add_to(workspace)?;

    let mut text = format!(
        "Added `{name}` (HDU {}). Next:\n  \
         put the sample in testdata/{name}/, as sample.in and sample.out\n  \
         solve it in problems/{name}/src/main.rs, and run `cargo hdu test {name}`\n",
        problem.id
    );
    if problem.has_referee {
        text += &format!(
            "  give the rules in problems/{name}/referee.rs, and run `cargo hdu stress {name}`\n"
        );
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
