//! `cargo bench -p grundy --bench files`: searches of rule files beside the same rules under
//! `functools.cache`. It needs Python 3.9, and for the memory Linux's `/proc`.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 3;

/// Each gives `answer`, a plain search, and the key of `solve`'s JSON that it should equal.
const VALUE: [&str; 2] = [
    "seen = {answer(LEFT) for m in moves(*at)}\n    return next(v for v in range(len(seen) + 1) if v not in seen)",
    "grundy",
];
const SCORE: [&str; 2] = [
    "return max((g - answer(LEFT) for g, m in moves(*at)), default=0)",
    "score",
];
const WINNER: [&str; 2] = [
    "return 'N' if any(answer(LEFT) == 'P' for m in moves(*at)) else 'P'",
    "outcome",
];

/// A name, the rules, the case, its position, a move `m` as arguments, and the searches to compare with.
type Game = (
    &'static str,
    &'static str,
    &'static str,
    &'static str,
    &'static str,
    &'static [[&'static str; 2]],
);
const GAMES: [Game; 4] = [
    (
        "Nim on sorted lists",
        "INPUT = 'n in 1..9; a[n] in 1..99'\ndef moves(a):\n for i, x in enumerate(a):\n  for y in range(x):\n   yield sorted([*a[:i], y, *a[i + 1:]])",
        "7 15 15 15 15 15 15 15",
        "(15,) * 7",
        "tuple(m)",
        &[VALUE, WINNER],
    ),
    (
        "Take any card, for points",
        "INPUT = 'n in 1..99; a[n] in 1..99'\ndef moves(a):\n for i, x in enumerate(a):\n  yield gain(x, a[:i] + a[i + 1:])",
        "18 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18",
        "tuple(range(1, 19))",
        "m",
        &[SCORE],
    ),
    (
        "Erase 01 or 10 from a word",
        "INPUT = \"s[1..99] of '01'\"\ndef moves(s):\n for i in range(len(s) - 1):\n  if s[i] != s[i + 1]:\n   yield s[:i] + s[i + 2:]",
        "00111000110111001000011101100011011110010001110000",
        "'00111000110111001000011101100011011110010001110000'",
        "m",
        &[VALUE],
    ),
    (
        "Take 1, 3 or 4",
        "INPUT = 'n in 1..1e9'\ndef moves(n):\n for k in 1, 3, 4:\n  if k <= n:\n   yield n - k",
        "300000",
        "300000",
        "m",
        &[VALUE],
    ),
];

fn program(rules: &str, search: &str, start: &str) -> String {
    format!(
        "import functools, json, sys, threading\ndef gain(points, left): return points, left\n{rules}
@functools.cache\ndef answer(*at):\n    {search}
sys.setrecursionlimit(10**7)\nthreading.stack_size(1 << 30)
threading.Thread(target=lambda: print(json.dumps(answer({start})))).start()\n"
    )
}

/// The peak MiB of a process and its children together.
fn peak(process: &str) -> f64 {
    let read =
        |name: String| fs::read_to_string(format!("/proc/{process}/{name}")).unwrap_or_default();
    let status = read("status".into());
    let own = status
        .split_once("VmHWM:")
        .and_then(|it| it.1.split_whitespace().next()?.parse().ok());
    let children = read(format!("task/{process}/children"));
    own.unwrap_or(0.0) / 1024.0 + children.split_whitespace().map(peak).sum::<f64>()
}

/// The seconds, the MiB, and what was printed.
fn measure(command: &mut Command) -> Result<(f64, f64, serde_json::Value)> {
    let (start, mut child, mut memory) =
        (Instant::now(), command.stdout(Stdio::piped()).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        memory = peak(&child.id().to_string()).max(memory);
        std::thread::sleep(Duration::from_millis(5));
    }
    let seconds = start.elapsed().as_secs_f64();
    let printed = serde_json::from_slice(&child.wait_with_output()?.stdout);
    Ok((
        seconds,
        memory,
        printed.with_context(|| format!("{command:?} failed"))?,
    ))
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    let (folder, python) = (tempfile::tempdir()?, hdu_tool::python()?);
    let (file, plain) = (
        folder.path().join("rules.py"),
        folder.path().join("plain.py"),
    );
    for (name, rules, case, start, left, searches) in GAMES {
        for [search, key] in searches {
            fs::write(&file, rules)?;
            fs::write(&plain, program(rules, &search.replace("LEFT", left), start))?;
            let mut grundy = Command::new(env!("CARGO_BIN_EXE_grundy"));
            grundy.args(["solve", "--format=json"]).arg(&file).arg(case);
            let mut best = [f64::MAX; 4];
            for _ in 0..ROUNDS {
                let (ours, theirs) = (
                    measure(&mut grundy)?,
                    measure(python.command([""; 0]).arg(&plain))?,
                );
                ensure!(ours.2[key] == theirs.2, "the answers for `{name}` differ");
                let found = [ours.0, theirs.0, ours.1, theirs.1];
                best = std::array::from_fn(|at| best[at].min(found[at]));
            }
            let [time, other_time, memory, other_memory] = best;
            println!(
                "{name}, {key}: {time:.2} s and {memory:.0} MiB; {:.2} of the plain search's time and {:.2} of its memory",
                time / other_time,
                memory / other_memory
            );
        }
    }
    Ok(())
}
