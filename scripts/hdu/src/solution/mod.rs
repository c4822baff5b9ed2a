//! Makes a user's own file ready to run. The file is only ever read.

mod attempt;
mod c_family;
mod headers;
mod java;
mod key_waits;
mod place;
mod python;
mod rewrite;
mod tokens;

use std::fs::File;
use std::io::{self, Write};
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use self::c_family::Dialect;
use crate::compiler::{self, Search};
use crate::run::Program;

pub struct Solution {
    pub program: Program,
    /// Holds what was compiled.
    _folder: TempDir,
}

/// The verdict CE, with the compiler's message.
pub struct CompileError(pub String);

/// The outer error means that nothing could be tried, as when a compiler is missing.
type Compiled<T> = Result<Result<T, CompileError>>;

/// Compiles `file` as its extension says. With any other extension it must be an executable.
pub fn prepare(file: &Path, sanitize: bool) -> Compiled<Solution> {
    let shown = file.display();
    ensure!(!file.is_dir(), "{shown} is a folder, not a solution");
    File::open(file).with_context(|| format!("cannot read {shown}"))?;
    let scratch = crate::scratch::folder()?;
    let folder = scratch.path();
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let program = match extension.to_str() {
        // HDU never sees a file's name, so a `.c` file may have been written for its G++.
        Some("c") => c_family::compile(file, &[Dialect::C, Dialect::Cpp], sanitize, folder)?,
        Some("cpp" | "cc" | "cxx" | "c++") => {
            c_family::compile(file, &[Dialect::Cpp], sanitize, folder)?
        }
        other => {
            if sanitize {
                warn(&format!(
                    "--sanitize does not apply to {shown}, which is not C or C++ source"
                ))?;
            }
            match other {
                Some("rs") => rust(file, folder)?,
                Some("java") => java::compile(file, folder)?,
                Some("py") => python::check(file)?,
                _ => Ok(executable(file)?.checking_stack(folder)?),
            }
        }
    };
    Ok(program.map(|program| Solution {
        program,
        _folder: scratch,
    }))
}

/// Compiles C++ with nothing adapted.
pub fn cpp_as_written(file: &Path) -> Compiled<Solution> {
    let tool = Dialect::Cpp.compiler()?;
    let (_folder, mut first_error) = (crate::scratch::folder()?, None);
    for standard in ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"] {
        let mut command = tool.command([standard, "-O1", "-w"]);
        command.args(cfg!(windows).then_some("-static"));
        let program = compiler::aim(command.arg(path::absolute(file)?), _folder.path(), "plain");
        match attempt::compile(&command, _folder.path())? {
            Ok(()) => return Ok(Ok(Solution { program, _folder })),
            Err(failure) if failure.is_final => return Ok(Err(failure.into())),
            // The compiler is too old for this standard.
            Err(failure) if failure.message.contains(standard) => {}
            Err(failure) => first_error = first_error.or(Some(failure.message)),
        }
    }
    Ok(Err(CompileError(
        first_error.unwrap_or("the compiler knows no C++11".into()),
    )))
}

fn warn(text: &str) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {text}")
}

fn rust(file: &Path, folder: &Path) -> Compiled<Program> {
    let rustc = (Search::new("RUSTC", &["rustc"]).find()?)
        .context("no Rust compiler: install rustc, or name one in RUSTC")?;
    let mut defaults = vec!["--crate-name=solution", "-Copt-level=3", "-Awarnings"];
    if !rustc.flags.iter().any(|it| it.starts_with("--edition")) {
        defaults.push("--edition=2021");
    }
    let mut rustc = rustc.command(defaults);
    let program = compiler::aim(rustc.arg(path::absolute(file)?), folder, "solution");
    Ok(match attempt::compile(&rustc, folder)? {
        Ok(()) => Ok(program.checking_stack(folder)?),
        Err(failure) => Err(failure.into()),
    })
}

fn executable(file: &Path) -> Result<Program> {
    #[cfg(unix)]
    let runs = std::os::unix::fs::MetadataExt::mode(&file.metadata()?) & 0o111 != 0;
    #[cfg(not(unix))]
    let runs = (file.extension().and_then(|it| it.to_str()))
        .is_some_and(|it| ["exe", "com", "bat", "cmd"].contains(&it.to_lowercase().as_str()));
    ensure!(
        runs,
        "{} is neither an executable nor a .c, .cpp, .cc, .cxx, .java, .rs or .py file",
        file.display()
    );
    // A bare name would be looked up in PATH.
    Ok(Program::new(path::absolute(file)?))
}
