use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader};
use std::process::Command;

use serde_json::json as value;

use crate::{command, json, run};

#[test]
fn a_period_is_proved_or_not_found() {
    let kayles = value!({"status": "proved", "preperiod": 71, "period": 12});
    assert_eq!(json("period octal:0.77 --limit 168"), kayles);
    assert_eq!(json("period ｏｃｔａｌ：０。７７"), kayles);
    assert_eq!(json("period take:13，18，32")["preperiod"], 417);
    assert_eq!(json("period take:1..1000000000")["period"], 1_000_000_001);
    for line in ["kayles --limit 167", "take:squares", "nim", "grundy"] {
        assert_eq!(json(&format!("period {line}"))["status"], "not-found");
    }
    assert_eq!(json("period octal:0.6 --limit 500")["values"], 500);
}

/// Kayles has the value 8 at 27, 6 at 70, and 1 at 4 modulo 12 from 71 on.
fn check_emitted(language: &str, compiler: &str, file: &str, main: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (_, function, _) = run(&format!("period kayles --emit {language}"), "");
    std::fs::write(folder.path().join(file), function + main).unwrap();
    let program = folder.path().join(format!("emitted{EXE_SUFFIX}"));
    let mut compile = Command::new(compiler);
    compile
        .current_dir(&folder)
        .args([file, "-o"])
        .arg(&program);
    assert!(compile.status().unwrap().success());
    assert!(Command::new(program).status().unwrap().success());
}

#[test]
fn emitted_rust_compiles_and_is_right() {
    let main = "fn main() { assert_eq!([27, 70, 1 << 62].map(grundy), [8, 6, 1]) }";
    check_emitted("rust", "rustc", "kayles.rs", main);
}

#[test]
#[ignore = "needs gcc"]
fn emitted_c_compiles_and_is_right() {
    let main =
        "int main(void) { return grundy(27) != 8 || grundy(70) != 6 || grundy(1ULL << 62) != 1; }";
    check_emitted("c", "gcc", "kayles.c", main);
}

#[test]
fn a_guess_holds_or_has_a_smallest_counterexample() {
    for line in [
        "take:1..2 --losing 'n % 3 == 0'",
        "take:1..10 --grundy 'n - n / 11 * 11'",
        "nim --upto 50 --grundy '-~n - 1 + (1 << 2 + 1) - 8 + (7 & 3 ^ 3 | 0)'",
        "nim --losing '!n || n > 0 && 5 / n < 0 ? 1 : 0'",
        "steps:1,0/0,1/1,1 --upto 30 --losing 'a % 2 == 0 && b % 2 == 0'",
        "wythoff --upto 40 --losing 'min(a, b) == (abs(a - b) + isqrt(5 * (a - b) * (a - b))) / 2'",
    ] {
        let (code, stdout, stderr) = run(&format!("check {line}"), "");
        assert!(
            code == 0 && stdout.contains("holds") && stderr.is_empty(),
            "{line}: {stdout}{stderr}"
        );
    }
    let refute = |line| json(line)["counterexample"].take();
    assert_eq!(refute("check take:1..10 --grundy 'n % 10'"), value!([10]));
    assert_eq!(
        refute("check wythoff --losing 'a + b == 0'"),
        value!([1, 2])
    );
    let (code, _, stderr) = run("check wythoff --losing 'a ^ b == 0'", "");
    assert!(code == 1 && stderr.starts_with("warning"));
}

#[test]
fn a_csv_streams_and_ends_quietly_on_a_closed_pipe() {
    let mut child = command("table take:1..10 --upto 1000000000000 --format csv")
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(3);
    itertools::assert_equal(
        lines.map(Result::unwrap),
        ["n,grundy,outcome", "0,0,P", "1,1,N"],
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    assert_eq!(
        run("table wythoff --upto 0 --misere --format csv", "").1,
        "a,b,grundy,outcome\n0,0,,N\n"
    );
}

#[test]
fn play_explains_hints_undoes_and_reviews() {
    let (code, shown, _) = run(
        "play nim 1 2",
        "undo\nhint\n0 0\n1\nx 1\n1 1\nundo\n１ ０\n",
    );
    assert_eq!(code, 0);
    let mut rest = shown.as_str();
    for text in [
        "nothing to undo",
        "Leave 1 1.",
        "a move must take any amount from one heap",
        "list all 2 numbers",
        "`x` is not",
        "I leave 0 1.",
        "1 2 > ",
        "I leave 0 0.",
        "I win.",
        "move 1: from 1 2 you left 1 0, and 1 1 wins",
    ] {
        rest = rest
            .split_once(text)
            .unwrap_or_else(|| panic!("no {text:?} in {shown}"))
            .1;
    }
    for (line, typed, ending) in [
        ("play kayles 3", "1 2\n1 1\n0 0\n", "You win."),
        ("play nim 2 --misere", "1\n", "You win."),
        ("play wythoff 1 2 --second", "", "Stopped at 0 2."),
    ] {
        assert!(run(line, typed).1.contains(ending), "{line}");
    }
}

#[test]
fn every_help_has_an_example() {
    for name in ["", "table", "period", "solve", "check", "play"] {
        let (_, help, _) = run(&format!("{name} --help"), "");
        assert!(help.contains(&format!("Example:\n  grundy {name}")));
    }
}
