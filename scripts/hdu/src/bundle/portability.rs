//! Proves a submission with the old and 32-bit compilers that a judge may have.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

use super::language::Language;
use super::proof::Proof;
use crate::build::compiler;
use crate::problem::Workspace;
use crate::run::{Limits, Program};

const STRICT_C: &str = "-pedantic-errors -Wno-long-long";

pub fn prove(text: &str, proof: &Proof, workspace: &Workspace) -> Result<()> {
    let folder = crate::run::scratch::folder()?;
    let (folder, limits, language) = (folder.path(), proof.limits(), proof.language);
    let file = language.file_name("submission");
    fs::write(folder.join(&file), text)?;
    let build = |mut compiler: Command, flags: &str, name: &str| {
        compiler.current_dir(folder).args(flags.split(' '));
        compiler::compile(&mut compiler, folder, name)
    };
    let check = |program: Result<Program>, limits: Limits| proof.run(&program?, limits);
    match language {
        Language::C => {
            let c89 = format!("-std=c89 {STRICT_C} {file} -lm");
            check(build(Command::new("gcc"), &c89, "c89"), limits).context("as C89")?;
            let cpp98 = format!("-std=c++98 -m32 -O2 {STRICT_C} -x c++ {file}");
            let program = build(Command::new("g++"), &cpp98, "cpp98");
            check(program, limits).context("as 32-bit C++98")?;

            let stack = limits
                .stack_kib
                .map(|kib| format!(" -Wl,--stack,{}", kib << 10));
            let windows = format!("-static{} -x c++ {file}", stack.unwrap_or_default());
            let program = build(Command::new("i686-w64-mingw32-g++"), &windows, "mingw")
                .map(|program| under_wine(&program, &workspace.target().join("wine")))
                .context("with MinGW under wine")?;
            // Wine's own time and memory are not the program's.
            let mut limits = Limits::new(Duration::from_secs(120), 4 << 20);
            limits.stack_kib = Some(8 << 10);
            // Wine's server ends when it is idle, and drops a program that starts just then.
            match proof.run(&program, limits) {
                Err(error) if format!("{error:#}").contains("wine client error") => {
                    proof.run(&program, limits)
                }
                result => result,
            }
            .context("with MinGW under wine")?;
        }
        Language::Rust => {
            let flags = |edition, goal| format!("--edition={edition} -Dwarnings {file} {goal}");
            let metadata = flags(2021, "--emit=metadata");
            build(compiler::rustc(), &metadata, "metadata").context("as edition 2021")?;
            let program = build(compiler::rustc(), &flags(2024, "-O"), "new");
            check(program, limits).context("as edition 2024")?;
            let old = env::var_os("HDU_OLD_RUSTC")
                .context("set HDU_OLD_RUSTC to an old rustc, such as 1.75")?;
            let program = build(Command::new(old), &flags(2021, "-O"), "old");
            check(program, limits).context("with HDU_OLD_RUSTC")?;
        }
    }
    Ok(())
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
    Program::new("env").with_arguments(arguments)
}
