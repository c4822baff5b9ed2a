//! A program that can be run, and what its kind is allowed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::stack::{self, Stacks};
use super::{Limits, Run, jvm, launcher, sanitizer};
use crate::problem::judges::Judge;

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    folder: Option<PathBuf>,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Plain,
    Native(Stacks),
    Sanitized { sources: Vec<String> },
    Java { times: u32 },
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            folder: None,
            kind: Kind::Plain,
        }
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn in_folder(mut self, folder: PathBuf) -> Self {
        self.folder = Some(folder);
        self
    }

    /// Runs it in the current folder.
    pub fn here(mut self) -> Self {
        self.folder = None;
        self
    }

    /// Gives a native program all the stack that it needs, with a warning if the judge may not.
    /// `folder` must last as long as the program.
    pub fn checking_stack(mut self, judge: &'static Judge, folder: &Path) -> Result<Self> {
        self.kind = Kind::Native(Stacks::new(&self.path, judge, folder)?);
        Ok(self)
    }

    /// Readies a program that was compiled in `folder` for limits with this `stack_kib`.
    pub fn with_stack(mut self, kib: Option<u64>, folder: &Path) -> Result<Self> {
        (self.path, self.kind) = (stack::sized(&self.path, kib, folder)?, Kind::Plain);
        Ok(self)
    }

    /// Marks a program that was built with sanitizers from the user's `sources`.
    pub fn sanitized(mut self, sources: Vec<String>) -> Self {
        self.kind = Kind::Sanitized { sources };
        self
    }

    /// Marks a `java` command, which gets so many `times` the time limit.
    pub fn in_jvm(mut self, times: u32) -> Self {
        self.kind = Kind::Java { times };
        self
    }

    /// The limits for this program, where a problem sets `limits`.
    pub fn allowed(&self, limits: Limits) -> Limits {
        match self.kind {
            Kind::Plain | Kind::Native(_) => limits,
            Kind::Sanitized { .. } => sanitizer::allowed(limits),
            Kind::Java { times } => jvm::allowed(limits, times),
        }
    }

    /// Runs the program on the file `input`, and then kills whatever it started.
    /// An error means that it could not be run, not that it misbehaved.
    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        let command = |path: &Path| {
            let mut command = Command::new(path);
            command.args(&self.arguments);
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
            command
        };
        let launch = |path: &Path, limits| launcher::launch(&command(path), input, limits);
        match &self.kind {
            Kind::Plain => launch(&self.path, stack::ample(limits)),
            Kind::Native(stacks) => stacks.run(limits, launch),
            Kind::Sanitized { sources } => {
                sanitizer::run(command(&self.path), sources, input, limits)
            }
            Kind::Java { .. } => jvm::run(&self.path, &self.arguments, input, limits),
        }
    }
}
