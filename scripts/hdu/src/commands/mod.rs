//! The subcommands, one a file.

mod bundle;
mod list;
mod test;

use std::process::ExitCode;

use anyhow::Result;

use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the problems with their numbers and limits
    List,
    /// Build solutions and judge them on their test data
    Test(test::Arguments),
    /// Make one file to submit: C for HDU, or Rust for other judges
    Bundle(bundle::Arguments),
}

impl Command {
    pub fn execute(self, workspace: &Workspace) -> Result<ExitCode> {
        match self {
            Self::List => list::execute(workspace),
            Self::Bundle(arguments) => bundle::execute(workspace, &arguments),
            Self::Test(arguments) => test::execute(workspace, &arguments),
        }
    }
}
