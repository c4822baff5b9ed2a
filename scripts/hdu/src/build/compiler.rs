//! Runs the compilers of this machine on single files.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use hdu_tool::{Search, Tool, anchored};

use crate::run::Program;

pub const CPP: Search = Search::new("CXX", &["g++", "clang++"]);
pub const C: Search = Search::new("CC", &["gcc", "clang", "cc"]);

/// MinGW's own libraries are seldom on the PATH.
pub const STATIC: Option<&str> = if cfg!(windows) { Some("-static") } else { None };
/// The one that cargo uses.
pub fn rustc() -> Command {
    let name = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Command::new(anchored(name))
}

/// Makes `compiler` work in `folder` and write a program called `name` there. It never sees the
/// folder's path, which MinGW cannot open if the system's code page lacks its characters.
pub fn aim(compiler: &mut Command, folder: &Path, name: &str) -> Program {
    let executable = Path::new(name).with_extension(env::consts::EXE_EXTENSION);
    compiler.current_dir(folder).arg("-o").arg(&executable);
    let temporary = folder_for_intermediates(folder);
    compiler.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, &temporary)));
    Program::new(folder.join(executable))
}

/// `folder` itself, so that a killed compiler leaves nothing. But Windows expands `.` to the full
/// path, so where that is not ASCII the system's own temporary folder has to serve.
fn folder_for_intermediates(folder: &Path) -> PathBuf {
    let is_risky = cfg!(windows) && !folder.as_os_str().is_ascii();
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let system = system.filter(|it| is_risky && tempfile::tempfile_in(it).is_ok());
    system.unwrap_or(".".into())
}

/// Builds `file` in `folder` with `tool`, a compiler of C or C++, and with nothing adapted.
pub fn compile_c(tool: &Tool, flags: &[&str], folder: &Path, file: &str) -> Result<Program> {
    let mut command = tool.command(flags.iter().copied().chain(STATIC));
    compile(
        command.args([file, "-lm"]),
        folder,
        file.split('.').next().unwrap_or(file),
    )
}

/// Runs `compiler`, which has its other arguments, to make a program called `name` in `folder`.
/// The error holds the compiler's messages.
pub fn compile(compiler: &mut Command, folder: &Path, name: &str) -> Result<Program> {
    let program = aim(compiler, folder, name);
    let output = compiler.stdin(Stdio::null()).output();
    let shown = compiler.get_program().display();
    let output = output.with_context(|| format!("cannot run {shown}"))?;
    if !output.status.success() {
        bail!(
            "{shown} did not compile it:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    }
    Ok(program)
}
