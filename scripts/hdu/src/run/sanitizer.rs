//! Runs a program that was built with sanitizers, and cuts their report down to the user's lines.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use bstr::ByteSlice;
use itertools::Itertools;

use super::{Ending, Limits, Run, launcher};

/// Leaks harm no verdict. A failed assertion aborts, and is then traced too.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    handle_sigill=1:abort_on_error=0:quarantine_size_mb=64:color=never";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:abort_on_error=0:color=never";
const STOPPED: &str = "stopped by a sanitizer";
/// In the first line of a report on a bad index or pointer. A full stack or heap is neither.
const BAD_ACCESS: &str = "out of bounds|out of range|buffer-overflow|buffer-underflow|\
    container-overflow|use-after-|double-free|negative-size|unknown-crash|SEGV|empty()";
const FRAMES_SHOWN: usize = 4;
const LINES_SHOWN: usize = 12;

/// The fixed parts pay for starting up and for writing a report.
pub fn allowed(mut limits: Limits) -> Limits {
    limits.time = limits.time * 5 + Duration::from_secs(1);
    limits.memory_kib = limits.memory_kib * 4 + (1 << 20);
    limits.stack_kib = Some(256 << 10);
    limits
}

/// `sources` are the user's files, as the report names them.
pub fn run(mut command: Command, sources: &[String], input: &Path, limits: Limits) -> Result<Run> {
    command.env("ASAN_OPTIONS", ADDRESS_OPTIONS);
    command.env("UBSAN_OPTIONS", UNDEFINED_OPTIONS);
    let mut run = launcher::launch(&command, input, limits)?;
    if let Ending::Failure(status, _) = &mut run.ending
        && let Some(report) = condensed(&String::from_utf8_lossy(&run.stderr), sources)
    {
        *status = STOPPED.into();
        run.stderr = report.into_bytes();
    }
    Ok(run)
}

/// Whether a sanitizer stopped the run for a bad index or pointer.
pub fn found_bad_access(run: &Run) -> bool {
    let first = run.stderr.lines().next().unwrap_or_default();
    matches!(&run.ending, Ending::Failure(status, _) if status == STOPPED)
        && BAD_ACCESS.split('|').any(|it| first.contains_str(it))
        && !(first.starts_with(b"index out of range")
            && only_takes_address(&run.stderr).unwrap_or(false))
}

/// Whether the report's first line of the user's has the likes of `sort(&a[0], &a[n])`. The library
/// objects to that, though nothing is read and no judge does.
fn only_takes_address(report: &[u8]) -> Option<bool> {
    let place = report.lines().find_map(|it| it.strip_prefix(b"  at "))?;
    let (file, line) = place.to_str().ok()?.rsplit_once(':')?;
    let source = std::fs::read(file).ok()?;
    let line = source
        .lines()
        .nth(line.parse::<usize>().ok()? - 1)?
        .replace(" ", "");
    Some(!line.contains_str("scanf") && ["(&", ",&", "=&"].iter().any(|it| line.contains_str(it)))
}

/// The fault, and each of its traces in the user's own files. Addresses vary, so they are left out.
fn condensed(stderr: &str, sources: &[String]) -> Option<String> {
    let is_start =
        |line: &str| line.contains(": runtime error: ") || line.contains("ERROR: AddressSanitizer");
    let lines = stderr.lines().collect_vec();
    let (before, report) = lines.split_at(lines.iter().position(|line| is_start(line))?);
    let mut shown = vec![fault(report[0], before)];
    let mut frames = 0;
    for line in &report[1..] {
        let text = if line.trim_start().starts_with('#') {
            let Some(place) = sources.iter().find_map(|source| place(line, source)) else {
                continue;
            };
            let text = format!("  at {place}");
            if frames == FRAMES_SHOWN || shown.last() == Some(&text) {
                continue;
            }
            frames += 1;
            text
        } else if let Some((event, _)) = line.split_once(" by thread ") {
            frames = 0;
            format!("{event}:")
        } else if let Some((_, position)) = line.split_once(" is located ") {
            let ends = [" [0x", " defined in ", " of thread "];
            let cut = ends.iter().filter_map(|end| position.find(end)).min();
            format!(
                "the address is {}",
                &position[..cut.unwrap_or(position.len())]
            )
        } else {
            continue;
        };
        shown.push(text);
    }
    shown.truncate(LINES_SHOWN);
    Some(shown.join("\n") + "\n")
}

fn fault(first: &str, before: &[&str]) -> String {
    let Some((_, fault)) = first.split_once("AddressSanitizer: ") else {
        // It starts with the place, which is worth keeping if there is no trace.
        return first.into();
    };
    let kind = fault.split(" on ").next().unwrap_or(fault);
    // The library's or the program's own last words come just before the sanitizer's banner.
    if before
        .iter()
        .any(|it| it.starts_with("Error: attempt to") && it.contains("bounds"))
    {
        return "index out of range".into();
    }
    let mut last_words = before.iter().rev().take(4);
    let cause = last_words.find_map(|line| {
        let start = ["Assertion ", "assertion ", "what(): "].iter();
        start
            .filter_map(|it| line.find(it))
            .min()
            .map(|at| &line[at..])
    });
    match cause {
        Some(cause) if kind == "ABRT" && cause.contains("size()") => {
            format!("index out of range: {cause}")
        }
        Some(cause) if kind == "ABRT" => cause.into(),
        _ => format!("AddressSanitizer: {kind}"),
    }
}

/// `source` and a line number, if the frame is there. On macOS a frame has only the file's name.
fn place(frame: &str, source: &str) -> Option<String> {
    let name = Path::new(source).file_name()?.to_str()?;
    let after = |file: &str| Some(frame.rsplit_once(&format!(" {file}:"))?.1);
    let line = after(source).or_else(|| after(name))?.split(':').next()?;
    Some(format!("{source}:{line}"))
}
