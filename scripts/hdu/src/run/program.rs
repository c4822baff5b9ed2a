//! A program that can be run, and what its kind is allowed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::stack::Stacks;
use super::{Limits, Run, launcher};

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    stacks: Option<Stacks>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            stacks: None,
        }
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Gives a native program all the stack that it needs, with a warning if Windows would not.
    /// `folder` must last as long as the program.
    pub fn checking_stack(mut self, folder: &Path) -> Result<Self> {
        self.stacks = Some(Stacks::new(&self.path, folder)?);
        Ok(self)
    }

    /// The limits for this program, where a problem sets `limits`.
    pub fn allowed(&self, limits: Limits) -> Limits {
        limits
    }

    /// Runs the program on the file `input`, and then kills whatever it started.
    /// An error means that it could not be run, not that it misbehaved.
    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        let launch = |path: &Path, limits| launcher::launch(path, &self.arguments, input, limits);
        match &self.stacks {
            Some(stacks) => stacks.run(limits, launch),
            None => launch(&self.path, limits),
        }
    }
}
