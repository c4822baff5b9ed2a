//! Proves a submission with the old and 32-bit compilers that a judge may have.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{Language, proof};
use crate::compiler;
use crate::run::{Limits, Program};
use crate::workspace::{Problem, Workspace};

const STRICT_C: &str = "-pedantic-errors -Wno-long-long";

pub fn prove(
    text: &str,
    language: Language,
    problem: &Problem,
    workspace: &Workspace,
) -> Result<()> {
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    let (folder, testdata) = (folder.path(), workspace.testdata());
    let file = format!("submission.{}", language.extension());
    fs::write(folder.join(&file), text)?;
    let build = |mut compiler: Command, arguments: &str, name: &str| {
        compiler::compile(
            compiler.current_dir(folder).args(arguments.split(' ')),
            folder,
            name,
        )
    };
    let check = |label: &str, program: Result<Program>, problem: &Problem| {
        let passed =
            program.and_then(|program| proof::pass_every_case(&program, problem, &testdata));
        passed.map(drop).with_context(|| label.to_owned())
    };
    match language {
        Language::C => {
            let c89 = build(
                Command::new("gcc"),
                &format!("-std=c89 {STRICT_C} {file} -lm"),
                "c89",
            );
            check("as C89", c89, problem)?;
            let cpp98 = format!("-std=c++98 -m32 -O2 {STRICT_C} -x c++ {file}");
            check(
                "as 32-bit C++98",
                build(Command::new("g++"), &cpp98, "cpp98"),
                problem,
            )?;

            let mingw = Command::new("i686-w64-mingw32-g++");
            let windows = build(
                mingw,
                &format!("-static -Wl,--stack,1048576 -x c++ {file}"),
                "mingw",
            );
            let under_wine =
                windows.map(|program| under_wine(&program, &workspace.target().join("wine")));
            // Wine's own time and memory are not the program's.
            let limits = Limits::new(Duration::from_secs(120), 4 << 20);
            check(
                "with MinGW under wine",
                under_wine,
                &Problem {
                    limits,
                    ..problem.clone()
                },
            )
        }
        Language::Rust => {
            let flags = |edition| format!("--edition={edition} -Dwarnings {file}");
            build(
                compiler::rustc(),
                &(flags(2021) + " --emit=metadata"),
                "metadata",
            )
            .context("as edition 2021")?;
            check(
                "as edition 2024",
                build(compiler::rustc(), &(flags(2024) + " -O"), "new"),
                problem,
            )?;
            let old = env::var_os("HDU_OLD_RUSTC")
                .context("set HDU_OLD_RUSTC to an old rustc, such as 1.75")?;
            check(
                "with HDU_OLD_RUSTC",
                build(Command::new(old), &(flags(2021) + " -O"), "old"),
                problem,
            )
        }
    }
}

fn under_wine(program: &Program, prefix: &Path) -> Program {
    let mut setting = OsString::from("WINEPREFIX=");
    setting.push(prefix);
    // MinGW adds the extension that Windows needs.
    let executable = program.path.with_extension("exe");
    let arguments = vec![
        setting,
        "WINEDEBUG=-all".into(),
        "wine".into(),
        executable.into(),
    ];
    Program {
        path: "env".into(),
        arguments,
    }
}
