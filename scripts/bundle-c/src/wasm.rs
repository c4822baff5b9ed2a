//! Compiles a solution to WebAssembly, with `judge_std` in the place of `std`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

use crate::toolchain::Toolchain;
use crate::{Solution, memory};

/// In the order that they run. `common::judge` defines the second, and `judge_std` the others.
pub const ABORT_HANDLERS: [&str; 3] = [
    "hdu_flush_writers",
    "hdu_flush_answers",
    "hdu_forgive_short_input",
];

const JUDGE_STD: [(&str, &str); 10] = [
    ("c_blocks.rs", include_str!("../judge_std/c_blocks.rs")),
    ("lib.rs", include_str!("../judge_std/lib.rs")),
    ("c_heap.rs", include_str!("../judge_std/c_heap.rs")),
    ("own_heap.rs", include_str!("../judge_std/own_heap.rs")),
    ("host.rs", include_str!("../judge_std/host.rs")),
    ("local_key.rs", include_str!("../judge_std/local_key.rs")),
    (
        "short_input.rs",
        include_str!("../judge_std/short_input.rs"),
    ),
    ("streams.rs", include_str!("../judge_std/streams.rs")),
    ("thread.rs", include_str!("../judge_std/thread.rs")),
    ("writers.rs", include_str!("../judge_std/writers.rs")),
];

const PROFILE: [&str; 6] = [
    r#"inherits="release""#,
    "lto=true",
    "codegen-units=1",
    r#"panic="abort""#,
    "debug=false",
    // The translator needs the names.
    "strip=false",
];

/// The modules that `judge_std` empties or trims, and what to do without them.
const LEFT_OUT: [(&str, &str); 7] = [
    (
        "env::consts",
        "they would describe WebAssembly; write the value",
    ),
    (
        "thread",
        "a C submission has one thread; only `spawn`, `Builder` and `scope` work, by running the function when it is joined",
    ),
    (
        "fs",
        "the judge allows no files; read stdin and write stdout",
    ),
    (
        "net",
        "the judge allows no network; read stdin and write stdout",
    ),
    (
        "time",
        "a C submission has no clock; count steps, and use a fixed seed",
    ),
    (
        "process",
        "a C submission is one process; only `exit` and `abort` work",
    ),
    (
        "panic",
        "a panic ends a C submission and cannot be caught; return a `Result`",
    ),
];

pub struct Built {
    pub wasm: Vec<u8>,
    pub sources: Vec<PathBuf>,
}

pub fn build(toolchain: &Toolchain, solution: &Solution, opt_level: &str) -> Result<Built> {
    let judge_std = build_judge_std(toolchain, solution.build_folder)?;
    let mut flags = vec![
        "--cfg=hdu_submission".to_owned(),
        r#"--cfg=hdu_submission="c""#.to_owned(),
        format!(
            "--extern=std={}",
            judge_std.join("libjudge_std.rlib").display()
        ),
        // Unrolled loops are long in C and no faster.
        "-Cllvm-args=-unroll-runtime=false".to_owned(),
        format!("-Ldependency={}", judge_std.display()),
    ];
    flags.extend(toolchain.flags());
    flags.extend(
        local_folders(toolchain, solution)
            .iter()
            .map(|it| format!("--remap-path-prefix={}=", it.display())),
    );

    let mut cargo = hdu_cargo::command();
    cargo
        .current_dir(solution.workspace)
        .env("RUSTC", &toolchain.rustc);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1F"));
    cargo.args([
        "rustc",
        "--quiet",
        "--message-format=json",
        "--profile=submission",
        "--target",
        toolchain.target(),
    ]);
    cargo.args(["--package", solution.package, "--bin", solution.binary]);
    cargo.arg("--target-dir").arg(solution.build_folder);
    cargo.arg(format!("--config=profile.submission.opt-level={opt_level}"));
    cargo.args(PROFILE.map(|setting| format!("--config=profile.submission.{setting}")));
    let exports = ABORT_HANDLERS.iter().chain(&["hdu_more_stack"]);
    let mut linking = Vec::from_iter(exports.map(|name| format!("--export-if-defined={name}")));
    linking.push("--emit-relocs".into());
    linking.extend(memory::linker_flags(
        solution.memory_limit_kib,
        toolchain.is_wide(),
    ));
    cargo
        .arg("--")
        .args(linking.iter().map(|it| format!("-Clink-arg={it}")));
    let built = hdu_cargo::build(&mut cargo).context("cannot run cargo")?;
    let executable = built.executable(solution.binary);
    let Some(executable) = executable.filter(|_| built.output.status.success()) else {
        let is_too_large = |it: &Diagnostic| format!("{it:?}").contains("initial memory too small");
        ensure!(
            !built.diagnostics.iter().any(is_too_large),
            memory::TOO_MUCH_DATA
        );
        let is_error = |it: &&Diagnostic| it.level == DiagnosticLevel::Error;
        let errors = built.diagnostics.iter().filter(is_error).map(explain);
        let stderr = String::from_utf8_lossy(&built.output.stderr);
        bail!(
            "it cannot be made into C:\n{}{}",
            errors.collect::<String>(),
            stderr.trim_end()
        );
    };
    let dependencies = fs::read_to_string(executable.with_extension("d"))?;
    Ok(Built {
        wasm: fs::read(&executable)?,
        sources: listed_sources(&dependencies),
    })
}

fn explain(error: &Diagnostic) -> String {
    let names = |module: &str| {
        [format!("`{module}`"), format!("std::{module}")]
            .iter()
            .any(|it| error.message.contains(it))
    };
    let place = error
        .spans
        .first()
        .map(|span| format!("{}:{}", span.file_name, span.line_start));
    match (LEFT_OUT.iter().find(|(module, _)| names(module)), place) {
        (Some((module, advice)), Some(place)) => {
            format!("{place}: this uses std::{module}, but {advice}\n")
        }
        _ => error
            .rendered
            .clone()
            .unwrap_or_else(|| error.message.clone()),
    }
}

/// Its folder is named after its source and compiler, so that cargo notices a change in either.
fn build_judge_std(toolchain: &Toolchain, build_folder: &Path) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (
        JUDGE_STD,
        toolchain.ask(["-vV"]),
        Vec::from_iter(toolchain.flags()),
    )
        .hash(&mut hasher);
    let folder = build_folder.join(format!("judge-std-{:016x}", hasher.finish()));
    if folder.exists() {
        return Ok(folder);
    }
    // Built aside and renamed, so that an interrupted or parallel run never sees half of it.
    fs::create_dir_all(build_folder)
        .with_context(|| format!("cannot create {}", build_folder.display()))?;
    let aside = tempfile::tempdir_in(build_folder)?;
    let scratch = aside.path();
    for (name, source) in JUDGE_STD {
        fs::write(scratch.join(name), source)?;
    }
    let mut rustc = Command::new(&toolchain.rustc);
    rustc.current_dir(scratch).args(toolchain.flags()).args([
        "lib.rs",
        "--crate-name=judge_std",
        "--crate-type=rlib",
        "--edition=2024",
    ]);
    rustc.args([
        "--target",
        toolchain.target(),
        "-Copt-level=s",
        "-Cpanic=abort",
        "-Ccodegen-units=1",
    ]);
    let output = rustc
        .arg(format!("--remap-path-prefix={}=", scratch.display()))
        .output()?;
    ensure!(
        output.status.success(),
        "cannot build the submission's std:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    fs::rename(scratch, &folder)
        .or_else(|error| if folder.exists() { Ok(()) } else { Err(error) })?;
    Ok(folder)
}

/// Source paths are compiled in for panic messages, and their lengths would shift every address.
fn local_folders(toolchain: &Toolchain, solution: &Solution) -> Vec<PathBuf> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| home.join("registry").join("src").read_dir().ok());
    let mut folders = vec![
        solution.workspace.to_owned(),
        toolchain.ask(["--print", "sysroot"]).into(),
    ];
    folders.extend(
        registries
            .into_iter()
            .flatten()
            .flatten()
            .map(|registry| registry.path()),
    );
    folders
}

/// The files after the colon of a makefile rule, in which a space is escaped.
fn listed_sources(rule: &str) -> Vec<PathBuf> {
    let (_, files) = rule
        .lines()
        .next()
        .and_then(|line| line.split_once(": "))
        .unwrap_or_default();
    files
        .replace("\\ ", "\0")
        .split(' ')
        .map(|file| file.replace('\0', " ").into())
        .collect()
}
