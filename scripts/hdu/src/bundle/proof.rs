//! Proves a submission: compiles it alone, judges it on the problem's test data, and compares it
//! with the native program on generated input.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use hdu_tool::Tool;
use itertools::Itertools;
use tempfile::TempDir;

use super::cause::Cause;
use super::file;
use super::language::Language;
use crate::build;
use crate::build::compiler;
use crate::judge::{self, Judgement, Standard, Verdict};
use crate::problem::{Problem, Workspace, cases};
use crate::report::{self, counted};
use crate::run::{Ending, Limits, Program};
use crate::stress::{self, DEFAULT_SEED, InputSize};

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
    /// False if nothing here could compile it.
    pub was_run: bool,
}

/// All that a problem's file is held to.
pub struct Proof<'a> {
    pub problem: &'a Problem,
    pub standard: Standard,
    pub language: Language,
    pub weaknesses: Vec<String>,
    /// With the flags that say what to compile the C as. `None` if this machine has none.
    c_compiler: Option<(Tool, &'static [&'static str])>,
    trials: Vec<Trial>,
    /// The statement allows the generated inputs, so the time limit holds for them too.
    count_is_stated: bool,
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
    pub fn new(
        (workspace, problem): (&Workspace, &'a Problem),
        standard: Standard,
        language: Language,
        built: Option<build::Refereed>,
    ) -> Result<Self> {
        let mut proof = Self {
            problem,
            standard,
            language,
            weaknesses: Vec::new(),
            c_compiler: if language == Language::C {
                c_compiler()?
            } else {
                None
            },
            trials: Vec::new(),
            count_is_stated: false,
            folder: crate::run::scratch::folder()?,
        };
        for case in cases::find(&workspace.testdata().join(&problem.name))? {
            proof.trials.push(Trial {
                name: format!("the case `{}`", case.name),
                size: None,
                expected: case.expected()?,
                input: case.input,
            });
        }
        if !proof.can_run() {
            let native = build::solutions(workspace, &[problem])?.remove(0);
            let tested = native.and_then(|it| proof.run(&it, problem.limits));
            tested
                .context("there is no C compiler, so the native program was tested in its place")?;
        }
        match built.map(|it| it.and_then(|(native, referee)| proof.generate(&native, &referee))) {
            Some(Err(error)) if error.is::<Cause>() => return Err(error),
            Some(Err(error)) => {
                (proof.weaknesses)
                    .push(format!("not every generated input was compared: {error:#}"));
            }
            _ => {}
        }
        if proof.trials.len() <= 2 {
            let cases = counted(proof.trials.len() as u64, "case");
            proof.weaknesses.push(format!(
                "{cases} and no referee is weak evidence. Add a large case, or fill in referee.rs"
            ));
        }
        Ok(proof)
    }

    fn can_run(&self) -> bool {
        self.language == Language::Rust || self.c_compiler.is_some()
    }

    /// Whether the file will be compared with the native program on a referee's largest input.
    pub fn reaches_the_bounds(&self) -> bool {
        self.can_run() && self.trials.iter().any(|it| it.size == Some(InputSize::Max))
    }

    /// The start of the file's first line.
    pub fn heading(&self) -> String {
        let mark = if self.can_run() {
            ""
        } else {
            "UNCHECKED, since there was no C compiler: "
        };
        format!("{mark}{} ({})", self.problem.origin, self.problem.name)
    }

    /// The C must live with the judge's stack, since its deep recursion uses none.
    pub fn limits(&self) -> Limits {
        let stack_kib = self
            .standard
            .judge
            .stack_kib
            .filter(|_| self.language == Language::C);
        Limits {
            stack_kib,
            ..self.standard.limits
        }
    }

    fn generate(&mut self, native: &Program, referee: &Path) -> Result<()> {
        let mut referee = stress::start(referee)?;
        self.count_is_stated = referee.count_is_stated().unwrap_or_default();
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
                let limits = patient(self.problem.limits).with_room_for(16 << 20);
                let run = native.run(&input, limits)?;
                if !matches!(run.ending, Ending::Success) {
                    let is_excused =
                        matches!(run.ending, Ending::Exceeded(_)) && !self.count_is_stated;
                    let judgement = Judgement::new(Verdict::of(&run, b""), run, limits);
                    let fault = format!(
                        "the native program itself gets {} on {name}",
                        judgement.verdict.code()
                    );
                    if !is_excused {
                        return Err(failed_run(&judgement, fault));
                    }
                    self.weaknesses.push(fault);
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
    pub fn prove(&self, text: &str, largest_parts: &[String]) -> Result<Submission> {
        let (text, judge) = (file::sealed(text), self.standard.judge);
        if text.len() > judge.source_bytes {
            let (bytes, name, most) = (text.len(), judge.name, judge.source_bytes);
            let size = format!("it would be {bytes} bytes, and {name} takes at most {most}");
            return Err(failure(Cause::Size, [&[size], largest_parts].concat()));
        }
        let folder = crate::run::scratch::folder()?;
        let (evidence, warning) = match self.compile(&text, folder.path())? {
            Some(program) => (self.evidence(), self.run(&program, self.limits())?),
            None => {
                let warning = "only the native program was tested: no C compiler was found (g++, gcc or clang)";
                ("UNCHECKED".to_owned(), Some(warning.to_owned()))
            }
        };
        Ok(Submission {
            text,
            evidence,
            warnings: warning.into_iter().collect(),
            was_run: self.can_run(),
        })
    }

    /// As the judge would. `None` if this machine has no compiler for it.
    fn compile(&self, text: &str, folder: &Path) -> Result<Option<Program>> {
        let file = self.language.file_name("submission");
        fs::write(folder.join(&file), text)?;
        let program = match (self.language, &self.c_compiler) {
            (Language::C, None) => return Ok(None),
            (Language::C, Some((tool, flags))) => compiler::compile_c(tool, flags, folder, &file)?,
            (Language::Rust, _) => {
                let (judge, mut rustc) = (self.standard.judge, compiler::rustc());
                rustc.args([&format!("--edition={}", judge.edition()), "-O", &file]);
                let failure = || {
                    format!(
                        "it does not compile in edition {}, which {} uses",
                        judge.edition(),
                        judge.name
                    )
                };
                compiler::compile(&mut rustc, folder, "submission").with_context(failure)?
            }
        };
        program
            .with_stack(self.limits().stack_kib, folder)
            .map(Some)
    }

    /// Fails at the first difference. Where the statement gives no count of cases, generated input
    /// may be far larger than the judge's, and slowness on it is only reported.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Option<String>> {
        let mut too_slow = None;
        for Trial {
            name,
            size,
            input,
            expected,
        } in &self.trials
        {
            let is_binding = size.is_none() || self.count_is_stated;
            let allowed = if is_binding {
                limits
            } else {
                patient(patient(limits))
            };
            let judgement = judge::input(
                program,
                input,
                expected,
                &self.standard.with_limits(allowed),
            )?;
            if !judgement.verdict.is_accepted() {
                let against = size.map_or("", |_| ", against the native program");
                let first = format!("it got {} on {name}{against}", judgement.verdict.code());
                return Err(failed_run(&judgement, first));
            }
            let [took, limit] = [judgement.usage.cpu_time, limits.time].map(|it| it.as_millis());
            if took > limit {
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

fn failed_run(judgement: &Judgement, first: String) -> anyhow::Error {
    failure(
        Cause::of(judgement),
        [vec![first], report::details(judgement)].concat(),
    )
}

/// C++ where possible, since G++ is the language to choose.
fn c_compiler() -> Result<Option<(Tool, &'static [&'static str])>> {
    Ok(match compiler::CPP.find()? {
        Some(cpp) => Some((cpp, &["-O2", "-xc++"])),
        None => compiler::C.find()?.map(|c| (c, &["-O2"][..])),
    })
}
