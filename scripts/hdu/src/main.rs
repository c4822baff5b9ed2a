//! `hdu` tests solutions as a judge would.
//!
//! Data takes five steps: `problem` finds the problem, `build` makes a program, `run` runs it,
//! `judge` judges its output, and `report` prints. `stress`, `verify`, `bundle` and `bench` are jobs
//! made of those steps, and `commands` reads the command line.

mod bench;
mod build;
mod bundle;
mod commands;
mod judge;
mod problem;
mod report;
mod run;
mod stress;
mod verify;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::problem::LazyWorkspace;
use crate::run::scratch;

/// The exit code when the command could not be carried out. clap uses it for bad usage.
const TROUBLE: u8 = 2;

/// Tests solutions to HDU problems as a judge would
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The workspace's Cargo.toml [default: found from the current folder]
    #[arg(long, global = true, value_name = "PATH")]
    manifest_path: Option<PathBuf>,

    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    if let Some(code) = run::referee::serve_if_asked() {
        return code;
    }
    // Before clap, so that the launcher stays small and out of the help.
    let result = run::launcher::serve_if_asked().unwrap_or_else(|| execute(Cli::parse()));
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            // Quiet, but an unfinished run must not look like a pass.
            return ExitCode::FAILURE;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(TROUBLE)
    })
}

fn execute(cli: Cli) -> Result<ExitCode> {
    let _cleanup = scratch::Cleanup::arm()?;
    let workspace = LazyWorkspace::new(cli.manifest_path);
    let code = cli.command.execute(&workspace)?;
    Ok(match workspace.met_bad_manifest() {
        true => ExitCode::from(TROUBLE),
        false => code,
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
