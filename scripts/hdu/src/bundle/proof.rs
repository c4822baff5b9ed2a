//! Proves a submission: compiles it alone, judges it on the problem's test data, and compares it
//! with the native program on generated input.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use hdu_referee::Client;
use itertools::Itertools;
use tempfile::TempDir;

use super::cause::Cause;
use super::file;
use super::language::Language;
use crate::build::Refereed;
use crate::report::{self, counted};
use crate::run::{Ending, Limits, Program};
use crate::stress::{DEFAULT_SEED, InputSize};
use crate::verdict::Verdict;
use crate::workspace::Problem;
use crate::{cases, compiler, judge};

/// What HDU's form takes.
pub const MAX_BYTES: usize = 65_535;
/// What Windows gives a program.
const STACK_KIB: u64 = 1024;
const AMPLE_STACK_KIB: u64 = 60 << 10;
/// Where an input holds few cases, more are generated until there is enough text, or ten times as many.
const GENERATED: [(InputSize, u64); 3] = [
    (InputSize::Small, 3),
    (InputSize::Edge, 3),
    (InputSize::Max, 1),
];
const ENOUGH_BYTES: usize = 500;

pub struct Submission {
    pub text: String,
    /// What was checked.
    pub evidence: String,
    pub warnings: Vec<String>,
    /// It answers a generated input, but not within the time limit.
    pub too_slow: Option<String>,
}

impl Submission {
    pub fn with_warning(mut self, warning: String) -> Self {
        self.warnings.push(warning);
        self
    }
}

/// All that a problem's files are held to.
pub struct Proof<'a> {
    pub problem: &'a Problem,
    pub weaknesses: Vec<String>,
    trials: Vec<Trial>,
    folder: TempDir,
}

struct Trial {
    name: String,
    /// `None` for a case of the test data.
    size: Option<InputSize>,
    input: PathBuf,
    expected: Vec<u8>,
}

impl<'a> Proof<'a> {
    /// `built` is the native program and the referee, if the problem has one.
    pub fn new(problem: &'a Problem, testdata: &Path, built: Option<Refereed>) -> Result<Self> {
        let mut proof = Self {
            problem,
            weaknesses: Vec::new(),
            trials: Vec::new(),
            folder: crate::scratch::folder()?,
        };
        for case in cases::find(&testdata.join(&problem.name))? {
            proof.trials.push(Trial {
                name: format!("the case `{}`", case.name),
                size: None,
                expected: case.expected()?,
                input: case.input,
            });
        }
        if let Some(Err(error)) =
            built.map(|it| it.and_then(|(native, referee)| proof.generate(&native, &referee)))
        {
            proof
                .weaknesses
                .push(format!("not every generated input was compared: {error:#}"));
        }
        if proof.trials.len() <= 2 {
            let cases = counted(proof.trials.len() as u64, "case");
            proof.weaknesses.push(format!(
                "{cases} and no referee is weak evidence. Add a large case, or fill in referee.rs"
            ));
        }
        Ok(proof)
    }

    fn generate(&mut self, native: &Program, referee: &Path) -> Result<()> {
        let mut referee = Client::start(referee)?;
        for (size, least) in GENERATED {
            let (mut count, mut bytes) = (0, 0);
            while count < least || (bytes < ENOUGH_BYTES && count < 10 * least) {
                let seed = DEFAULT_SEED + count;
                let text = match size.generate(&mut referee, seed) {
                    Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(()),
                    text => text.map_err(|error| anyhow!("{error}"))?,
                };
                (count, bytes) = (count + 1, bytes + text.len());
                let name = format!(
                    "the input of `cargo hdu gen {} --size {size} --seed {seed}`",
                    self.problem.name
                );
                let input = self.folder.path().join(format!("{size}{seed}"));
                fs::write(&input, text).context("cannot write a temporary file")?;
                let run =
                    native.run(&input, patient(self.problem.limits).with_room_for(16 << 20))?;
                if !matches!(run.ending, Ending::Success) {
                    let code = Verdict::of(&run, b"").code();
                    self.weaknesses
                        .push(format!("the native program itself gets {code} on {name}"));
                    break;
                }
                let (size, expected) = (Some(size), run.stdout);
                self.trials.push(Trial {
                    name,
                    size,
                    input,
                    expected,
                });
            }
        }
        Ok(())
    }

    /// `largest_parts` explain a file that is too large.
    pub fn prove(
        &self,
        text: &str,
        language: Language,
        largest_parts: &[String],
    ) -> Result<Submission> {
        let text = file::sealed(text);
        if text.len() > MAX_BYTES {
            let size = format!(
                "it would be {} bytes, and HDU takes at most {MAX_BYTES}",
                text.len()
            );
            return Err(failure(Cause::Size, [&[size], largest_parts].concat()));
        }
        let folder = crate::scratch::folder()?;
        let (evidence, warning, too_slow) = match compile(&text, language, folder.path())? {
            Some(program) => {
                let mut limits = self.problem.limits;
                limits.stack_kib = (language == Language::C).then_some(STACK_KIB);
                let too_slow = self.run(&program, limits)?;
                (self.evidence(), too_slow.clone(), too_slow)
            }
            None => {
                let warning = "the file is unchecked: no C compiler was found (g++, gcc or clang)";
                ("UNCHECKED".to_owned(), Some(warning.to_owned()), None)
            }
        };
        let warnings = warning.into_iter().collect();
        Ok(Submission {
            text,
            evidence,
            warnings,
            too_slow,
        })
    }

    /// Fails at the first difference. Slowness on generated input, which may be far larger than
    /// the judge's, is only reported.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Option<String>> {
        let mut too_slow = None;
        for Trial {
            name,
            size,
            input,
            expected,
        } in &self.trials
        {
            let limits = size.map_or(limits, |_| patient(patient(limits)));
            let judgement = judge::input(
                program,
                input,
                expected,
                &self.problem.standard().with_limits(limits),
            )?;
            let (verdict, took) = (&judgement.verdict, judgement.usage.cpu_time);
            if !verdict.is_accepted() {
                let mut cause = Cause::of(verdict);
                if cause == Cause::Crash
                    && limits.stack_kib.is_some()
                    && needs_stack(program, input, limits)?
                {
                    cause = Cause::CStack;
                }
                let against = size.map_or("", |_| ", against the native program");
                let first = format!("it got {} on {name}{against}", verdict.code());
                return Err(failure(
                    cause,
                    [vec![first], report::details(&judgement)].concat(),
                ));
            }
            if took > self.problem.limits.time {
                let (took, limit) = (took.as_millis(), self.problem.limits.time.as_millis());
                too_slow = Some(format!(
                    "the file takes {took} ms on {name}, and the limit is {limit} ms"
                ));
            }
        }
        Ok(too_slow)
    }

    fn evidence(&self) -> String {
        let count = |size| self.trials.iter().filter(|it| it.size == size).count();
        let passed = format!("passed its {}", counted(count(None) as u64, "case"));
        if count(None) == self.trials.len() {
            return passed;
        }
        let mut sizes = GENERATED
            .iter()
            .map(|(size, _)| format!("{} {size}", count(Some(*size))));
        format!(
            "{passed}, and matched the native program on generated input ({})",
            sizes.join(", ")
        )
    }
}

fn patient(mut limits: Limits) -> Limits {
    limits.time *= 2;
    limits
}

fn failure(cause: Cause, lines: Vec<String>) -> anyhow::Error {
    anyhow!("{}\n  {}", lines.join("\n  "), cause.advice()).context(cause)
}

/// A full stack is a bare signal on Unix, so the program is run again with a larger one.
fn needs_stack(program: &Program, input: &Path, limits: Limits) -> Result<bool> {
    const STACK_OVERFLOW_ON_WINDOWS: i32 = 0xC000_00FD_u32.cast_signed();
    let larger = Limits {
        stack_kib: Some(AMPLE_STACK_KIB),
        ..limits
    };
    Ok(match program.run(input, larger)?.ending {
        Ending::Failure(_, None) => false,
        Ending::Failure(_, Some(STACK_OVERFLOW_ON_WINDOWS)) => true,
        // A failure of another kind has nothing to do with the stack, unless a signal hid it.
        _ => matches!(program.run(input, limits)?.ending, Ending::Failure(_, None)),
    })
}

/// As a judge would: C as C++ where possible, since G++ is the language to choose.
/// `None` if this machine has no compiler for it.
fn compile(text: &str, language: Language, folder: &Path) -> Result<Option<Program>> {
    let file = language.file_name("submission");
    fs::write(folder.join(&file), text)?;
    let with = |mut command: Command, arguments: &[&str]| {
        command.current_dir(folder).args(arguments);
        // MinGW would give 2 MiB. Visual C++'s linker, which clang may use, gives 1 unasked.
        if cfg!(windows)
            && language == Language::C
            && !command.get_program().to_string_lossy().contains("clang")
        {
            command.arg(format!("-Wl,--stack,{}", STACK_KIB * 1024));
        }
        command
    };
    let command = match language {
        Language::Rust => Some(with(compiler::rustc(), &["--edition=2021", "-O", &file])),
        Language::C => match compiler::CPP.find()? {
            Some(cpp) => Some(with(cpp.command(["-O2"]), &["-x", "c++", &file])),
            None => compiler::C
                .find()?
                .map(|c| with(c.command(["-O2"]), &[&file, "-lm"])),
        },
    };
    command
        .map(|mut command| compiler::compile(&mut command, folder, "submission"))
        .transpose()
}
