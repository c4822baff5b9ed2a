//! Rules written in one line, and the named games that can be restated as one.

use std::fs;

use common::{Play, search};
use itertools::{Itertools, iproduct};
use serde_json::{Value, from_value, json as value};

use crate::{json, run};

const ON_HEAPS: [(&str, &str); 13] = [
    ("nim", "n -> k for k in 0..n-1"),
    ("take:1..3", "n -> n-k for k in 1..3"),
    ("take:2,3,5", "n -> n-2; n-3; n-5; n-2"),
    ("take:squares", "n -> n-k*k for k in 1..isqrt(n)"),
    ("take:fibonacci", "n -> n-1; n-2; n-3; n-5; n-8; n-13"),
    ("take:powers-of-2", "n -> n-(1<<k) for k in 0..ilog2(n)"),
    (
        "take:primes",
        "n -> n-k for k in 1..n if prime_factors(k) == 1",
    ),
    ("kayles", "n -> i and n-k-i for k in 1..2, i in 0..n"),
    ("dawson", "n -> 0 if n == 1; n-2; i and n-3-i for i in 0..n"),
    ("dawson-kayles", "n -> i and n-2-i for i in 0..n"),
    ("octal:0.6", "n -> i and n-1-i for i in 0..n if n > 1"),
    ("grundy", "n -> k and n-k for k in 1..n-1 if 2*k != n"),
    (
        "lasker",
        "n -> k for k in 0..n-1; k and n-k for k in 1..n-1",
    ),
];

const ON_PAIRS: [(&str, &str); 4] = [
    (
        "wythoff",
        "a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b; a-k, b-k for k in 1..a",
    ),
    ("steps:1,0/0,2/3,1", "a, b -> a-1, b; a, b-2; a-3, b-1"),
    (
        "euclid",
        "a, b -> k, b for k in 0..a-1 if b && k%b == a%b; a, k for k in 0..b-1 if a && k%a == b%a",
    ),
    ("fibonacci-nim", "n, most -> n-k, 2*k for k in 1..most"),
];

/// The outcome, the value and the winning moves, each move passed through `tidy`.
fn solved(line: &str, tidy: fn(Vec<u64>) -> Vec<u64>) -> (Value, Value, Vec<Vec<u64>>) {
    let mut report = json(&format!("solve {line} --moves 999"));
    let moves: Vec<Vec<u64>> = from_value(report["moves"].take()).unwrap();
    let moves = moves.into_iter().map(tidy).sorted().dedup().collect();
    (report["outcome"].take(), report["grundy"].take(), moves)
}

#[test]
fn a_built_in_rule_and_its_written_form_agree() {
    let without_zeros: fn(Vec<u64>) -> _ =
        |heaps| heaps.into_iter().filter(|&it| it > 0).sorted().collect();
    let families: [(&[_], _, _, fn(_) -> _); 2] = [
        (&ON_HEAPS, 14, ["11", "2 3 6"], without_zeros),
        (&ON_PAIRS, 9, ["7 7", "12 5"], |pair| pair),
    ];
    for ((rules, upto, starts, tidy), flag) in iproduct!(families, ["", "--misere"]) {
        for (name, written) in rules {
            let table = |rule| {
                json(&format!("table '{rule}' --upto {upto} --limit 9 {flag}"))["rows"].take()
            };
            assert_eq!(table(name), table(written), "{name} {flag}");
            for start in starts {
                let solve = |rule| solved(&format!("'{rule}' {start} --limit 9 {flag}"), tidy);
                assert_eq!(solve(name), solve(written), "{name} {start} {flag}");
            }
        }
    }
}

#[test]
fn a_staircase_agrees_with_its_written_form() {
    let written = "'a, b, c, d -> a-k, b, c, d for k in 1..a; a+k, b-k, c, d for k in 1..b; \
        a, b+k, c-k, d for k in 1..c; a, b, c+k, d-k for k in 1..d'";
    for (start, flag) in iproduct!(["1 4 3 0", "2 1 2 3", "0 0 1 1"], ["", "--misere"]) {
        let solve = |rule| solved(&format!("{rule} {start} {flag}"), |steps| steps);
        assert_eq!(solve("staircase"), solve(written), "{start} {flag}");
    }
}

/// The part (0, 0) has a move, and numbers rise as well as fall.
#[test]
fn sums_of_pairs_agree_with_a_search_over_whole_positions() {
    let rule =
        "a, b -> 9, 9 if a+b == 0; a-2, b+1 if a < 9; k, 0 and 0, b-1 for k in 0..1 if a == 1";
    let moves = |sum: &Vec<u64>| {
        let mut all = Vec::new();
        for (index, (&a, &b)) in sum.iter().tuples().enumerate() {
            let mut leave =
                |left: &[u64]| all.push([&sum[..2 * index], left, &sum[2 * index + 2..]].concat());
            match (a, b) {
                (0, 0) => leave(&[9, 9]),
                (2..9, _) => leave(&[a - 2, b + 1]),
                (1, 1..) => (0..2).for_each(|k| leave(&[k, 0, 0, b - 1])),
                _ => {}
            }
        }
        all
    };
    let starts = [
        vec![0, 0],
        vec![3, 0],
        vec![1, 1, 0, 0],
        vec![5, 1, 1, 1, 4, 0],
    ];
    for (start, (play, flag)) in iproduct!(starts, [(Play::Normal, ""), (Play::Misere, "--misere")])
    {
        let labels = search::outcomes([start.clone()], play, moves).unwrap();
        let winning = moves(&start)
            .into_iter()
            .filter(|to| labels[to].pick(false, true));
        let line = format!("'{rule}' {} {flag}", start.iter().join(" "));
        let (outcome, _, listed) = solved(&line, |sum| sum);
        assert_eq!(outcome, labels[&start].pick("N", "P"), "{line}");
        assert_eq!(listed, winning.sorted().collect_vec(), "{line}");
    }
}

#[test]
fn known_formulas_hold() {
    for line in [
        "'n -> n-k for k in 1..n/2' --grundy 'n >> (ctz(n + 1) + 1)' --upto 200",
        "'n -> n-k for k in 1..n if n % k == 0' --grundy 'ctz(n) + 1' --upto 200",
        "'n -> n/k for k in 2..n if n % k == 0' --grundy 'prime_factors(n)' --upto 200",
        "'n -> k for k in 0..n-1; i and j and n-i-j for i in 1..n, j in 1..n-i-1' --upto 40 \
            --grundy 'n + (n % 8 == 7) - (n % 8 == 0)' --from 1",
        "'a, b -> a-2*k, b+k for k in 1..a; a+k, b-2*k for k in 1..b' --losing 'abs(a-b) <= 1' --upto 20",
        "'n, most -> n-k, k for k in 1..most' --losing '!n || most < (n & -n)' --upto 20",
        "'x,y,z -> k,y,z for k in 0..x-1; x,k,z for k in 0..y-1; x,y,k for k in 0..z-1' --grundy x^y^z --upto 7",
        "'n -> n+k for k in -2..-1' --grundy 'n % 3'",
        "'n -> n-1for i in 1..1for j in 1..1' --grundy 'n % 2' --upto 9",
        // The `if` comes first, and a term may pass 64 bits on its way.
        "'n -> n - n/n if n > 0' --grundy 'n % 2' --upto 9",
        "'n -> (n << 100 >> 100) - 1' --grundy 'n % 2' --upto 9",
    ] {
        assert_eq!(json(&format!("check {line}"))["status"], "holds", "{line}");
    }
}

#[test]
fn the_functions_have_their_values() {
    for (term, expected) in [
        ("gcd(12, 18)", 6),
        ("gcd(0, -5)", 5),
        ("gcd(0, 0)", 0),
        ("ctz(40)", 3),
        ("ctz(0)", -1),
        ("ilog2(1023)", 9),
        ("ilog2(1 << 100)", 100),
        ("ilog2(0)", -1),
        ("(3 << 61) + (1 << 63) >> 61", 7),
        ("prime_factors(360)", 6),
        ("prime_factors(49)", 2),
        ("prime_factors(1) + prime_factors(0)", 0),
    ] {
        // In the guess and in the rule, which are evaluated in different ways.
        let test = format!("{term} == {expected}");
        let line = format!("check 'n -> n-1 if {test}' --grundy '{test} ? n : 9' --upto 1");
        assert_eq!(json(&line)["status"], "holds", "{term}");
    }
}

#[test]
fn numbers_reach_sixty_four_bits() {
    let (huge, most) = (10_u64.pow(18), u64::MAX);
    let halving = json(&format!("solve 'n -> n/2 if n > 0' {most} {}", 1_u64 << 62));
    assert_eq!(halving["values"], value!([0, 1]));
    assert_eq!(json(&format!("solve lasker {huge}"))["grundy"], huge - 1);
    assert_eq!(json(&format!("solve lasker {most} {most}"))["outcome"], "P");
    let moves = |line: String| json(&format!("solve {line}"))["moves"].take();
    assert_eq!(moves(format!("euclid {huge} 1")), value!([[0, 1]]));
    assert_eq!(
        moves(format!("staircase 0 7 {huge}")),
        value!([[0, huge + 7, 0]])
    );
    // The 88th Fibonacci number, and one more.
    let fibonacci = 1_100_087_778_366_101_931_u64;
    assert_eq!(
        moves(format!("fibonacci-nim {} 5", fibonacci + 1)),
        value!([[fibonacci, 2]])
    );
}

#[test]
fn a_move_is_listed_once() {
    let report = json("solve 'n -> k and n-k for k in 1..n-1; 1 and 3 if n == 4' 4");
    assert_eq!(report["moves"], value!([[1, 3], [2, 2]]));
}

#[test]
fn a_check_without_a_size_stops_within_the_limit() {
    // From 50 on, each position has more moves than a default search may try.
    let rule = "n -> n-1; 0 for k in 1..(n < 50 ? 0 : 1 << 40) if 0";
    let report = json(&format!("check '{rule}' --grundy 'n % 2'"));
    assert_eq!(
        report,
        value!({"status": "holds", "upto": 49, "proved": false})
    );
}

#[test]
fn names_are_the_columns_and_the_axes() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("rule.svg");
    let rule = "W， 高 → w－1， 高 if W < 2 && 1";
    let line = format!(
        "table '{rule}' --upto 1 --only-losing --svg '{}'",
        picture.display()
    );
    let (_, csv, _) = run(&format!("{line} --format csv"), "");
    assert_eq!(csv, "W,高,grundy,outcome\n0,0,0,P\n0,1,0,P\n");
    assert_eq!(
        json(&line)["rows"][1],
        value!({"W": 0, "高": 1, "grundy": 0, "outcome": "P"})
    );
    let svg = fs::read_to_string(picture).unwrap();
    assert!(
        svg.contains(">高</text>") && svg.contains("W, 高 → w-1, 高 if W &lt; 2 &amp;&amp; 1:")
    );
    let (_, grids, _) = run("table 'a, b, c -> a-1, b, c-1' --upto 1", "");
    assert!(
        grids.ends_with("a = 1\nb \\ c |  0  1\n    0 | P0  1\n    1 | P0  1\n"),
        "{grids}"
    );
}

#[test]
fn a_file_holds_a_rule_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 rule.txt");
    let table = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        run(&format!("table '@{}' --upto 9", path.display()), "")
    };
    let expected = run("table 'n -> n-1; n-3; n-4;' --upto 9", "");
    let text = "\u{FEFF}n ->\r\n  n-1;\r\n\r\n  n-3; n-4；\r\n";
    assert_eq!(table(text.as_bytes()), expected);
    assert_eq!(
        table(&text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec()),
        expected
    );
    for (bytes, cause) in [
        (&b"n ->\r\n  n-1;\r\n  n-x\r\n"[..], "line 3, column 5"),
        (b"n -> n-1;\nn-\n\n", "line 2, column 3"),
        (b"n \xA1\xFA n-1", "UTF-8"),
        (b"\n", "empty"),
    ] {
        let (code, _, error) = table(bytes);
        assert!(code == 2 && error.contains(cause), "{error}");
    }
}

#[test]
fn play_knows_the_legal_moves() {
    for (line, illegal, legal) in [
        ("'n -> k and n-k for k in 1..(n-1)/2' 3", "3 0", "2 1"),
        ("'a, b -> a-1, b+1' 0 0 1 5", "0 0 0 5", "0 0, 0 6"),
        ("euclid 3 3000000000000", "3 1", "3 0"),
        ("fibonacci-nim 3 3", "0 3", "0 6"),
        ("staircase 2 0", "0 2", "0 0"),
        ("lasker 2", "1 2", "0"),
    ] {
        let (_, shown, _) = run(&format!("play {line}"), &format!("{illegal}\n{legal}\n"));
        assert_eq!(shown.matches("Illegal").count(), 1, "{shown}");
        assert!(shown.contains("You win."), "{shown}");
    }
}

#[test]
fn period_points_to_guess() {
    for rule in ["'n -> n/2 if n > 0'", "'a, b -> a-1, b' --misere"] {
        let report = json(&format!("period {rule}"));
        assert_eq!(report["status"], "not-found");
        assert!(report["reason"].as_str().unwrap().contains("grundy guess"));
    }
}
