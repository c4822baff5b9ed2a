//! Makes a user's own file ready to run. The file is only ever read.

mod c_family;
mod rewrite;
mod tokens;

use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use self::c_family::Dialect;
use crate::compiler;
use crate::run::Program;

/// Checks the syntax, then names the real interpreter: a launcher or shim would be timed too.
const PYTHON_CHECK: &str = "
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)
";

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
pub fn prepare(file: &Path, _sanitize: bool) -> Compiled<Solution> {
    let shown = file.display();
    ensure!(!file.is_dir(), "{shown} is a folder, not a solution");
    File::open(file).with_context(|| format!("cannot read {shown}"))?;
    let folder = crate::scratch::folder()?;
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let program = match extension.to_str() {
        Some("c") => c_or_cpp(file, folder.path())?,
        Some("cpp" | "cc" | "cxx" | "c++") => c_family::compile(file, Dialect::Cpp, folder.path())?,
        Some("rs") => rust(file, folder.path())?,
        Some("py") => python(file)?,
        _ => Ok(executable(file)?),
    };
    Ok(program.map(|program| Solution {
        program,
        _folder: folder,
    }))
}

/// HDU never sees a file's name, so a `.c` file may have been written for its G++.
fn c_or_cpp(file: &Path, folder: &Path) -> Compiled<Program> {
    let as_c = c_family::compile(file, Dialect::C, folder)?;
    if as_c.is_err()
        && let Ok(Ok(program)) = c_family::compile(file, Dialect::Cpp, folder)
    {
        return Ok(Ok(program));
    }
    Ok(as_c)
}

fn rust(file: &Path, folder: &Path) -> Compiled<Program> {
    let mut rustc = compiler::first_that_runs("RUSTC", &["rustc"])
        .context("no Rust compiler: install rustc, or name one in RUSTC")?;
    rustc.args([
        "--edition=2021",
        "--crate-name=solution",
        "-O",
        "-Awarnings",
    ]);
    rustc.arg(path::absolute(file)?);
    Ok(compiler::compile(&mut rustc, folder, "solution").map_err(CompileError::from))
}

fn python(file: &Path) -> Compiled<Program> {
    let mut python = compiler::first_that_runs("PYTHON", &["python3", "python", "py"])
        .context("no Python: install python3, or name one in PYTHON")?;
    // Isolated, or a `traceback.py` in the current folder would be imported.
    python
        .args(["-I", "-X", "utf8", "-c", PYTHON_CHECK])
        .arg(file);
    let output = python.stdin(Stdio::null()).output();
    let output = output.context("cannot run Python")?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if !output.status.success() {
        return Ok(Err(CompileError(text(&output.stderr))));
    }
    // -B leaves no `__pycache__` beside the user's files.
    let arguments = [PathBuf::from("-B"), path::absolute(file)?];
    Ok(Ok(
        Program::new(text(&output.stdout)).with_arguments(arguments)
    ))
}

fn executable(file: &Path) -> Result<Program> {
    #[cfg(unix)]
    let runs = std::os::unix::fs::MetadataExt::mode(&file.metadata()?) & 0o111 != 0;
    #[cfg(not(unix))]
    let runs = (file.extension().and_then(|it| it.to_str()))
        .is_some_and(|it| ["exe", "com", "bat", "cmd"].contains(&it.to_lowercase().as_str()));
    ensure!(
        runs,
        "{} is neither an executable nor a .c, .cpp, .cc, .cxx, .rs or .py file",
        file.display()
    );
    // A bare name would be looked up in PATH.
    Ok(Program::new(path::absolute(file)?))
}

impl From<anyhow::Error> for CompileError {
    fn from(error: anyhow::Error) -> Self {
        Self(format!("{error:#}"))
    }
}
