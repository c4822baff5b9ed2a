//! `hdu verify` on every real problem, and on a student's own with one fault at a time.

use std::fs;

use tempfile::TempDir;

use crate::support::{
    FAKES, Printed, add_problem, borrow_libraries, hdu, in_this_workspace, problems_where, write,
};

const SOLUTION: &str = include_str!("faulty/main.rs");
const MANIFEST: &str = "id = 1\ntitle = 'Own'\ntime-limit-ms = 30000
[lints]\nworkspace = true
[dev-dependencies]\nhdu-referee.workspace = true
[[example]]\nname = 'own_referee'\npath = 'referee.rs'";

#[test]
fn every_problem_is_verified_without_a_warning() {
    // A student's own problem need not have a referee.
    let supplied = problems_where(|table| table["supplied"] == true);
    let printed = Printed::by(in_this_workspace().arg("verify").args(supplied));
    printed
        .says(" 0 faults, 0 warnings, 0 not checked\n")
        .exits(0);
}

#[test]
fn an_unknown_problem_a_failed_build_and_no_cases_are_faults() {
    let printed = Printed::by(hdu(&FAKES).args(["verify", "obediant", "broken", "hurried"]));
    printed
        .says("did you mean `obedient`")
        .says("`broken` did not build");
    assert_eq!(printed.says("no cases").says(" 3 faults").code, Some(1));
}

/// One test, so that the problem is built once.
#[test]
fn each_fault_fails_and_each_weakness_warns() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    add_problem(root, "own", MANIFEST, SOLUTION);
    borrow_libraries(root);
    let (problem, data) = (root.join("problems/own"), root.join("testdata/own"));
    write(
        &problem.join("referee.rs"),
        include_str!("faulty/referee.rs"),
    );
    for (file, text) in [
        ("sample.in", "1\n3\n"),
        ("sample.out", "Yes\nNo\n"),
        ("seven.in", "7\n"),
        ("seven.out", "Yes\n"),
        ("beyond/huge.in", "18446744073709551615\n"),
        ("beyond/huge.out", "No\n"),
        ("refused/word.in", "1\nx\n"),
        ("refused/word.out", "Yes\r\n"),
        ("refused/word.err", "\u{FEFF}error: no\r\n"),
    ] {
        write(&data.join(file), text);
    }
    let verify = |fault: &str, code: i32, text: &str| {
        let printed = Printed::by(hdu(root).arg("verify").env("FAULT", fault));
        assert_eq!(printed.says(text).code, Some(code), "{printed:#?}");
        printed
    };
    verify("", 0, "1 problem, 0 faults, 0 warnings, 0 not checked")
        .says("all 1000 cases: 100 searched (the formula agrees on 100), 900 by the formula alone");
    for (fault, code, text) in [
        ("solution", 1, "Input:\n           11\n"),
        ("one case", 1, "FAIL domain    the solution gets WA"),
        ("formula", 1, "for \"21\" the referee's search gives"),
        (
            "large crash",
            1,
            "FAIL edge      seed 1: the solution gets RE",
        ),
        ("overflow", 1, "FAIL beyond    `huge`: the solution gets RE"),
        ("exit code", 1, "FAIL refused   `word`"),
        ("balance", 0, "warn small     out of balance"),
        ("large small", 0, "warn small     some cases are too large"),
        ("seldom", 0, "warn small     the formula met the search"),
        ("no formula", 0, "900 run without an answer"),
    ] {
        verify(fault, code, text);
    }
    let bundle = |fault| {
        Printed::by(
            hdu(root)
                .args(["bundle", "--lang=rust"])
                .env("FAULT", fault),
        )
    };
    let compared = "passed its 2 cases, and matched the native program on generated input (3 small";
    assert_eq!(bundle("").says(compared).stderr, "");
    bundle("bundled")
        .exits(1)
        .complains("WA on the input of `cargo hdu gen own --size edge");
    for (fault, code, text) in [
        ("no formula", 0, "0 edge and 0 max inputs"),
        ("no formula", 0, "cases with no answer"),
        ("large crash", 1, "Expected: unknown"),
    ] {
        let arguments = ["stress", "own", "--seconds=0"];
        let printed = Printed::by(hdu(root).args(arguments).env("FAULT", fault));
        printed.says(text).exits(code);
    }

    let wrong_when_large = SOLUTION.replace("TRAPPED && stones > 5", "stones > 100");
    write(&root.join("large.rs"), wrong_when_large);
    let stress = |options: &[&str]| {
        let mut command = hdu(root);
        command.args(["stress", "own", "--seconds=0"]).args(options);
        Printed::by(command.env("FAULT", "no formula"))
    };
    let printed = stress(&["--solution=large.rs"]);
    printed
        .says("Input:\n    101\nExpected, from the problem's own package")
        .exits(1);

    for (file, text, complaint) in [
        ("seven.out", "No\n", "`seven`: the solution gets WA"),
        (
            "seven.out",
            "No\n",
            "`seven`: the .out is not what the referee",
        ),
        ("seven.in", "1001\n", "`seven`: the referee objects"),
        ("beyond/huge.out", "Yes\n", "`huge`: the solution gets WA"),
        ("refused/word.in", "1\n", "did not refuse it"),
        ("refused/word.out", "", "expected the earlier answers"),
        ("refused/word.err", "error: yes", "that starts with"),
        ("refused/word.err", "\n", "word.err is empty"),
    ] {
        let sound = fs::read(data.join(file)).unwrap();
        write(&data.join(file), text);
        verify("", 1, complaint);
        write(&data.join(file), sound);
    }

    let wrong_if = |condition| SOLUTION.replace("TRAPPED && stones > 5", condition);
    let switched_on = |source: &str| source.replace("bool = false", "bool = true");
    let plain = wrong_if("stones > 5");
    for (name, source) in [
        ("notes.md", String::new()),
        ("plain.rs", plain.clone()),
        (
            "switched.rs",
            format!("//! WA: past 5.\n{}", switched_on(SOLUTION)),
        ),
        ("mislabelled.rs", format!("//! RE: past 5.\n{plain}")),
        (
            "obvious.rs",
            format!("//! WA: always.\n{}", wrong_if("true")),
        ),
        ("no_case.rs", wrong_if("stones > 7")),
        ("right.rs", SOLUTION.into()),
        ("twice.rs", switched_on(&plain)),
        ("typo.rs", "fn main() {".into()),
    ] {
        write(&problem.join("wrong").join(name), source);
    }
    verify("", 1, "3 faults, 3 warnings")
        .says("ok   wrong     plain.rs: WA on `seven`, and WA on small input, seed 1")
        .says("ok   wrong     switched.rs")
        .says("its first line says RE")
        .says("it fails the sample")
        .says("no_case.rs: WA on small input, seed 1, but it passes the test data")
        .says("right.rs: nothing catches it")
        .says("twice.rs: it has another fault")
        .says("typo.rs: rustc did not compile it");
    verify(
        "balance",
        1,
        "plain.rs: WA on `seven`, but no generated input",
    );
}
