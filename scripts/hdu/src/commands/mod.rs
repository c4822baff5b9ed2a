//! The subcommands, one a file.

mod bench;
mod bundle;
mod generate;
mod judging;
mod list;
mod new;
mod retype;
mod run;
mod scorecard;
mod show;
mod stress;
mod test;
mod verify;

use std::process::ExitCode;

use anyhow::Result;

use crate::problem::LazyWorkspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the problems with their numbers and limits
    List,
    /// Print a problem's task and sample, without its idea
    Show(show::Arguments),
    /// Run a solution on stdin, and say whether the referee agrees
    Run(run::Arguments),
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
    /// Make one file to submit: Rust if the judge takes it, or else C
    Bundle(bundle::Arguments),
    /// Time solutions on large input, beside C baselines
    Bench(bench::Arguments),
}

impl Command {
    pub fn execute(self, workspace: &LazyWorkspace) -> Result<ExitCode> {
        match self {
            Self::List => list::execute(workspace.get()?),
            Self::Bench(arguments) => bench::execute(workspace.get()?, &arguments),
            Self::Bundle(arguments) => bundle::execute(workspace.get()?, &arguments),
            Self::Gen(arguments) => generate::execute(workspace.get()?, &arguments),
            Self::New(arguments) => new::execute(workspace.get()?, &arguments),
            Self::Run(arguments) => run::execute(workspace, &arguments),
            Self::Show(arguments) => show::execute(workspace.get()?, &arguments),
            Self::Stress(arguments) => stress::execute(workspace, &arguments),
            Self::Test(arguments) => test::execute(workspace, &arguments),
            Self::Verify(arguments) => verify::execute(workspace.get()?, &arguments),
        }
    }
}
