//! Compares each program with its C and its Rust submission, on inputs that the proof never sees.

mod run;
mod workspace;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::thread;

use itertools::Itertools;
use run::Run;
use workspace::Program;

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
    let mut answered = Vec::new();
    for Program { name, inputs } in &programs {
        let binary = root.join(format!("target/debug/{name}"));
        let runs = inputs.iter().map(|it| Run::of(&binary, it)).collect_vec();
        let faults = runs.iter().filter_map(Run::own_fault);
        failures.extend(faults.map(|fault| format!("{name} itself, {fault}")));
        answered.push((name, runs));
    }
    // The Rust files are made and compared while the C files are still being made.
    failures.extend(on_two_cores(["c", "rust"], |language| {
        let complaint = bundle(root, language).err();
        let faults = on_two_cores(&answered, |(name, natives)| {
            let faults = compare(root, name, language, natives).into_iter();
            faults
                .map(|fault| format!("{name} as {language}, {fault}"))
                .collect()
        });
        complaint.into_iter().chain(faults).collect()
    }));
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

/// Any complaint fails, except that one sample proves little.
fn bundle(root: &Path, language: &str) -> Result<(), String> {
    let mut hdu = command(env!("CARGO_BIN_EXE_hdu"), root);
    let stderr = succeed(hdu.args(["bundle", "--out", "out", "--lang", language]))?;
    let notes = ["weak evidence", "Building std"];
    let mut complaints = stderr
        .lines()
        .filter(|it| !notes.iter().any(|note| it.contains(note)));
    match complaints.join("\n") {
        text if text.is_empty() => Ok(()),
        text => Err(format!("bundling as {language}:\n{text}")),
    }
}

fn compare(root: &Path, name: &str, language: &str, natives: &[Run]) -> Vec<String> {
    let binary = root.join(format!("out/{name}-{language}{EXE_SUFFIX}"));
    if let Err(error) = compile(root, name, language, &binary) {
        return vec![error];
    }
    let fault = |native: &Run| Run::of(&binary, &native.input).fault_beside(native);
    natives.iter().filter_map(fault).collect()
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
