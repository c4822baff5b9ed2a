//! `hdu bundle`: writes each problem as one file to submit, once that file has passed its tests.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::bundle::{Bundler, Language, portability, proof};
use crate::report::counted;
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Arguments {
    /// Package names or HDU numbers [default: every problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// The language of the file
    #[arg(long, value_enum, default_value = "c")]
    lang: Language,

    /// Where to write the files [default: target/submit]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Print one problem's file and nothing else
    #[arg(long, conflicts_with = "out")]
    stdout: bool,

    /// Also prove the file with other compilers, which must all be installed
    ///
    /// C: as C89, as 32-bit C++98, and built by 32-bit MinGW under wine. Rust: without warnings as
    /// editions 2021 and 2024, and by the old compiler that HDU_OLD_RUSTC names.
    #[arg(long)]
    portable: bool,
}

pub fn execute(workspace: &Workspace, arguments: &Arguments) -> Result<ExitCode> {
    ensure!(
        !arguments.stdout || arguments.problems.len() == 1,
        "--stdout needs exactly one problem"
    );
    let (problems, unknown) = workspace.select(&arguments.problems);
    let mut failures = unknown.len();
    for error in unknown {
        writeln!(anstream::stderr(), "error: {error:#}")?;
    }
    if problems.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    let folder = arguments
        .out
        .clone()
        .unwrap_or_else(|| workspace.target().join("submit"));
    let bundler = Bundler::new(arguments.lang)?;
    let (mut out, mut errors) = (io::stdout(), anstream::stderr());
    for problem in problems {
        let path = folder.join(arguments.lang.file_name(&problem.name));
        if !arguments.stdout {
            remove_stale(&path)?;
        }
        match proved(&bundler, workspace, problem, arguments) {
            Ok((text, _)) if arguments.stdout => out.write_all(text.as_bytes())?,
            Ok((text, check)) => {
                save(&text, &folder, &path)
                    .with_context(|| format!("cannot write {}", path.display()))?;
                writeln!(out, "{}: {} bytes, {check}", path.display(), text.len())?;
                if arguments.lang == Language::C {
                    let page = format!("https://acm.hdu.edu.cn/submit.php?pid={}", problem.id);
                    writeln!(out, "  Paste it at {page} and choose G++")?;
                }
            }
            Err(error) => {
                failures += 1;
                writeln!(errors, "error: no file for {}: {error:#}", problem.name)?;
            }
        }
    }
    Ok(ExitCode::from(u8::from(failures > 0)))
}

/// The file's text, and what was checked.
fn proved(
    bundler: &Bundler,
    workspace: &Workspace,
    problem: &Problem,
    arguments: &Arguments,
) -> Result<(String, String)> {
    let language = arguments.lang;
    let text = bundler.bundle(workspace, problem)?;
    if arguments.portable {
        portability::prove(&text, language, problem, workspace)?;
    }
    let mut check = match proof::prove(&text, language, problem, &workspace.testdata())? {
        Some(cases) => format!("passed its {}", counted(cases as u64, "case")),
        None => {
            let name = &problem.name;
            writeln!(
                io::stderr(),
                "warning: {name}.c is unchecked: no C compiler was found (g++, gcc or clang)"
            )?;
            "UNCHECKED".to_owned()
        }
    };
    if arguments.portable {
        check += " with every compiler";
    }
    Ok((text, check))
}

/// An earlier run's file must not outlive a failure and pass for this run's.
fn remove_stale(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(error).with_context(|| format!("cannot replace {}", path.display()))
        }
        _ => Ok(()),
    }
}

/// Leaves the whole file or none of it.
fn save(text: &str, folder: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(path, text).inspect_err(|_| drop(fs::remove_file(path)))
}
