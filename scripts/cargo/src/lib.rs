//! Runs a cargo build and reads what it made.

#![warn(missing_docs)]

use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, io};

use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::{Artifact, Message};

/// What one run of cargo reported, so never a stale file from an earlier run.
pub struct Built {
    /// The targets that are programs.
    pub programs: Vec<Artifact>,
    /// The files of the other targets.
    pub libraries: Vec<PathBuf>,
    /// The compiler's messages, unless cargo was asked to render them.
    pub diagnostics: Vec<Diagnostic>,
    /// Cargo's exit status, and its stderr unless that was redirected.
    pub output: Output,
}

/// The cargo that started this program, or else the one on the PATH.
pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Runs `cargo`, which must ask for a JSON `--message-format`. A failed build is not an error.
pub fn build(cargo: &mut Command) -> io::Result<Built> {
    let output = cargo.output()?;
    let (mut programs, mut libraries, mut diagnostics) = (Vec::new(), Vec::new(), Vec::new());
    for message in Message::parse_stream(output.stdout.as_slice()) {
        match message? {
            Message::CompilerArtifact(made) if made.executable.is_some() => programs.push(made),
            Message::CompilerArtifact(made) => {
                libraries.extend(made.filenames.into_iter().map(PathBuf::from))
            }
            Message::CompilerMessage(said) => diagnostics.push(said.message),
            _ => {}
        }
    }
    Ok(Built {
        programs,
        libraries,
        diagnostics,
        output,
    })
}

impl Built {
    /// The file of the binary or example with this name.
    pub fn executable(&self, name: &str) -> Option<PathBuf> {
        let made = self.programs.iter().find(|it| it.target.name == name)?;
        made.executable.clone().map(PathBuf::from)
    }
}
