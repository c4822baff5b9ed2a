//! Java's limits, and the settings that keep the JVM's own work out of a verdict.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use bstr::ByteSlice;

use super::{Ending, Limit, Limits, Run, launcher};

/// What the JVM holds apart from the heap: its code, classes and stacks.
const OWN_KIB: u64 = 64 << 10;
const SMALLEST_HEAP_KIB: u64 = 8 << 10;
const HEAP_IS_FULL: &str = "Java's heap is full. The limit shown also covers the JVM's own memory";

/// The heap's old part gets the problem's memory, and its young part a quarter as much.
pub fn allowed(mut limits: Limits, times: u32) -> Limits {
    limits.time *= times;
    limits.memory_kib = (limits.memory_kib * 5 / 4).max(SMALLEST_HEAP_KIB) + OWN_KIB;
    limits
}

/// Runs in a temporary folder of its own, where a crash's log goes too.
pub fn run(java: &Path, arguments: &[OsString], input: &Path, limits: Limits) -> Result<Run> {
    let folder = crate::run::scratch::folder()?;
    let mut command = Command::new(java);
    command.args(options(limits)).args(arguments);
    // Under the C locale Java cannot open a path that is not ASCII.
    command.current_dir(&folder).env("LC_ALL", "C.UTF-8");
    launcher::launch(&command, input, limits).map(interpret)
}

fn options(allowed: Limits) -> Vec<OsString> {
    let heap_kib = allowed.memory_kib.saturating_sub(OWN_KIB);
    // Without a ceiling the JVM takes more memory rather than collect garbage.
    let ceiling = format!("-Xmx{}k", heap_kib.max(SMALLEST_HEAP_KIB));
    let fixed = [
        "-XX:NewRatio=4",
        "-Xss8m",
        // Only the end of stderr is shown, and a trace starts with its cause.
        "-XX:MaxJavaStackTraceDepth=30",
        // Parallel collectors and the optimising compiler burn CPU time on other threads.
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        // Or it leaves a folder among the system's temporary files.
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        // With a German language or country, `Scanner` and `printf` would want 1,5 for 1.5.
        "-Duser.language=en",
        "-Duser.country=US",
        "-Duser.language.format=en",
        "-Duser.country.format=US",
        "-DONLINE_JUDGE=true",
    ];
    let fixed = fixed.into_iter().map(OsString::from);
    fixed.chain([ceiling.into()]).collect()
}

/// A full heap is an exception, which on a thread of the program's own even leaves exit code 0.
fn interpret(mut run: Run) -> Run {
    if run.stderr.contains_str("java.lang.OutOfMemoryError") {
        run.ending = Ending::Exceeded(Limit::Memory);
        run.warnings.push(HEAP_IS_FULL.into());
    } else if matches!(run.ending, Ending::Failure(..)) {
        run.stderr = without_noise(&run.stderr);
    }
    run
}

/// The library's frames, and a recursion's, would push the exception out of the lines shown.
fn without_noise(stderr: &[u8]) -> Vec<u8> {
    let mut lines = Vec::from_iter(stderr.lines_with_terminator());
    lines.retain(|line| !line.starts_with(b"\tat java."));
    lines.dedup();
    lines.concat().replace("\tat ", "  at ")
}
