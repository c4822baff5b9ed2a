//! Each formula must pass `check` on a larger table than `guess` saw.

use itertools::Itertools;
use serde_json::Value;

use super::says;
use crate::json;

#[track_caller]
fn solves(rule: &str, upto: u64, goals: &[&str]) -> Value {
    let report = json(&format!("guess {rule} --upto {upto}"));
    for goal in goals {
        let formula = report[goal].as_str();
        let formula = formula.unwrap_or_else(|| panic!("{rule}: {report}"));
        let checked = json(&format!(
            "check {rule} --{goal} '{formula}' --upto {}",
            upto * 3 / 2
        ));
        assert_eq!(checked["status"], "holds", "{rule}: {formula}");
    }
    report
}

const BOTH: &[&str] = &["grundy", "losing"];
const LOSING: &[&str] = &["losing"];

#[test]
fn known_games_on_heaps() {
    for (rule, goals, words) in [
        ("n-1; n-3; n-4", BOTH, "period 7: 0, 1, 0, 1, 2, 3, 2"),
        ("n-k for k in 1..n/2", BOTH, "one less than a power of two"),
        ("n/k for k in 2..n if n % k == 0", BOTH, "prime factors"),
        (
            "k for k in 0..n-1; k and n-k for k in 1..n-1",
            BOTH,
            "4j + 3 and 4j + 4 swap",
        ),
        (
            "k for k in 0..n-1; i and j and n-i-j for i in 1..n, j in 1..n-i-1",
            BOTH,
            "8j + 7 and 8j + 8 swap",
        ),
    ] {
        let report = solves(&format!("'n -> {rule}'"), 300, goals);
        says(&report, words);
    }
    // A heap is worth one more than its factors of 2, and only 0 loses.
    let divisors = solves("'n -> n-k for k in 1..n if n % k == 0'", 300, BOTH);
    assert_eq!(divisors["losing"], "n == 0");
    assert!(divisors["grundy"].as_str().unwrap().contains("ctz(n)"));
    solves("'n -> n-k for k in 2..n-1 if n % k == 0'", 2500, LOSING);
}

#[test]
fn known_games_on_pairs() {
    solves(
        "'a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b'",
        60,
        BOTH,
    );
    solves(
        "'a, b -> a-2*k, b+k for k in 1..a; a+k, b-2*k for k in 1..b'",
        60,
        LOSING,
    );
    solves(
        "'a, b -> k, a-k for k in 1..a-1; k, b-k for k in 1..b-1'",
        60,
        LOSING,
    );
    solves("'n, most -> n-k, k for k in 1..most'", 60, LOSING);
    solves("wythoff", 60, LOSING);
}

/// Under misère play there are no values to search for, which keeps this quick.
#[test]
fn pairs_that_repeat_or_lie_on_lines() {
    let wider = "'a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b; a-k, b-k-d for k in 1..a, d in -1..1'";
    for rule in ["wythoff", wider, "steps:1,0/0,1/1,1", "steps:1,2/2,1"] {
        let report = solves(&format!("{rule} --misere"), 100, LOSING);
        assert_eq!(report["grundy"], Value::Null);
    }
}

#[test]
fn random_subtraction_games_are_proved() {
    let mut random = fastrand::Rng::with_seed(1);
    let sets = (0..25).map(|_| (0..3).map(|_| random.u64(1..14)).sorted().dedup().join(","));
    let named = ["kayles", "dawson", "take:13,18,32", "take:1..1000000000"].map(String::from);
    for rule in sets.map(|set| format!("take:{set}")).chain(named) {
        says(&solves(&rule, 2000, BOTH), "Proved for every n");
    }
    let long = json("guess octal:0.45");
    assert_eq!(long["status"], "found");
    assert_eq!(long["proved"], true);
}

#[test]
fn a_list_of_losses_is_no_formula() {
    let report = json("guess octal:0.6 --limit 100 --upto 3000");
    assert_eq!(report["status"], "not-found");
    says(&report, "0,0,1,2,0,1,2,3,1,2,3,4,0,");
    assert_eq!(report["proved"], false);
}

#[test]
fn formulas_read_as_a_person_would_write_them() {
    for (rule, key, formula) in [
        ("steps:1,0/0,1 --upto 60", "grundy", "(a + b) % 2"),
        ("'n -> n-4 if n > 0' --upto 200", "losing", "n % 8 < 4"),
        (
            "'a, b, c -> a-1, b, c; a, b-1, c; a, b, c-1' --upto 12",
            "grundy",
            "(a + b + c) % 2",
        ),
        ("take:1,3,4", "grundy", "[0, 1, 0, 1, 2, 3, 2][n % 7]"),
    ] {
        assert_eq!(json(&format!("guess {rule}"))[key], formula);
    }
    let tiled = solves("steps:1,0/0,1/3,3", 100, BOTH);
    assert!(
        tiled["grundy"].as_str().unwrap().starts_with("[0, 1, "),
        "{tiled}"
    );
}

#[test]
fn fibonacci_nim_has_a_pattern_in_its_openings() {
    let report = solves("fibonacci-nim", 250, &[]);
    says(&report, "Where most is n - 1");
    says(&report, "the Fibonacci numbers");
}
