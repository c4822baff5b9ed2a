//! The subcommands, one a file.

mod bench;
mod bundle;
mod generate;
mod list;
mod new;
mod stress;
mod test;
mod verify;

use std::process::ExitCode;

use anyhow::Result;

use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the problems with their numbers and limits
    List,
    /// Build solutions and judge them on their test data
    Test(test::Arguments),
    /// Look for an input that a solution fails, and make it small
    Stress(stress::Arguments),
    /// Run every check of a problem: its solution, referee, test data and wrong solutions
    Verify(verify::Arguments),
    /// Print a generated input
    Gen(generate::Arguments),
    /// Add a problem to the workspace
    New(new::Arguments),
    /// Make one file to submit: C for HDU, or Rust for other judges
    Bundle(bundle::Arguments),
    /// Time solutions on large input, beside C baselines
    Bench(bench::Arguments),
}

impl Command {
    pub fn execute(self, workspace: &Workspace) -> Result<ExitCode> {
        match self {
            Self::List => list::execute(workspace),
            Self::Bench(arguments) => bench::execute(workspace, &arguments),
            Self::Bundle(arguments) => bundle::execute(workspace, &arguments),
            Self::Gen(arguments) => generate::execute(workspace, &arguments),
            Self::New(arguments) => new::execute(workspace, &arguments),
            Self::Stress(arguments) => stress::execute(workspace, &arguments),
            Self::Test(arguments) => test::execute(workspace, &arguments),
            Self::Verify(arguments) => verify::execute(workspace, &arguments),
        }
    }
}
