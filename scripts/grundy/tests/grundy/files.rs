//! Rule files. The expected answers are known results, or are worked out here by plain recursion.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{json, run};

const NIM: &str = "INPUT = 'n in 1..100000; a[n] in 1..1e9'
def moves(a):
    for i, x in enumerate(a):
        for y in range(x):
            yield sorted([*a[:i], y, *a[i + 1:]])
";
const CARDS: &str = "INPUT = 'n in 1..100; a[n] in -1000..1000'
def moves(a):
    for i, x in enumerate(a):
        yield gain(x, a[:i] + a[i + 1:])
";
const KAYLES: &str = "INPUT = 'n in 0..1000'
def moves(n):
    return [parts(i, n - k - i) for k in (1, 2) for i in range(n - k + 1)]
";
/// From 1, play can go round with 2 for ever. 3 can go to 0, and 4 only to 3.
const ROUND: &str = "INPUT = 'v in 0..5'
def moves(v):
    return [[], [2], [1, 3], [4, 0], [3], [1, 4]][v]
";

/// The file's path, quoted, and what keeps it.
fn saved(source: impl AsRef<[u8]>) -> (String, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("规则 1.py");
    fs::write(&path, source).unwrap();
    (
        shlex::try_quote(path.to_str().unwrap()).unwrap().into(),
        folder,
    )
}

fn solved(source: &str, case: &str) -> serde_json::Value {
    let (file, _folder) = saved(source);
    json(&format!("solve {file} {case}"))
}

#[track_caller]
fn says(source: &str, line: &str, typed: &str, code: i32, parts: &[&str]) {
    let (file, _folder) = saved(source);
    let (found, stdout, stderr) = run(&line.replace("FILE", &file), typed);
    let all = stdout + &stderr;
    assert!(
        found == code && parts.iter().all(|it| all.contains(it)),
        "{source}\n{line}: exit {found}\n{all}"
    );
}

#[test]
#[ignore = "needs Python"]
fn solve_gives_the_outcome_the_value_or_the_score_with_the_best_moves() {
    let expected = json!({"outcome": "N", "grundy": 2, "score": null, "moves": [[1, 4, 5]], "more_moves": false});
    assert_eq!(solved(NIM, "3 3 4 5"), expected);
    assert_eq!(solved(NIM, "2 1 1 --misere")["outcome"], "N");
    assert_eq!(solved(NIM, "3 1 1 1 --misere")["outcome"], "P");
    let cards = solved(CARDS, "3 -5 7 2");
    assert_eq!(
        (&cards["score"], &cards["outcome"]),
        (&json!(0), &json!(null))
    );
    assert_eq!(
        cards["moves"][0],
        json!({"leaves": [-5, 2], "gain": 7, "again": false})
    );
    // Kayles has these values in Winning Ways.
    assert_eq!(solved(KAYLES, "27")["grundy"], 8);
    assert_eq!(solved(KAYLES, "3")["moves"], json!([{"parts": [1, 1]}]));
    let outcomes = ["1", "2", "3", "4", "5"].map(|it| solved(ROUND, it)["outcome"].clone());
    assert_eq!(outcomes, ["draw", "draw", "N", "P", "N"]);
    assert_eq!(solved(ROUND, "3")["grundy"], json!(null));
    says(NIM, "solve FILE", "\u{feff}2\r\n2 2\r\n", 0, &["P: "]);
    says(
        NIM,
        "solve FILE 2 2 2 --why",
        "",
        0,
        &["a = [0, 2]: value 2; reply a = [0, 0]", "mex {2, 3} = 0"],
    );
}

#[test]
#[ignore = "needs Python"]
fn every_kind_of_game_agrees_with_its_known_answer() {
    let words = "INPUT = \"s[1..100] of '01'\"
def moves(s):
    return [s[:i] + s[i + 2:] for i in range(len(s) - 1) if s[i] != s[i + 1]]";
    let last_heap = "INPUT = 'n in 1..100; a[n] in 1..100'
def moves(a, last=-1):
    a = list(a)
    for i in range(len(a)):
        if a[i] and i != last:
            a[i] -= 1
            yield a, i
            a[i] += 1";
    let partisan = "INPUT = 'a in 0..1e9, b in 0..1e9'
def moves(a, b, turn):
    if (a, b)[turn]:
        yield a - (turn == 0), b - (turn == 1)";
    let ends = "INPUT = 'a in 0..50, b in 0..50'
def end(a, b):
    if not a or not b:
        return WIN if a else LOSE if b else DRAW
def moves(a, b):
    yield b - 1, a - 1";
    let extra_turns = "INPUT = 'n in 0..60'
def moves(n):
    if n:
        yield again(gain(1, n - 1)) if n % 3 == 0 else gain(1, n - 1)";
    let results = "INPUT = 'n in 1..200'
def moves(n):
    yield LOSE
    yield WIN if n == 1 else DRAW if n == 100 else n - 1";
    let leaves = "INPUT = 'n in 1..1000; tree[n]'
def moves(tree):
    for edge in tree:
        if any(sum(v in other for other in tree) == 1 for v in edge):
            yield set(tree) - {edge}";
    let edges = "INPUT = 'n in 1..9, m in 0..5; edges[m] on n'
from collections import deque
def moves(edges, gone=frozenset()):
    return ((deque(edges), gone | {e}) for e in edges if e not in gone)";
    let grid = "INPUT = \"n in 1..3, m in 1..3; g[n][m] of '.#'\"
def moves(g):
    for y, row in enumerate(g):
        for x in range(len(row)):
            if row[x] == '.':
                yield [*g[:y], row[:x] + '#' + row[x + 1:], *g[y + 1:]]";
    let stairs = "INPUT = 'n in 1..99; a[n] in 0..99 sorted distinct if n != 2'
def valid(n, a):
    return a[0] != n
def moves(a):
    for i, x in enumerate(a):
        yield from ([*a[:i], y, *a[i + 1:]] for y in range(a[i - 1] + 1 if i else 0, x))";
    for (source, guess) in [
        (NIM, "--grundy 'xor(a)' --upto 4"),
        (
            NIM,
            "--misere --losing 'max(a) > 1 ? xor(a) == 0 : n % 2' --upto 4",
        ),
        (
            CARDS,
            "--score 'sum(sorted(a)[::-2]) - sum(sorted(a)[-2::-2])' --upto 3",
        ),
        (
            words,
            "--losing \"min(count(s, '0'), sum(s)) % 2 == 0\" --upto 9",
        ),
        (
            last_heap,
            "--losing 'sum(a) % 2 == 0 && 2 * max(a) <= sum(a)' --upto 4",
        ),
        (partisan, "--losing 'a <= b' --upto 30"),
        (ends, "--result '(a > b) - (a < b)'"),
        (extra_turns, "--score 'n % 3 == 1 ? 1 - n / 3 : n / 3'"),
        (results, "--result 'n >= 100 ? 0 : n % 2 ? 1 : -1'"),
        (leaves, "--losing 'n % 2' --upto 6"),
        (edges, "--grundy 'm % 2' --upto 3"),
        (grid, "--grundy \"count(g, '.') % 2\""),
        (stairs, "--grundy 'xor(gaps(a + 1)[::-2] - 1)' --upto 7"),
    ] {
        says(
            source,
            &format!("check FILE {guess}"),
            "",
            0,
            &["holds for all"],
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn check_gives_the_smallest_counterexample_and_then_looks_further() {
    says(
        NIM,
        "check FILE --losing 'xor(a) == 0 || n == 2 && a[0] == 3'",
        "",
        1,
        &["first fails at n = 2, a = [3, 1]"],
    );
    let copies = "INPUT = 'n in 1..9; a[n] in 1..1e9'\ndef moves(a):\n    return [a[1:]] if a and a[0] < 1000 else []";
    says(
        copies,
        "check FILE --losing 'n % 2 == 0'",
        "",
        1,
        &["holds for the smallest cases, but fails"],
    );
    says(CARDS, "check FILE --losing 0", "", 2, &["--score"]);
    says(ROUND, "check FILE --grundy 0", "", 2, &["no Grundy values"]);
    says(
        NIM,
        "check FILE --losing 'a[1]'",
        "",
        2,
        &["column 2", "n = 1, a = [1]"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_table_drops_orders_only_where_they_do_not_matter() {
    says(
        NIM,
        "table FILE --upto 2",
        "",
        0,
        &["only sorted", "1 _ | P0  3\n2 _ |    P0\n"],
    );
    says(
        NIM,
        "table FILE --upto 3 --only-losing",
        "",
        0,
        &["\na\n1 1\n2 2\n3 3\n1 2 3\n"],
    );
    says(
        NIM,
        "table FILE --upto 2 --format csv",
        "",
        0,
        &["n,a,grundy,outcome,score\n", "2,\"[1 2]\",3,N,\n"],
    );
    let (file, _folder) =
        saved("INPUT = 'n in 2..2; a[n] in 0..1'\ndef moves(a):\n    return [(0, 0)] * a[0]");
    let table = json(&format!("table {file}"));
    assert_eq!(table["any_order"], json!([]));
    assert_eq!(
        table["rows"][2],
        json!({"n": 2, "a": [1, 0], "grundy": 1, "outcome": "N", "score": null})
    );
}

#[test]
#[ignore = "needs Python"]
fn play_takes_moves_by_number_and_ends_a_game_that_can_repeat() {
    says(
        NIM,
        "play FILE 1 2",
        "x\nhint\n2\n",
        0,
        &["from 1 to 2", "Play 1", "I win.", "a = [0] was better"],
    );
    says(
        NIM,
        "play FILE 2 2 2",
        "2\nundo\n1\n",
        0,
        &["I leave a = [1, 1].", "threw nothing away"],
    );
    says(
        ROUND,
        "play FILE 3 --second",
        "",
        0,
        &["I leave v = 0.", "I win."],
    );
    says(
        KAYLES,
        "play FILE 3 --second",
        "1\n",
        0,
        &["I leave n = 1 and n = 1.", "I win."],
    );
    says(
        CARDS,
        "play FILE 2 1 5",
        "2\n",
        0,
        &["less mine are 4. You win."],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_game_is_for_points_even_where_the_case_shows_none() {
    let source = "INPUT = 'n in 0..9'\ndef end(n):\n    return 7 if n == 5 else None\ndef moves(n):\n    return [n - 1] * (n > 0)";
    assert_eq!(
        [
            solved(source, "1")["score"].clone(),
            solved(source, "6")["score"].clone()
        ],
        [0, -7]
    );
}

#[test]
#[ignore = "needs Python"]
fn files_as_people_save_them_and_prints_do_no_harm() {
    let noisy = format!(
        "# 石子\nprint('hello')\n{}",
        NIM.replace("    for i", "    print(a)\n    for i")
    );
    let utf16 = format!("\u{feff}{noisy}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let gbk = encoding_rs::GBK
        .encode(&format!("# coding: gbk\n{noisy}"))
        .0
        .to_vec();
    let cached = format!(
        "import functools\n{}",
        NIM.replace("def", "@functools.lru_cache(None)\ndef")
    );
    for source in [
        format!("\u{feff}{}", noisy.replace('\n', "\r\n")).into_bytes(),
        utf16,
        gbk,
        cached.into(),
    ] {
        let (file, _folder) = saved(source);
        assert_eq!(
            json(&format!("solve {file} 3 9 8 7"))["moves"],
            json!([[1, 8, 9]])
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_names_its_line_and_its_position() {
    for (rest, parts) in [
        ("def moves(n)\n    pass", &["1.py, line 2: SyntaxError"][..]),
        (
            "def moves(n):\n    yield n - 1 + 0 // n",
            &["line 3: ZeroDivisionError", "at n = 0"],
        ),
        ("def moves(n):\n    exit()", &["line 3: SystemExit"]),
        (
            "def moves(n):\n    yield int(input())",
            &["line 3: EOFError"],
        ),
        (
            "def moves(m):\n    pass",
            &["line 2: `m` is not one of INPUT's names"],
        ),
        ("def move(n):\n    pass", &["did you mean `moves`"]),
        (
            "OUTPUTS = 'a', 'b'\ndef moves(n):\n    pass",
            &["line 2", "`OUTPUT`"],
        ),
        (
            "OUTPUT = 'a'\ndef moves(n):\n    pass",
            &["line 2: expected the words"],
        ),
        (
            "CASES = 5\ndef moves(n):\n    pass",
            &["line 2: expected CASES"],
        ),
        (
            "def moves(n):\n    pass\n    yield n / 2",
            &["line 4", "divide with //", "at n = 3"],
        ),
        (
            "def moves(n):\n    yield [n]",
            &["line 3", "a number for `n`"],
        ),
        (
            "def moves(n, k=0):\n    yield n - 1",
            &["line 3", "2 values: n, k"],
        ),
        (
            "def moves(n, k=0):\n    yield WIN, 1",
            &["line 3", "a number for `n`"],
        ),
        (
            "def moves(n):\n    if n < 2: return [0]\n    yield 1",
            &["line 3", "drops what this returns"],
        ),
        (
            "def end(n):\n    return n == 0\ndef moves(n):\n    pass",
            &["line 2: `end` must give"],
        ),
        (
            "def end(k):\n    pass\ndef moves(n):\n    pass",
            &["line 2", "not `k`"],
        ),
        (
            "def valid(n):\n    n > 0\ndef moves(n):\n    pass",
            &["line 2", "gave None"],
        ),
        (
            "def valid(n):\n    return n != 3\ndef moves(n):\n    pass",
            &["does not allow n = 3"],
        ),
        (
            "def moves(n):\n    yield gain(1, n)",
            &["play can come back here"],
        ),
        (
            "def moves(n):\n    return [WIN, gain(1, 0)] * (n > 0)",
            &["not both"],
        ),
        (
            "def moves(n, turn):\n    return [parts(0, 0)] * (n > 0)",
            &["`parts` needs Grundy values"],
        ),
    ] {
        says(
            &format!("INPUT = 'n in 0..9'\n{rest}\n"),
            "solve FILE 3",
            "",
            2,
            parts,
        );
    }
    for (input, cause) in [
        ("n in 1..10^9", "write a power as 10**9"),
        ("n in 9..1", "no number"),
        ("n in 1..m", "column 9"),
        ("n in 1..9 if 1 < n < 5", "do not chain"),
        ("n in 1..9; a[n]", "expected `in`"),
        ("n in 1..9; s[n] of 'a-z'", "every letter"),
        ("n in 1..9, n in 1..9", "a new name"),
    ] {
        says(
            &format!("INPUT = \"{input}\"\ndef moves(n):\n    pass"),
            "solve FILE 3",
            "",
            2,
            &["line 1: bad INPUT", cause],
        );
    }
    for (case, cause) in [
        ("2 1", "ends before a"),
        ("1 0", "from 1 to 1000000000"),
        ("1 1 1", "follows"),
    ] {
        says(
            NIM,
            &format!("solve FILE {case}"),
            "",
            2,
            &["bad case", cause],
        );
    }
    says(KAYLES, "solve FILE 3 --misere", "", 2, &["--misere"]);
    let (file, _folder) = saved(NIM);
    let output = crate::command(&format!("table {file}"))
        .env("PYTHON", "no-such-python")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs Python 3.8"));
}

#[test]
#[ignore = "needs Python"]
fn what_never_ends_is_refused() {
    for (body, options, cause) in [
        (
            "while True: yield 0",
            "",
            "line 2: the moves pass the limit",
        ),
        (
            "while True: pass",
            "--seconds 1",
            "line 3: this has not finished",
        ),
        (
            "yield sum(range(10**12))",
            "--seconds 1",
            "has not finished",
        ),
        ("yield n + 1", "", "does it ever end"),
    ] {
        let source = format!("INPUT = 'n in 0..9'\ndef moves(n):\n    {body}\n");
        says(
            &source,
            &format!("solve FILE 3 {options}"),
            "",
            2,
            &[cause, "at n = "],
        );
    }
}

#[test]
#[ignore = "needs the Python 3.8 that HDU_OLD_PYTHON names"]
fn the_oldest_python_will_do() {
    let python = std::env::var_os("HDU_OLD_PYTHON").expect("see .ci/run");
    let (file, _folder) = saved(KAYLES);
    let mut command = crate::command(&format!("solve {file} 27"));
    let output = command.env("PYTHON", python).output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("value 8"),
        "{output:?}"
    );
}
