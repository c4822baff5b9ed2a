//! Compares each program with its C and its Rust submission, on inputs that the proof never sees.

mod workspace;

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use workspace::Program;

const LANGUAGES: [&str; 2] = ["c", "rust"];
/// Only so that an endless loop is reported.
const PATIENCE: Duration = Duration::from_secs(60);
const PANIC_CODE: i32 = 101;

#[test]
#[ignore = "needs the wasm target, rust-src, clippy and gcc"]
fn submissions_answer_as_their_programs_do() {
    let root = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus");
    let programs = workspace::create(root);
    assert!(programs.len() >= 25);
    let cargo = |arguments| succeed(command(env!("CARGO"), root).args(arguments));
    cargo(&["build", "--quiet"][..]).unwrap();
    let lints = cargo(&["clippy", "--quiet", "--keep-going", "--", "-Dwarnings"]);

    let mut failures = Vec::from_iter(lints.err());
    failures.extend(on_two_cores(LANGUAGES, |language| {
        Vec::from_iter(bundle(root, language).err())
    }));
    failures.extend(on_two_cores(&programs, |program| compare(root, program)));
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

/// Any complaint fails, except that one sample proves little.
fn bundle(root: &Path, language: &str) -> Result<(), String> {
    let mut hdu = command(env!("CARGO_BIN_EXE_hdu"), root);
    let stderr = succeed(hdu.args(["bundle", "--out", "out", "--lang", language]))?;
    let mut complaints = stderr.lines().filter(|it| !it.contains("weak evidence"));
    match complaints.join("\n") {
        text if text.is_empty() => Ok(()),
        text => Err(format!("bundling as {language}:\n{text}")),
    }
}

fn compare(root: &Path, Program { name, inputs }: &Program) -> Vec<String> {
    let mut failures = Vec::new();
    let mut submissions = Vec::new();
    for language in LANGUAGES {
        let binary = root.join(format!("out/{name}-{language}{EXE_SUFFIX}"));
        match compile(root, name, language, &binary) {
            Ok(()) => submissions.push((language, binary)),
            Err(error) => failures.push(format!("{name} as {language}: {error}")),
        }
    }
    for input in inputs {
        let case = input.file_stem().unwrap().to_str().unwrap();
        let native = Run::of(&root.join(format!("target/debug/{name}")), input);
        // There the program panics, but a submission is to exit with 0.
        let is_cut_short = case == "cut_short";
        if (native.status.code().unwrap_or(PANIC_CODE) == PANIC_CODE) != is_cut_short {
            failures.push(format!("{name} itself, on {case}: {}", native.ending()));
        }
        if let Ok(expected) = fs::read(input.with_extension("out")) {
            let fault = difference(&expected, &native.stdout);
            failures.extend(fault.map(|it| format!("{name} itself, on {case}: {it}")));
        }
        for (language, binary) in &submissions {
            let run = Run::of(binary, input);
            let ends_wrongly = run.status.success() != (native.status.success() || is_cut_short);
            if let Some(fault) = difference(&native.stdout, &run.stdout)
                .or_else(|| ends_wrongly.then(|| format!("the program has {}", native.status)))
            {
                let ending = run.ending();
                failures.push(format!(
                    "{name} as {language}, on {case}: {fault}; {ending}"
                ));
            }
        }
    }
    failures
}

/// Unoptimised, which is quicker, and differs from how the proof compiles.
fn compile(root: &Path, name: &str, language: &str, binary: &Path) -> Result<(), String> {
    let (compiler, file, flags) = match language {
        "c" => ("gcc", format!("out/{name}.c"), &["-lm"][..]),
        _ => ("rustc", format!("out/{name}.rs"), &["--edition=2021"][..]),
    };
    if !root.join(&file).exists() {
        return Err("no file was made".to_owned());
    }
    let mut command = command(compiler, root);
    succeed(command.arg(file).args(flags).arg("-o").arg(binary)).map(drop)
}

struct Run {
    status: ExitStatus,
    stdout: Vec<u8>,
    stderr: String,
}

impl Run {
    fn of(binary: &Path, input: &Path) -> Self {
        let [stdout, stderr] = ["stdout", "stderr"].map(|it| binary.with_extension(it));
        let mut child = Command::new(binary)
            .stdin(File::open(input).unwrap())
            .stdout(File::create(&stdout).unwrap())
            .stderr(File::create(&stderr).unwrap())
            .env_remove("RUST_BACKTRACE")
            .spawn()
            .unwrap();
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if start.elapsed() > PATIENCE {
                child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(2));
        }
        Self {
            status: child.wait().unwrap(),
            stdout: fs::read(stdout).unwrap(),
            stderr: String::from_utf8_lossy(&fs::read(stderr).unwrap()).into_owned(),
        }
    }

    fn ending(&self) -> String {
        format!("{}, stderr {:?}", self.status, self.stderr)
    }
}

fn difference(expected: &[u8], got: &[u8]) -> Option<String> {
    let [expected, got] = [expected, got].map(String::from_utf8_lossy);
    let lines = (expected.split_inclusive('\n')).zip_longest(got.split_inclusive('\n'));
    let mut pairs = lines.map(|pair| pair.or_default()).enumerate();
    let (index, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    Some(format!("line {} is {got:?}, not {expected:?}", index + 1))
}

fn command(program: &str, root: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root).env_remove("CLICOLOR_FORCE");
    command.env("CARGO_TARGET_DIR", root.join("target"));
    command
}

/// Gives the command's stderr either way.
fn succeed(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() {
        Ok(stderr)
    } else {
        Err(format!("{command:?} failed:\n{stderr}"))
    }
}

/// The failures of all `jobs`, sorted.
fn on_two_cores<Job>(
    jobs: impl IntoIterator<Item = Job, IntoIter: Send>,
    check: impl Fn(Job) -> Vec<String> + Sync,
) -> Vec<String> {
    let jobs = Mutex::new(jobs.into_iter());
    let next = || jobs.lock().unwrap().next();
    let work = || std::iter::from_fn(next).flat_map(&check).collect_vec();
    thread::scope(|scope| {
        let other = scope.spawn(work);
        [work(), other.join().unwrap()]
            .into_iter()
            .flatten()
            .sorted()
            .collect()
    })
}
