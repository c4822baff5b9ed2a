//! Finds the compilers on this machine, and runs them on single files.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use itertools::chain;

use crate::run::Program;

/// The first that runs of `$CXX`, g++ and clang++.
pub fn cpp() -> Option<Command> {
    first_that_runs("CXX", &["g++", "clang++"])
}

/// The first that runs of `$CC`, gcc, clang and cc.
pub fn c() -> Option<Command> {
    first_that_runs("CC", &["gcc", "clang", "cc"])
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

pub fn first_that_runs(variable: &str, names: &[&str]) -> Option<Command> {
    let candidates = chain(env::var_os(variable), names.iter().map(OsString::from));
    let runs = |name: &OsString| {
        let mut probe = Command::new(name);
        probe.arg("--version").stdin(Stdio::null());
        probe.output().is_ok_and(|output| output.status.success())
    };
    candidates.into_iter().find(runs).map(Command::new)
}

/// Runs `compiler`, which has its other arguments, to make a program called `name` in `folder`.
/// The error holds the compiler's messages.
pub fn compile(compiler: &mut Command, folder: &Path, name: &str) -> Result<Program> {
    let executable = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    let shown = compiler.get_program().to_string_lossy().into_owned();
    let output = compiler
        .arg("-o")
        .arg(&executable)
        .stdin(Stdio::null())
        .output();
    let output = output.with_context(|| format!("cannot run {shown}"))?;
    if !output.status.success() {
        bail!(
            "{shown} did not compile it:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    }
    Ok(Program::new(executable))
}
