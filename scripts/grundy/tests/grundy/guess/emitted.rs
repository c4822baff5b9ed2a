//! The emitted functions must give values far past the table that they came from.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use itertools::Itertools;

use super::{outcomes, piped};
use crate::json;

const FAR: u64 = 1_000_000_000;

/// Each piece of code, with calls of it and their results.
fn samples(language: &str) -> Vec<(String, Vec<(String, u64)>)> {
    let emit = format!("--emit {language}");
    let code = |report: serde_json::Value| report["code"].as_str().unwrap().to_owned();
    let of_rule = |rule: &str| code(json(&format!("guess {rule} {emit}")));
    let calls = |calls: &[(&str, u64)]| calls.iter().map(|it| (it.0.to_owned(), it.1)).collect();
    let halves = calls(&[
        ("grundy(1000000000)", FAR / 2),
        ("losing(1073741823)", 1),
        ("losing(6)", 0),
    ]);
    let lines = calls(&[
        ("losing(165580140, 267914295)", 1),
        ("losing(165580141, 267914296)", 0),
    ]);
    let mut samples = vec![
        (
            of_rule("'int -> int-k for k in 1..int/2' --upto 300"),
            halves,
        ),
        (
            of_rule("'n -> n-t for t in l..r where l in 1.., r in l..'"),
            calls(&[("grundy(1000000000, 3, 8)", 3), ("losing(13, 3, 8)", 1)]),
        ),
        // 12^8 is 429981696.
        (
            of_rule("'n -> n/d for d in 2..6 if n > 0' --upto 6000"),
            calls(&[("grundy(1000000000)", 2), ("losing(3000000000)", 1)]),
        ),
        (of_rule("wythoff --misere --upto 60"), lines),
        (
            of_rule("take:13,18,32"),
            calls(&[
                ("losing(12)", 1),
                ("grundy(13)", 1),
                ("losing(1000000002)", 1),
            ]),
        ),
        (
            code(piped(
                outcomes(100, &[1, 2, 3, 5, 8, 13, 21, 34, 55, 89]),
                &emit,
            )),
            calls(&[
                ("losing(701408733)", 1),
                ("losing(701408734)", 0),
                ("losing(1)", 1),
            ]),
        ),
    ];
    // Random sequences that repeat after a few exceptions, with a constant added each period.
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..12 {
        let (from, start, period) = (random.u64(..5), random.u64(..3), random.u64(1..4));
        let step = random.u64(1..4);
        let table = (0..start + period).map(|_| random.u64(..6)).collect_vec();
        let value = |n: u64| match (n - from).checked_sub(start) {
            None => table[(n - from) as usize],
            Some(past) => table[(start + past % period) as usize] + past / period * step,
        };
        let report = piped(
            (from..from + 40).map(value),
            &format!("--from {from} {emit}"),
        );
        let places = (from..from + 5).chain(FAR..FAR + 4);
        samples.push((
            code(report),
            places.map(|n| (format!("grundy({n})"), value(n))).collect(),
        ));
    }
    samples
}

/// The program lasts as long as the folder.
pub fn compile(
    compiler: &str,
    flags: &[&str],
    source: &str,
    file: &str,
) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), source).unwrap();
    let program = folder.path().join(format!("emitted{EXE_SUFFIX}"));
    let mut compile = Command::new(compiler);
    compile
        .current_dir(&folder)
        .args(flags)
        .args([file, "-o"])
        .arg(&program);
    assert!(compile.status().unwrap().success(), "{source}");
    (folder, program)
}

fn compile_and_run(compiler: &str, flags: &[&str], source: &str, file: &str) {
    let (_folder, program) = compile(compiler, flags, source, file);
    assert!(
        Command::new(program).status().unwrap().success(),
        "{source}"
    );
}

#[test]
fn rust_compiles_and_is_right() {
    let (mut modules, mut main) = (String::new(), String::new());
    for (index, (code, calls)) in samples("rust").iter().enumerate() {
        let tests = calls
            .iter()
            .map(|(call, result)| format!("assert_eq!(u64::from({call}), {result});"))
            .join("\n");
        modules += &format!("mod m{index} {{\n{code}\npub fn test() {{ {tests} }} }}\n");
        main += &format!("m{index}::test();");
    }
    compile_and_run(
        "rustc",
        &["-Dwarnings"],
        &format!("{modules}fn main() {{ {main} }}"),
        "guess.rs",
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_compiles_and_is_right() {
    for (code, calls) in samples("c") {
        let faults = calls
            .iter()
            .map(|(call, result)| format!("{call} != {result}LL"))
            .join(" || ");
        let source = format!("{code}int main(void) {{ return {faults}; }}\n");
        compile_and_run("gcc", &["-std=c89", "-Wall", "-Werror"], &source, "guess.c");
        compile_and_run(
            "g++",
            &["-std=c++98", "-Wall", "-Werror"],
            &source,
            "guess.cpp",
        );
    }
}

#[test]
fn the_promised_range_keeps_the_result_inside_its_type() {
    // n(n + 1) / 2 passes 2^64 near 6 * 10^9, and n(n + 1) passes 2^63 near 3 * 10^9.
    for language in ["rust", "c"] {
        let report = piped(
            (0..60).map(|n| n * (n + 1) / 2),
            &format!("--emit {language}"),
        );
        let code = report["code"].as_str().unwrap();
        let (before, _) = code.split_once(" grundy(").unwrap();
        assert!(before.contains("No input up to 10^9 overflows"), "{code}");
    }
}
