//! Compiles C and C++ as leniently as HDU's old compilers do, with GCC or Clang on any system.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::attempt::{self, Failure};
use super::rewrite::{Changes, Copies};
use super::{Compiled, headers, warn};
use crate::compiler::{self, Tool};
use crate::run::Program;

/// Names that are free on HDU but taken in a newer or a Unix library. `size`, `data` and `end`
/// are also the library's methods, so they cannot be renamed: an older standard frees them.
const CLASHES: &str = "next prev rank hash move ref array tuple function ratio byte gcd lcm \
    sample apply visit any clamp reduce is_sorted iota y0 y1 yn j0 j1 jn gamma index rindex \
    random link pipe dup sync nice pause access alarm select kill wait getline ffs uint ulong";

const COMMON_FLAGS: &str = "-DONLINE_JUDGE -include hdu_prelude.h -idirafter fallback \
    -U_FORTIFY_SOURCE -fsigned-char -fno-strict-aliasing -fmax-errors=100";
const C_FLAGS: &str = "-xc -fcommon -fgnu89-inline -Wno-return-type -Wno-implicit-int \
    -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types";
const CPP_FLAGS: &str = "-xc++ -fpermissive -Wno-narrowing -Wno-register -Wno-write-strings";
/// `-fwrapv` would hide signed overflow, and `-fcommon` the bounds of C's global arrays.
const SANITIZER_FLAGS: &str = "-O0 -g -w -fno-common -fsanitize=address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    C,
    Cpp,
}

/// What earlier errors have shown the file to need.
#[derive(Clone, Default, PartialEq)]
struct Needs {
    changes: Changes,
    /// The flags that supply Windows functions.
    stand_ins: BTreeSet<String>,
    more_headers: bool,
}

struct Job<'a> {
    file: &'a Path,
    dialect: Dialect,
    sanitize: bool,
    compiler: Tool,
    folder: &'a Path,
}

type Tried = Result<Result<Program, Failure>>;

/// Tries each dialect in turn. A failure is the first one's.
pub fn compile(
    file: &Path,
    dialects: &[Dialect],
    sanitize: bool,
    folder: &Path,
) -> Compiled<Program> {
    headers::write(folder).context("cannot write a temporary file")?;
    let compile_as = |dialect: Dialect| {
        let job = Job {
            file,
            dialect,
            sanitize,
            compiler: dialect.compiler()?,
            folder,
        };
        if sanitize {
            job.require_sanitizers()?;
        }
        job.first_that_compiles()
    };
    let failure = match compile_as(dialects[0])? {
        Ok(program) => return Ok(Ok(program)),
        Err(failure) => failure,
    };
    let others = dialects[1..].iter().filter(|_| !failure.is_final);
    let program = others.copied().find_map(|it| compile_as(it).ok()?.ok());
    Ok(program.ok_or(failure.into()))
}

impl Dialect {
    pub fn compiler(self) -> Result<Tool> {
        match self {
            Self::C => compiler::C
                .find()?
                .context("no C compiler: install gcc, or name one in CC"),
            Self::Cpp => compiler::CPP
                .find()?
                .context("no C++ compiler: install g++, or name one in CXX"),
        }
    }

    /// Each standard to try, and after it what to use if the compiler is too old for it.
    fn standards(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::C => &[&["gnu11", "gnu99"]],
            Self::Cpp => &[&["gnu++17"], &["gnu++14", "gnu++0x"], &["gnu++98"]],
        }
    }
}

impl Job<'_> {
    /// If none does, the message with the fewest errors is the likeliest to name the real one.
    fn first_that_compiles(&self) -> Tried {
        let (mut messages, mut needs) = (Vec::new(), Needs::default());
        for more_headers in [false, true] {
            needs.more_headers = more_headers;
            for mut standards in self.dialect.standards().iter().copied() {
                while let [standard, older @ ..] = standards {
                    let message = match self.attempt(standard, &needs)? {
                        Err(failure) if !failure.is_final => failure.message,
                        ending => return Ok(ending),
                    };
                    if refuses_standard(&message) {
                        standards = older;
                    } else if !needs.learn_from(&message) {
                        standards = &[];
                    }
                    messages.push(message);
                }
            }
            if !messages.iter().any(|it| it.contains("declared")) {
                break;
            }
        }
        // These stop the compiler at once, with one misleading error.
        let misleads = |it: &str| {
            let is_mended = needs.changes.plain_header_names && lacks_header(it);
            refuses_standard(it) || it.contains("c++0x_warning.h") || is_mended
        };
        // Of those that lack a header, the last shows the one that is really missing.
        let best = (messages.iter().filter(|it| !misleads(it)))
            .min_by_key(|it| errors(it).count())
            .or_else(|| messages.iter().rfind(|it| lacks_header(it)))
            .or(messages.last());
        let best = best.into_iter().flat_map(|it| it.lines());
        // An old compiler mentions our newer `-Wno-` flags once there is an error.
        let best = best.filter(|it| !it.contains("warning: unrecognized command"));
        Ok(Err(Failure {
            message: best.format("\n").to_string().replace("_of_yours", ""),
            is_final: false,
        }))
    }

    fn attempt(&self, standard: &str, needs: &Needs) -> Tried {
        let mut copies = Copies::new(self.folder, &needs.changes);
        let copy = copies.add(self.file)?;
        let with = |flags: &str| -> Tried {
            let mut command = self.command(standard, needs, flags);
            let program = compiler::aim(command.args([&copy, "-lm"]), self.folder, "solution");
            let compiled = attempt::compile(&command, self.folder)?;
            Ok(compiled.map(|()| program).map_err(shorten_endless_includes))
        };
        let compiled = match self.dialect {
            _ if self.sanitize => with(SANITIZER_FLAGS)?,
            Dialect::C => with("-O2 -fwrapv -w")?,
            Dialect::Cpp => self.optimised_if_safe(with)?,
        };
        let Ok(program) = compiled else {
            return Ok(compiled);
        };
        for warning in copies.key_waits.skipped_in(&program.path)? {
            warn(warning)?;
        }
        Ok(Ok(match self.sanitize {
            true => program.sanitized(copies.names),
            false => program.checking_stack(self.folder)?,
        }))
    }

    /// An optimiser assumes that no function falls off its end, and makes one that does crash.
    fn optimised_if_safe(&self, with: impl Fn(&str) -> Tried) -> Tried {
        let strict = with("-O2 -fwrapv -Werror=return-type")?;
        if !matches!(&strict, Err(it) if !it.is_final && it.message.contains("return-type")) {
            return Ok(strict);
        }
        let no_traps = ["-fno-unreachable-traps", "-fno-strict-return"].into_iter();
        let no_traps = no_traps.filter(|flag| self.knows(flag)).join(" ");
        let lenient = with(&format!("-O0 -fwrapv -w {no_traps}"))?;
        if lenient.is_ok() {
            warn(&format!(
                "a function in {} may end without returning its value, \
                 so it is compiled without optimisation",
                self.file.display()
            ))?;
        }
        Ok(lenient)
    }

    fn command(&self, standard: &str, needs: &Needs, more: &str) -> Command {
        let own = match self.dialect {
            Dialect::C => C_FLAGS,
            Dialect::Cpp => CPP_FLAGS,
        };
        let fixed = format!("-std={standard} {COMMON_FLAGS} {own} {more}");
        let mut flags = fixed.split_whitespace().collect_vec();
        flags.extend(needs.more_headers.then_some("-DHDU_MORE_HEADERS"));
        if !needs.stand_ins.is_empty() {
            flags.extend(["-include", "hdu_windows_functions.h"]);
            flags.extend(needs.stand_ins.iter().map(String::as_str));
        }
        // MinGW's own libraries are seldom on the PATH.
        flags.extend((cfg!(windows) && !self.sanitize).then_some("-static"));
        let mut command = self.compiler.command(flags);
        // The messages are searched, so they must be in English.
        command.env("LANGUAGE", "en");
        command
    }

    fn knows(&self, flag: &str) -> bool {
        let flags = [flag, "-Werror", "-fsyntax-only", "-xc++", "hdu_probe"];
        let mut probe = self.compiler.command(flags);
        let output = probe.current_dir(self.folder).output();
        output.is_ok_and(|output| output.status.success())
    }

    fn require_sanitizers(&self) -> Result<()> {
        let flags = SANITIZER_FLAGS.split(' ').chain(["-xc", "hdu_probe"]);
        let mut command = self.compiler.command(flags);
        ensure!(
            compiler::compile(&mut command, self.folder, "probe").is_ok(),
            "{} has no sanitizers, so --sanitize cannot work. MinGW never has them; \
             use GCC, or Clang with its runtime libraries, on Linux, macOS or WSL",
            command.get_program().display()
        );
        Ok(())
    }
}

impl Needs {
    /// Whether anything was new.
    fn learn_from(&mut self, message: &str) -> bool {
        let before = self.clone();
        let clashing = ["ambiguous", "redeclared", "redefinition", "conflict"];
        let words = words_near(&clashing, errors(message));
        let clashes = words.filter_map(|word| CLASHES.split(' ').find(|name| *name == word));
        self.changes.clashes.extend(clashes);

        let missing = ["not declared", "undeclared", "undefined", "referenced from"];
        let lines = message.lines().map(|line| {
            // A suggestion is no evidence, and Apple's linker puts an underscore before a name.
            let line = line.split("did you mean").next().unwrap_or(line);
            line.trim_start().trim_start_matches("\"_")
        });
        let words = words_near(&missing, lines);
        self.stand_ins.extend(words.filter_map(headers::stand_in));

        self.changes.plain_header_names |= lacks_header(message);
        *self != before
    }
}

fn errors(message: &str) -> impl Iterator<Item = &str> {
    let lines = message.lines();
    lines.filter_map(|line| Some(line.split_once("error: ")?.1))
}

/// The words of each line that has one of the `signs`.
fn words_near<'a>(
    signs: &'a [&str],
    lines: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = &'a str> {
    let lines = lines.filter(move |line| signs.iter().any(|it| line.contains(it)));
    lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
}

fn refuses_standard(message: &str) -> bool {
    let is_refusal = |it: &str| it.starts_with("unrecognized") || it.starts_with("invalid value");
    errors(message).any(|it| is_refusal(it) && it.contains("-std="))
}

fn lacks_header(message: &str) -> bool {
    errors(message).any(|it| it.contains("No such file") || it.contains("file not found"))
}

/// The error comes after 200 lines of "included from", and no setting will cure it.
fn shorten_endless_includes(failure: Failure) -> Failure {
    let mut lines = failure.message.lines();
    let first = lines.next().unwrap_or_default();
    match lines.find(|line| line.contains("error: #include nested")) {
        Some(error) => Failure {
            message: format!("{first}\n{error}\nThe headers include each other without end."),
            is_final: true,
        },
        None => failure,
    }
}
