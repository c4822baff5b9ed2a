//! One formula for every value of a parameter, and recurrences.

use super::says;
use crate::{json, run};

/// Rules, with options that keep them quick, the key to look at, and a published answer.
pub const KNOWN: [(&str, &str, &str, &str); 7] = [
    (
        "n -> n-t for t in l..r where l in 1.., r in l..",
        "",
        "grundy",
        "n % (l + r) / l",
    ),
    (
        "n -> n-1; n-2; n-k where k in 3..",
        "",
        "losing",
        "k % 3 ? n % 3 == 0 : n % (k + 1) % 3 == 0 && n % (k + 1) != k",
    ),
    (
        "n -> n-pow(k, i) for i in 0..30 where k in 2..",
        "",
        "losing",
        "n % (k + 1) % 2 == 0 && (k % 2 || n % (k + 1) != k)",
    ),
    (
        "n -> n-t for t in 1..n/k where k in 1..",
        "--upto 300",
        "grundy",
        "n % k == 0 ? n / k : self(n - n / k - 1)",
    ),
    (
        "n -> (n+d-1)/d for d in 2..9 if n > 1 where n in 2..",
        "--upto 6000",
        "losing",
        "n <= 18 ? n > 9 : self((n + 17) / 18)",
    ),
    (
        "n -> n/d for d in 2..6 if n > 0",
        "--upto 6000",
        "grundy",
        "n < 12 ? [0, 1, 2, 2, 3, 3, 0, 0, 0, 0, 0, 0][n] : self(n / 12)",
    ),
    (
        "n -> n/2 if n>0; n/3 if n>0",
        "--upto 6000",
        "losing",
        "n < 6 ? n == 0 || n > 2 : self(n / 6)",
    ),
];

#[test]
fn known_rules_get_a_formula_that_holds_where_the_published_one_does() {
    for (rule, options, key, published) in KNOWN {
        let report = json(&format!("guess '{rule}' {options}"));
        let found = report[key]
            .as_str()
            .unwrap_or_else(|| panic!("{rule}: {report}"));
        let mut larger = vec!["--upto 400".to_owned()];
        larger.push(match rule.split_once("where ").map(|it| &it.1[..1]) {
            Some("l") => "--upto 3000 --set l=50,r=173".into(),
            Some("k") => "--upto 3000 --set k=96".into(),
            _ => "--upto 120000".into(),
        });
        for (formula, options) in itertools::iproduct!([found, published], larger) {
            let checked = json(&format!("check '{rule}' --{key} '{formula}' {options}"));
            assert_eq!(checked["status"], "holds", "{rule}: {formula}");
        }
    }
}

#[test]
fn growing_blocks_are_listed() {
    says(
        &json(&format!("guess '{}' --upto 6000", KNOWN[4].0)),
        "grow 18 times: 10..18, 163..324",
    );
}

#[test]
fn times_gives_copies_of_a_part() {
    let rule = "'n -> n-1; n/2 times k if n > 0 && n % 2 == 0 where k in 1..'";
    let written_out = |copies: &str| {
        json(&format!(
            "table 'n -> n-1; {copies} if n > 0 && n % 2 == 0' --upto 40"
        ))
    };
    assert_eq!(
        json(&format!("table {rule} --set k=3 --upto 40")),
        written_out("n/2 and n/2 and n/2")
    );
    assert_eq!(
        json(&format!("table {rule} --set k=1000000000 --upto 40")),
        written_out("n/2 and n/2")
    );
    assert_eq!(
        json(&format!("solve {rule} --set k=3 4"))["moves"],
        serde_json::json!([[2, 2, 2]])
    );
    assert_eq!(json(&format!("guess {rule} --upto 200"))["status"], "found");
}

#[test]
fn every_command_takes_parameters() {
    let bash = "'n -> n-t for t in 1..m where m in 1..'";
    assert_eq!(
        json(&format!("solve {bash} --set m=5 13"))["moves"],
        serde_json::json!([[12]])
    );
    assert_eq!(json(&format!("period {bash} --set m=5"))["period"], 6);
    assert_eq!(json(&format!("guess {bash} --set m=5"))["grundy"], "n % 6");
    assert!(
        run(&format!("play {bash} --set m=2 2"), "0\n")
            .1
            .contains("You win")
    );
    let table = run(&format!("table {bash} --upto 2 --format csv"), "").1;
    assert!(
        table.starts_with("n,m,grundy,outcome\n0,1,0,P\n1,1,1,N\n2,1,0,P\n0,2,0,P\n"),
        "{table}"
    );
    assert_eq!(json(&format!("table {bash} --upto 2"))["rows"][5]["m"], 2);
    let checked = json(&format!("check {bash} --losing 'n % min(m + 1, 9) == 0'"));
    assert_eq!(checked["counterexample"], serde_json::json!([9, 9]));
}

#[test]
fn where_chooses_openings_and_forbids_no_move() {
    let rule = "'a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b where a <= b, a in 1..'";
    assert_eq!(
        json(&format!(
            "check {rule} --losing 'a >= b || a == 0' --upto 20"
        ))["status"],
        "holds"
    );
    assert_eq!(
        json(&format!("table {rule} --upto 2"))["rows"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    assert_eq!(json(&format!("solve {rule} 2 3"))["grundy"], 1);
}

#[test]
fn the_new_words_may_still_be_names() {
    let plain = json("solve 'a, b -> a-k, b for k in 1..a; a, b-1' 5 3");
    assert_eq!(
        json("solve 'where, times -> where-pow, times for pow in 1..where; where, times-1' 5 3"),
        plain
    );
}

#[test]
fn mistakes_name_their_cause() {
    for (line, cause) in [
        ("solve 'n -> n-k where k in 1..' 5", "--set k=3"),
        (
            "solve 'n -> n-k where k in 1..' --set k=0 5",
            "`where` does not allow k = 0",
        ),
        ("solve 'n -> n-1' --set k=2 5", "`k` is not a parameter"),
        ("solve nim --set k=2 5", "--set is for"),
        ("table 'n, k -> n-t, k for t in 1..n/k'", "`where k in 1..`"),
        (
            "table 'n -> n-k where k in 0..'",
            "--set k=0: play can cycle",
        ),
        ("table 'n -> n-abs(k) where k in -2..2'", "never negative"),
        (
            "guess 'n -> n-t for t in 1..m where m in 1000000..'",
            "start its ranges lower",
        ),
        ("table 'n -> n-k where k in 5..4'", "allows none"),
        (
            "table 'n -> n-k where k in 1..; n-1'",
            "`where` comes after all the moves",
        ),
        ("table 'n -> n-pow(2, -1)'", "column 8"),
        ("solve 'n -> n-1 times 1000000' 3", "copies"),
        (
            "check nim --grundy '1 + self(n - 1)'",
            "`self` must be a whole case",
        ),
        ("check nim --grundy 'self(n)'", "column 1"),
    ] {
        let (code, _, stderr) = run(line, "");
        assert!(code == 2 && stderr.contains(cause), "{line}: {stderr}");
    }
}
