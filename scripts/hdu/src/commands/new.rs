//! `hdu new`: adds a problem that builds at once.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use hdu_rules::RuleFile;

use super::judging::GivenLimits;
use crate::problem::judges::Judge;
use crate::problem::scaffold::{self, NewProblem};
use crate::problem::{Origin, Workspace};

#[derive(clap::Args)]
pub struct Arguments {
    /// The package's name, such as stone_game
    name: String,

    /// The problem's number on HDU, or its id on another judge, such as 1537D
    #[arg(long, required_unless_present = "rules")]
    id: Option<String>,

    /// A rule file, a copy of which becomes the referee
    #[arg(long, value_name = "FILE", conflicts_with = "no_referee")]
    rules: Option<PathBuf>,

    #[arg(long, value_name = "NAME")]
    #[arg(help = format!("Any judge. These are known: {} [default: hdu]", Judge::keys()))]
    judge: Option<String>,

    /// The statement's address [default: the usual one, on a known judge]
    #[arg(long)]
    url: Option<String>,

    /// The problem's title [default: the name]
    #[arg(long)]
    title: Option<String>,

    #[command(flatten)]
    limits: GivenLimits,

    /// Leave out the referee, which only `stress`, `gen` and `bench` need
    #[arg(long)]
    no_referee: bool,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let name = &arguments.name;
    let no_judge = arguments.id.is_none().then_some("own");
    let read = |path: &Path| RuleFile::load(path).and_then(|_| Ok(fs::read(path)?));
    let origin = Origin::new(
        arguments.judge.as_deref().or(no_judge),
        arguments.id.as_ref().unwrap_or(name),
        arguments.url.as_deref(),
    );
    let problem = NewProblem {
        name,
        limits: arguments.limits.over(origin.site().limits),
        origin,
        title: arguments.title.as_ref().unwrap_or(name),
        has_referee: !arguments.no_referee && arguments.rules.is_none(),
        rules: arguments.rules.as_deref().map(read).transpose()?,
    };
    scaffold::add(&problem, workspace)?;

    let mut text = format!(
        "Added `{name}` ({}). Next:\n  \
         see that the statement's limits are {} ms and {} KiB, or correct problems/{name}/Cargo.toml\n  \
         put the sample in testdata/{name}/, as sample.in and sample.out\n  \
         solve it in problems/{name}/src/main.rs, and run `cargo hdu test {name}`\n",
        problem.origin,
        problem.limits.time.as_millis(),
        problem.limits.memory_kib
    );
    if problem.has_referee {
        text += &format!(
            "  give the rules in problems/{name}/referee.rs, and run `cargo hdu stress {name}`\n"
        );
    }
    if problem.rules.is_some() {
        text += &format!(
            "  run `cargo hdu stress {name}`, which tests it against problems/{name}/rules.py\n"
        );
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
