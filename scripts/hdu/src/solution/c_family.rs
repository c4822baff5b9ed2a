//! Compiles C and C++ as leniently as HDU's old compilers do, with GCC or Clang on any system.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::Context;

use super::rewrite::Copies;
use super::{CompileError, Compiled};
use crate::compiler;
use crate::run::Program;

/// Names that are free on HDU but taken in a newer or a Unix library. `size`, `data` and `end`
/// are also the library's methods, so they cannot be renamed: an older standard frees them.
const CLASHES: &str = "next prev rank hash move ref array tuple function ratio byte gcd lcm \
    sample apply visit any clamp reduce is_sorted iota y0 y1 yn j0 j1 jn gamma index rindex \
    random link pipe dup sync nice pause access alarm select kill wait getline ffs uint ulong";

/// The parts of `<bits/stdc++.h>`, for a library that has none.
const EVERYDAY_HEADERS: &str = "algorithm bitset cassert cctype cfloat climits cmath complex \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
    map numeric queue set sstream stack string utility vector";
const NEWER_HEADERS: &str = "array chrono cstdint random tuple unordered_map unordered_set";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    C,
    Cpp,
}

#[derive(Clone, Copy)]
struct Attempt<'a> {
    standard: &'a str,
    more_headers: bool,
    clashes: &'a BTreeSet<&'a str>,
}

struct Job<'a> {
    file: &'a Path,
    dialect: Dialect,
    compiler: Command,
    folder: &'a Path,
}

pub fn compile(file: &Path, dialect: Dialect, folder: &Path) -> Compiled<Program> {
    let compiler = match dialect {
        Dialect::C => compiler::c().context("no C compiler: install gcc, or name one in CC"),
        Dialect::Cpp => compiler::cpp().context("no C++ compiler: install g++, or name one in CXX"),
    }?;
    write_headers(folder).context("cannot write a temporary file")?;
    let job = Job {
        file,
        dialect,
        compiler,
        folder,
    };
    job.first_that_compiles()
}

impl Job<'_> {
    /// If none does, the message with the fewest errors is the likeliest to name the real one.
    fn first_that_compiles(&self) -> Compiled<Program> {
        let standards: &[_] = match self.dialect {
            Dialect::C => &["gnu11"],
            Dialect::Cpp => &["gnu++17", "gnu++14", "gnu++98"],
        };
        let (mut messages, mut clashes) = (Vec::new(), BTreeSet::new());
        for more_headers in [false, true] {
            for standard in standards {
                loop {
                    let attempt = Attempt {
                        standard,
                        more_headers,
                        clashes: &clashes,
                    };
                    let message = match self.attempt(attempt)? {
                        Ok(program) => return Ok(Ok(program)),
                        Err(CompileError(message)) => message,
                    };
                    let known = clashes.len();
                    clashes.extend(clashes_in(&message));
                    messages.push(message);
                    if clashes.len() == known {
                        break;
                    }
                }
            }
            if !messages.iter().any(|it| it.contains("declared")) {
                break;
            }
        }
        // Under C++98 a newer header stops the compiler at once, with one misleading error.
        messages.retain(|it| !it.contains("c++0x_warning.h"));
        let best = messages.into_iter().min_by_key(|it| errors(it).count());
        let best = best.unwrap_or_default().replace("_of_yours", "");
        Ok(Err(CompileError(best)))
    }

    fn attempt(&self, attempt: Attempt) -> Compiled<Program> {
        let copy = Copies::new(self.folder, attempt.clashes).add(self.file)?;
        let with = |flags: &[&str]| {
            let mut command = self.command(attempt);
            command.args(flags).args([&copy, "-lm"]);
            compiler::compile(&mut command, self.folder, "solution").map_err(CompileError::from)
        };
        if self.dialect == Dialect::C {
            return Ok(with(&["-O2", "-w"]));
        }
        // An optimiser assumes that no function falls off its end, and makes one that does crash.
        let strict = with(&["-O2", "-Werror=return-type"]);
        if !matches!(&strict, Err(CompileError(message)) if message.contains("return-type")) {
            return Ok(strict);
        }
        let mut flags = vec!["-O0", "-w"];
        let no_traps = ["-fno-unreachable-traps", "-fno-strict-return"];
        flags.extend(no_traps.into_iter().filter(|flag| self.knows(flag)));
        let lenient = with(&flags);
        if lenient.is_ok() {
            writeln!(
                io::stderr(),
                "warning: a function in {} may end without returning its value, \
                 so it is compiled without optimisation",
                self.file.display()
            )?;
        }
        Ok(lenient)
    }

    fn command(&self, attempt: Attempt) -> Command {
        let mut command = Command::new(self.compiler.get_program());
        // The messages are searched, so they must be in English.
        command.current_dir(self.folder).env("LANGUAGE", "en");
        command.arg(format!("-std={}", attempt.standard));
        command.args(["-DONLINE_JUDGE", "-include", "hdu_prelude.h"]);
        command.args(["-idirafter", "fallback", "-U_FORTIFY_SOURCE"]);
        command.args(["-fwrapv", "-fsigned-char", "-fno-strict-aliasing"]);
        command.args(attempt.more_headers.then_some("-DHDU_MORE_HEADERS"));
        // MinGW's own libraries are seldom on the PATH.
        command.args(cfg!(windows).then_some("-static"));
        match self.dialect {
            Dialect::C => command
                .args(["-xc", "-fcommon", "-fgnu89-inline", "-Wno-return-type"])
                .args(["-Wno-implicit-int", "-Wno-implicit-function-declaration"])
                .args(["-Wno-int-conversion", "-Wno-incompatible-pointer-types"]),
            Dialect::Cpp => command
                .args(["-xc++", "-fpermissive", "-Wno-narrowing"])
                .args(["-Wno-register", "-Wno-write-strings"]),
        };
        command
    }

    fn knows(&self, flag: &str) -> bool {
        let mut probe = Command::new(self.compiler.get_program());
        probe.args([
            flag,
            "-Werror",
            "-fsyntax-only",
            "-xc++",
            "fallback/conio.h",
        ]);
        let output = probe.current_dir(self.folder).output();
        output.is_ok_and(|output| output.status.success())
    }
}

fn errors(message: &str) -> impl Iterator<Item = &str> {
    let lines = message.lines();
    lines.filter_map(|line| Some(line.split_once("error: ")?.1))
}

fn clashes_in(message: &str) -> impl Iterator<Item = &'static str> {
    let signs = ["ambiguous", "redeclared", "redefinition", "conflict"];
    let clashing = errors(message).filter(move |error| signs.iter().any(|it| error.contains(it)));
    let words = clashing.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.filter_map(|word| CLASHES.split(' ').find(|name| *name == word))
}

/// The prelude, and headers that are used only where the system has none of that name.
fn write_headers(folder: &Path) -> io::Result<()> {
    let includes = |names: &str| -> String {
        let lines = names.split(' ').map(|name| format!("#include <{name}>\n"));
        lines.collect()
    };
    let (everyday, newer) = (includes(EVERYDAY_HEADERS), includes(NEWER_HEADERS));
    let everything = format!("{everyday}#if __cplusplus >= 201103L\n{newer}#endif\n");
    let old_streams = includes("iostream iomanip") + "using namespace std;\n";
    fs::create_dir_all(folder.join("fallback/bits"))?;
    for (name, text) in [
        ("hdu_prelude.h", include_str!("prelude.h")),
        ("fallback/bits/stdc++.h", &everything),
        ("fallback/iostream.h", &old_streams),
        ("fallback/iomanip.h", &old_streams),
        ("fallback/malloc.h", &includes("stdlib.h")),
        ("fallback/windows.h", &includes("stdlib.h string.h")),
        ("fallback/conio.h", ""),
    ] {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}
