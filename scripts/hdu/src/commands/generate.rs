//! `hdu gen`: prints an input from a problem's referee.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::build;
use crate::problem::Workspace;
use crate::stress::{self, DEFAULT_SEED, InputSize};

#[derive(clap::Args)]
pub struct Arguments {
    /// A package name or an HDU number
    problem: String,

    /// The kind of input
    #[arg(long, value_enum, default_value = "small")]
    size: InputSize,

    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    let problem = workspace.find(&arguments.problem)?;
    let mut referee = stress::start(&build::referees(workspace, &[problem])?.remove(0)?)?;
    let input = arguments.size.generate(&mut referee, arguments.seed);
    let input = input.map_err(stress::referee_failed)?;
    match io::stdout().write_all(input.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written.context("cannot write the input")?,
    }
    Ok(ExitCode::SUCCESS)
}
