//! One run of a compiler on a user's file, which may never end or may take all the memory.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::CompileError;
use crate::run::{Ending, Limit, Limits, launcher};

const SECONDS: u64 = 15;
const GIB: u64 = 2;

pub struct Failure {
    pub message: String,
    /// The compiler ran away, so other settings are not worth the wait.
    pub is_final: bool,
}

/// `compiler` must be set to run in `folder`.
pub fn compile(compiler: &Command, folder: &Path) -> Result<Result<(), Failure>> {
    let nothing = folder.join("hdu_stdin");
    fs::write(&nothing, "").context("cannot write a temporary file")?;
    let limits = Limits::new(Duration::from_secs(SECONDS), GIB << 20);
    let run = launcher::launch(compiler, &nothing, limits)?;
    let what_happened = match run.ending {
        Ending::Success => return Ok(Ok(())),
        Ending::Failure(..) => "did not compile it".into(),
        Ending::Exceeded(Limit::Memory) => format!("was stopped for taking over {GIB} GiB"),
        Ending::Exceeded(Limit::Output) => "was stopped for writing too much".into(),
        Ending::Exceeded(_) => format!("was stopped for taking over {SECONDS} s"),
    };
    let (name, said) = (compiler.get_program(), String::from_utf8_lossy(&run.stderr));
    let message = format!("{} {what_happened}:\n{said}", name.display());
    Ok(Err(Failure {
        message: message.trim_end().trim_end_matches(':').into(),
        is_final: matches!(run.ending, Ending::Exceeded(_)),
    }))
}

impl From<Failure> for CompileError {
    fn from(failure: Failure) -> Self {
        Self(failure.message)
    }
}
