//! Runs a command with its own folder and variables, and keeps a long stderr.
//!
//! The launcher takes only a path and arguments, so a script of a few lines does the rest.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Limits, Run, launcher};

const STDERR_BYTES_KEPT: u64 = 4 << 20;

/// The script goes in `folder`, which is also the only place where `command` can ask to run.
/// The values of its variables must need no quoting.
pub fn run(command: &Command, folder: &Path, input: &Path, limits: Limits) -> Result<Run> {
    let (name, set, enter, start) = if cfg!(windows) {
        let start = r#"@%* 2>"%~dp0hdu_stderr""#;
        ("hdu_run.bat", "@set", r#"@pushd "%~dp0""#, start)
    } else {
        let start = r#"exec "$@" 2>"${0%/*}/hdu_stderr""#;
        ("hdu_run.sh", "export", r#"cd "${0%/*}""#, start)
    };
    let mut lines = Vec::from_iter(command.get_envs().filter_map(|(variable, value)| {
        Some(format!("{set} {}={}", variable.display(), value?.display()))
    }));
    lines.extend(command.get_current_dir().map(|_| enter.into()));
    lines.push(start.into());
    let script = folder.join(name);
    let text = lines.join(if cfg!(windows) { "\r\n" } else { "\n" });
    fs::write(&script, text).context("cannot write a temporary file")?;

    let mut words = Vec::from_iter(cfg!(unix).then(|| OsString::from("/bin/sh")));
    words.extend([script.into(), command.get_program().into()]);
    words.extend(command.get_args().map(Into::into));
    let mut run = launcher::launch(words[0].as_ref(), &words[1..], input, limits)?;

    let mut file = File::open(folder.join("hdu_stderr")).context("cannot read stderr")?;
    let start = file.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT);
    file.seek(SeekFrom::Start(start))?;
    file.take(STDERR_BYTES_KEPT).read_to_end(&mut run.stderr)?;
    Ok(run)
}
