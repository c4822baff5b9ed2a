//! Compiles C and C++ as the judge's compilers would, with GCC or Clang on any system.

mod context;
mod headers;
mod key_waits;
mod long_width;
mod needs;
mod place;
mod rewrite;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hdu_tool::Tool;
use itertools::Itertools;

use self::long_width::Resize;
use self::needs::{Needs, errors, lacks_header};
use self::rewrite::{Copies, Site};
use super::attempt::{self, Failure};
use super::{Checks, Compiled, warn};
use crate::build::compiler;
use crate::problem::judges::Judge;
use crate::run::Program;

const COMMON_FLAGS: &str = "-DONLINE_JUDGE -include hdu_prelude.h -idirafter fallback \
    -U_FORTIFY_SOURCE -fsigned-char -fno-strict-aliasing -fmax-errors=100";
const WINDOWS_FLAGS: &str = "-DHDU_WINDOWS -idirafter windows";
const LENIENT_C_FLAGS: &str = "-fcommon -fgnu89-inline -Wno-return-type -Wno-implicit-int \
    -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types";
const LENIENT_CPP_FLAGS: &str = "-fpermissive -Wno-narrowing -Wno-register -Wno-write-strings";
/// `-fcommon` would hide the bounds of C's global arrays.
const CHECKED_FLAGS: &str = "-O0 -g -w -fno-common -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const ALL_CHECKS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
const BOUNDS_CHECKS: &str = "-fsanitize=address,bounds -fno-sanitize-recover=all -fwrapv";
/// By way of `-Wp`, so that GCC does not look for the library that `hdu_bounds.h` replaces.
const OWN_BOUNDS_CHECKS: &str = "-Wp,-fsanitize=bounds -include hdu_bounds.h -fwrapv";
/// Newest first. A compiler that is too old for one gets the next.
const CPP_STANDARDS: [&str; 8] = ["23", "20", "2a", "17", "14", "11", "0x", "98"];

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    C,
    Cpp,
}

struct Job<'a> {
    file: &'a Path,
    dialect: Dialect,
    judge: &'static Judge,
    /// The flags that make it a sanitized build.
    checks: Option<&'static str>,
    compiler: Tool,
    folder: &'a Path,
}

type Tried = Result<Result<Program, Failure>>;

/// Tries each dialect in turn. A failure is the first one's.
pub fn compile(
    file: &Path,
    dialects: &[Dialect],
    judge: &'static Judge,
    checks: Checks,
    folder: &Path,
) -> Compiled<Program> {
    headers::write(folder).context("cannot write a temporary file")?;
    let compile_as = |dialect: Dialect| {
        let compiler = dialect.compiler()?;
        let job = Job {
            file,
            dialect,
            judge,
            checks: flags_for(checks, &compiler, folder)?,
            compiler,
            folder,
        };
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

fn flags_for(checks: Checks, compiler: &Tool, folder: &Path) -> Result<Option<&'static str>> {
    let choices: &[_] = match checks {
        Checks::None => return Ok(None),
        Checks::Bounds => &[BOUNDS_CHECKS, OWN_BOUNDS_CHECKS],
        Checks::All => &[ALL_CHECKS],
    };
    let works = |flags: &&str| {
        let mut command = compiler.command(flags.split(' ').chain(["-xc", "hdu_probe"]));
        compiler::compile(&mut command, folder, "probe").is_ok()
    };
    let found = choices.iter().copied().find(works);
    ensure!(
        found.is_some(),
        "{} has no sanitizers, so --sanitize cannot work. MinGW never has them; \
         use GCC, or Clang with its runtime libraries, on Linux, macOS or WSL",
        compiler.command([""; 0]).get_program().display()
    );
    Ok(found)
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
    fn standards(self, judge: &Judge) -> Vec<Vec<String>> {
        let from = |wanted: &u32| {
            let older = (CPP_STANDARDS.iter()).skip_while(|it| it.parse() != Ok(*wanted));
            older.map(|it| format!("gnu++{it}")).collect()
        };
        match self {
            Self::C => vec![vec!["gnu11".into(), "gnu99".into()]],
            Self::Cpp => judge.cpp.iter().map(from).collect(),
        }
    }
}

impl Job<'_> {
    /// If none does, the message with the fewest errors is the likeliest to name the real one.
    fn first_that_compiles(&self) -> Tried {
        let (mut messages, mut needs) = (Vec::new(), Needs::default());
        for more_headers in [false, true] {
            needs.more_headers = more_headers;
            for standards in self.dialect.standards(self.judge) {
                // These may have been kept for an error that another standard cures.
                needs.changes.kept_longs.clear();
                let mut standards = &standards[..];
                while let [standard, older @ ..] = standards {
                    let (tried, sites) = self.attempt(standard, &needs)?;
                    let message = match tried {
                        Err(failure) if !failure.is_final => failure.message,
                        ending => return Ok(ending),
                    };
                    if refuses_standard(&message) {
                        standards = older;
                    } else if !needs.learn_from(&message, self.judge, &sites) {
                        standards = &[];
                    }
                    messages.push(message);
                }
            }
            if !self.judge.is_lenient || !messages.iter().any(|it| it.contains("declared")) {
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
        let best = best
            .filter(|it| !it.contains("warning: unrecognized command"))
            .join("\n");
        Ok(Err(Failure {
            message: best.replace("_of_yours", "").replace("hdu_long", "long"),
            is_final: false,
        }))
    }

    /// Also gives the places where `long` got another width.
    fn attempt(
        &self,
        standard: &str,
        needs: &Needs,
    ) -> Result<(Result<Program, Failure>, Vec<Site>)> {
        let includes = self.compiler.include_folders();
        let mut copies = Copies::new(self.folder, self.judge, &needs.changes, includes);
        let copy = copies.add(self.file)?;
        let with = |flags: &str| -> Tried {
            let mut command = self.command(standard, needs, flags);
            let program = compiler::aim(command.args([&copy, "-lm"]), self.folder, "solution");
            let compiled = attempt::compile(&command, self.folder)?;
            Ok(compiled.map(|()| program).map_err(shorten_endless_includes))
        };
        let compiled = match (self.checks, self.dialect) {
            // Only the slow mode of GCC's library checks the index of a bit.
            (Some(checks), _) if copies.has_bits => {
                with(&format!("{CHECKED_FLAGS} {checks} -D_GLIBCXX_DEBUG"))?
            }
            (Some(checks), _) => with(&format!("{CHECKED_FLAGS} {checks}"))?,
            (None, Dialect::Cpp) if self.judge.is_lenient => self.optimised_if_safe(with)?,
            (None, _) => with("-O2 -fwrapv -w")?,
        };
        let Ok(program) = compiled else {
            return Ok((compiled, copies.resized));
        };
        // A build for bounds is the second of its file, and the first has said this.
        if matches!(self.checks, None | Some(ALL_CHECKS)) {
            (copies.key_waits.skipped_in(&program.path)?.into_iter())
                .try_for_each(|it| warn(it))?;
        }
        let program = match self.checks {
            Some(_) => program
                .with_stack(None, self.folder)?
                .sanitized(copies.names),
            None => program.checking_stack(self.judge, self.folder)?,
        };
        Ok((Ok(program), copies.resized))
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
        let (language, lenient) = match self.dialect {
            Dialect::C => ("-xc", LENIENT_C_FLAGS),
            Dialect::Cpp => ("-xc++", LENIENT_CPP_FLAGS),
        };
        let standard = format!("-std={standard}");
        let mut flags = vec![&standard, COMMON_FLAGS, language];
        flags.extend(self.judge.is_windows.then_some(WINDOWS_FLAGS));
        flags.extend(self.judge.is_lenient.then_some(lenient));
        flags.extend(Resize::to(self.judge.long_bits).map(Resize::flag));
        flags.extend(needs.more_headers.then_some("-DHDU_MORE_HEADERS"));
        if !needs.stand_ins.is_empty() {
            flags.push("-include hdu_windows_functions.h");
            flags.extend(needs.stand_ins.iter().map(String::as_str));
        }
        // The sanitizers' libraries cannot be linked statically.
        let has_libraries = matches!(self.checks, Some(ALL_CHECKS | BOUNDS_CHECKS));
        flags.extend(compiler::STATIC.filter(|_| !has_libraries));
        flags.push(more);
        let mut command =
            (self.compiler).command(flags.iter().flat_map(|it| it.split_whitespace()));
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
}

fn refuses_standard(message: &str) -> bool {
    let is_refusal = |it: &str| it.starts_with("unrecognized") || it.starts_with("invalid value");
    errors(message).any(|it| is_refusal(it) && it.contains("-std="))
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
