//! Makes a user's own file ready to run. The file is only ever read.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use hdu_tool::Search;
use tempfile::TempDir;

use super::c::{self, Dialect};
use super::{attempt, java, python};
use crate::build::compiler;
use crate::problem::cases::has_extension;
use crate::problem::judges::{self, Judge};
use crate::run::Program;

pub struct Solution {
    pub program: Program,
    /// Holds what was compiled.
    _folder: TempDir,
}

/// The verdict CE, with the compiler's message.
pub struct CompileError(pub String);

/// The outer error means that nothing could be tried, as when a compiler is missing.
pub type Compiled<T> = Result<Result<T, CompileError>>;

/// What a build of C or C++ looks for as it runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    None,
    /// A bad index or pointer.
    Bounds,
    /// All that the sanitizers can see.
    All,
}

pub fn is_cpp(file: &Path) -> bool {
    (["cpp", "cc", "cxx", "c++"].iter()).any(|it| has_extension(file, it))
}

pub fn is_c_family(file: &Path) -> bool {
    is_cpp(file) || has_extension(file, "c")
}

/// For a program that runs only here, such as a generator.
pub fn prepare_helper(file: &Path) -> Compiled<Solution> {
    prepare(file, &judges::ANY, Checks::None)
}

/// Compiles `file` as its extension says. With any other extension it must be an executable.
///
/// It will run in an empty folder, as on a judge: there a forgotten `freopen` neither finds an
/// input that makes it pass, nor overwrites a file of the user's.
pub fn prepare(file: &Path, judge: &'static Judge, checks: Checks) -> Compiled<Solution> {
    let shown = file.display();
    ensure!(!file.is_dir(), "{shown} is a folder, not a solution");
    let mut start = [0; 2];
    let read = File::open(file).and_then(|mut it| it.read(&mut start));
    read.with_context(|| format!("cannot read {shown}"))?;
    if checks == Checks::All && !is_c_family(file) {
        warn(&format!(
            "--sanitize does not apply to {shown}, which is not C or C++ source"
        ))?;
    }
    let scratch = crate::run::scratch::folder()?;
    let (folder, empty) = (
        scratch.path(),
        path::absolute(scratch.path().join("empty"))?,
    );
    fs::create_dir(&empty).context("cannot create a temporary folder")?;
    let isolated = |program: Program| program.in_folder(empty.clone());
    let c_family = |dialects| c::compile(file, dialects, judge, checks, folder);
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let program = match extension.to_str() {
        // A judge never sees a file's name, so a `.c` file may have been written for its G++.
        Some("c") => c_family(&[Dialect::C, Dialect::Cpp])?.map(isolated),
        _ if is_cpp(file) => c_family(&[Dialect::Cpp])?.map(isolated),
        Some("rs") => rust(file, judge, folder)?.map(isolated),
        Some("java") => java::compile(file, judge, folder)?,
        Some("py") => python::check(file)?.map(isolated),
        other => {
            let program = executable(file)?.checking_stack(judge, folder)?;
            // A script may name the files that it starts by relative paths.
            let is_script = start == *b"#!" || matches!(other, Some("bat" | "cmd"));
            Ok(if is_script {
                program
            } else {
                isolated(program)
            })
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
    let (_folder, mut first_error) = (crate::run::scratch::folder()?, None);
    for standard in ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"] {
        let mut command = tool.command([standard, "-O1", "-w"].into_iter().chain(compiler::STATIC));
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

pub(super) fn warn(text: &str) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {text}")
}

fn rust(file: &Path, judge: &'static Judge, folder: &Path) -> Compiled<Program> {
    let rustc = (Search::new("RUSTC", &["rustc"]).find()?)
        .context("no Rust compiler: install rustc, or name one in RUSTC")?;
    let edition = format!("--edition={}", judge.edition());
    let mut defaults = vec!["--crate-name=solution", "-Copt-level=3", "-Awarnings"];
    if !rustc.flags.iter().any(|it| it.starts_with("--edition")) {
        defaults.push(&edition);
    }
    let mut rustc = rustc.command(defaults);
    let program = compiler::aim(rustc.arg(path::absolute(file)?), folder, "solution");
    Ok(match attempt::compile(&rustc, folder)? {
        Ok(()) => Ok(program.checking_stack(judge, folder)?),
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
