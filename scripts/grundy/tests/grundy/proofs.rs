//! What is proved, and above all what is not.

use std::process::Command;

use serde_json::{Value, json};

use crate::command;

const NIM_2: &str = "'a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b'";
const NIM_3: &str =
    "'a, b, c -> a-k, b, c for k in 1..a; a, b-k, c for k in 1..b; a, b, c-k for k in 1..c'";
const STAIRS: &str =
    "'a, b, c -> a-k, b, c for k in 1..a; a+k, b-k, c for k in 1..b; a, b+k, c-k for k in 1..c'";
const BASH: &str = "'n -> n-t for t in 1..m where m in 1..'";
const L_TO_R: &str = "'n -> n-t for t in l..r where l in 1.., r in l..'";

/// A rule, what is guessed, the published formula, and whether its proof is of 64 bits only.
const TRUE: [(&str, &str, &str, bool); 15] = [
    ("take:1,3,4", "losing", "n % 7 == 0 || n % 7 == 2", false),
    (
        "'n -> n-1; n-3; n-4'",
        "grundy",
        "[0, 1, 0, 1, 2, 3, 2][n % 7]",
        false,
    ),
    (
        "steps:1,0/0,1/1,1",
        "losing",
        "a % 2 == 0 && b % 2 == 0",
        false,
    ),
    (NIM_2, "losing", "a == b", false),
    (NIM_2, "grundy", "a ^ b", true),
    (NIM_3, "losing", "(a ^ b ^ c) == 0", true),
    (STAIRS, "losing", "a == c", false),
    (STAIRS, "grundy", "a ^ c", true),
    (BASH, "losing", "n % (m + 1) == 0", false),
    (BASH, "grundy", "n % (m + 1)", false),
    (L_TO_R, "losing", "n % (l + r) < l", false),
    (L_TO_R, "grundy", "n % (l + r) / l", false),
    ("take:1..3 --misere", "losing", "n % 4 == 1", false),
    (
        "'n -> n-t for t in 1..m where m in 1..' --misere",
        "losing",
        "n % (m + 1) == 1",
        false,
    ),
    (
        "lasker",
        "grundy",
        "n % 4 == 3 ? n + 1 : n > 0 && n % 4 == 0 ? n - 1 : n",
        true,
    ),
];

/// With the z3 of the machine. It gets so long that a busy machine changes nothing.
fn with_z3(line: &str) -> Command {
    let mut command = command(&format!("{line} --seconds 300"));
    command.env("Z3", std::env::var_os("Z3").unwrap_or_default());
    command
}

fn report(mut command: Command) -> (i32, Value) {
    let output = command.arg("--format=json").output().unwrap();
    let report = serde_json::from_slice(&output.stdout);
    (
        output.status.code().unwrap(),
        report.unwrap_or_else(|_| panic!("{command:?}: {output:?}")),
    )
}

fn check(rule: &str, key: &str, formula: &str) -> (i32, Value) {
    report(with_z3(&format!(
        "check {rule} --{key} '{formula}' --upto 8"
    )))
}

#[test]
#[ignore = "needs z3"]
fn published_formulas_are_proved() {
    for (rule, key, formula, is_bounded) in TRUE {
        let (code, report) = check(rule, key, formula);
        assert_eq!(
            (code, &report["proved"], &report["bits"]),
            (0, &json!(true), &json!(is_bounded.then_some(64))),
            "{rule}: {formula}"
        );
    }
}

#[test]
#[ignore = "needs z3"]
fn formulas_that_are_wrong_only_far_out_fail() {
    for (rule, key, formula, _) in TRUE {
        let name = if rule.contains("a, b") || rule.contains("steps") {
            "a"
        } else {
            "n"
        };
        let wrong = if key == "losing" {
            format!("!({formula})")
        } else {
            format!("({formula}) + 1")
        };
        for place in ["== 1000000000000007", "> 4000000000", "% 1000003 == 77777"] {
            let broken = format!("{name} {place} ? {wrong} : ({formula})");
            let mut command = command(&format!("check {rule} --{key} '{broken}' --upto 8"));
            command.env("Z3", std::env::var_os("Z3").unwrap_or_default());
            let (code, report) = report(command);
            // A hard one may run out of time, and stay a guess.
            assert_eq!(report["proved"], false, "{rule}: {broken}");
            assert_eq!(code == 1, report["step_fails_at"].is_array());
        }
    }
    let (code, report) = check("take:1..2", "losing", "n % 3 == 0 && n != 3000000000000");
    assert_eq!((code, &report["status"]), (1, &json!("fails")));
    assert!(
        report["step_fails_at"][0]
            .as_u64()
            .unwrap()
            .abs_diff(3_000_000_000_000)
            <= 2,
        "{report}"
    );
}

#[test]
#[ignore = "needs z3"]
fn each_trap_of_the_method_leaves_a_guess() {
    for (rule, key, formula) in [
        // Both steps hold, but far out play can go on for ever.
        ("'n -> n-1; n+1 if n > 1000'", "losing", "n % 2 == 0"),
        // The step holds at every opening, but moves leave the openings.
        (
            "'n -> n-1; 1 if n > 1000 && n % 2 == 1; 2 if n == 1 where n in 4..'",
            "losing",
            "n % 2 == 1 || n > 5000",
        ),
        ("'n -> n-1 where n in 1000000..'", "losing", "n % 2 == 1"),
        // The rule or the formula has no value somewhere.
        ("'n -> n-1 + 0 / (n - 5000)'", "losing", "n % 2 == 0"),
        ("take:1", "losing", "n % 2 + 0 / (n - 5000) == 0"),
        // Only a remainder that is never negative, or numbers that wrap, would make these true.
        (
            "take:1",
            "losing",
            "n > 1000 ? (5001 - n) % 2 == 1 : n % 2 == 0",
        ),
        (NIM_2, "losing", "((a ^ b) & 4294967295) == 0"),
        (
            NIM_2,
            "losing",
            "(a ^ b) * 18446744073709551615 * 4096 == 0 || a == 4611686018427387904",
        ),
        // Any number but 0 is true.
        ("take:1..20000 --from 1", "losing", "n < 0 && 2"),
        // A player with no move has won.
        ("'n -> n-1 if n != 5001' --misere", "losing", "n % 2 == 1"),
        ("take:1", "losing", "n % 2 == 0 || n > 2**65"),
    ] {
        let output = with_z3(&format!("check {rule} --{key} '{formula}' --upto 8"))
            .output()
            .unwrap();
        assert!(
            !String::from_utf8_lossy(&output.stdout).contains("Proved"),
            "{rule}: {formula}"
        );
    }
}

#[test]
#[ignore = "needs z3"]
fn guess_proves_its_formulas_and_gives_the_move() {
    let (_, bash) = report(with_z3(&format!("guess {BASH} --emit c")));
    assert_eq!(
        (&bash["proved"], &bash["move"]),
        (&json!(true), &json!("n - n % (m + 1)"))
    );
    let code = bash["code"].as_str().unwrap().to_owned()
        + "int main(void) { return winning_move(1000000007, 9) != 1000000000; }";
    assert!(code.contains("Proved for every n, m"));
    let (_folder, program) = crate::guess::compile("gcc", &["-Wall", "-Werror"], &code, "move.c");
    assert!(Command::new(program).status().unwrap().success());

    let (_, nim) = report(with_z3(&format!("guess {NIM_3} --upto 12")));
    assert_eq!(
        (&nim["proved"], &nim["bits"]),
        (&json!(true), &json!(64)),
        "{nim}"
    );
    assert!(nim["move"].is_string());
    let (_, wythoff) = report(with_z3("guess wythoff --misere --upto 60"));
    assert!(wythoff["proved"] == false && wythoff["words"].as_str().unwrap().contains("isqrt"));
}

#[test]
#[ignore = "needs z3"]
fn guess_drops_a_formula_whose_step_fails() {
    // No random position is likely to have this extra move.
    let rule = "'n -> n-1; n-2 if n / 97 / 89 / 83 == 79 && n % 97 == 2 && n % 89 == 3'";
    assert_eq!(
        crate::json(&format!("guess {rule} --upto 400"))["status"],
        "found"
    );
    assert_eq!(
        report(with_z3(&format!("guess {rule} --upto 400"))).1["status"],
        "not-found"
    );
}

#[test]
#[ignore = "needs z3"]
fn the_saved_claims_can_be_checked_by_anyone() {
    let folder = tempfile::tempdir().unwrap();
    let (claims, mine) = (
        folder.path().join("claims.smt2"),
        folder.path().join("mine.cpp"),
    );
    std::fs::write(&mine, "int main() {}").unwrap();
    let save = |path| {
        command(&format!(
            "check {BASH} --losing 'n % (m + 1) == 0' --upto 8"
        ))
        .arg("--smt")
        .arg(path)
        .output()
        .unwrap()
    };
    assert!(save(&claims).status.success() && save(&claims).status.success());
    let z3 = std::env::var_os("Z3").unwrap_or("z3".into());
    let answers =
        String::from_utf8(Command::new(z3).arg(&claims).output().unwrap().stdout).unwrap();
    assert_eq!(
        answers.split_whitespace().collect::<Vec<_>>(),
        [&["sat"][..], &["unsat"; 6]].concat()
    );
    assert_eq!(save(&mine).status.code(), Some(2));
    assert_eq!(std::fs::read(mine).unwrap(), b"int main() {}");
}

#[test]
fn a_move_that_is_fitted_on_some_openings_is_not_given_for_all() {
    let report = crate::json("guess 'n -> n-1; n-2 where n % 3 == 1' --upto 300");
    assert_eq!(report["proved"], false, "{report}");
}

#[test]
fn without_z3_it_says_how_to_get_it() {
    let mut command = command("check take:1..2 --losing 'n % 3 == 0'");
    let output = command.env_remove("Z3").env("PATH", "").output().unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .ends_with("That is evidence, not a proof.\n")
    );
    let hint = String::from_utf8(output.stderr).unwrap();
    assert!(
        hint.lines().count() == 1 && hint.contains("pip install z3-solver"),
        "{hint}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_z3_that_misbehaves_leaves_a_guess() {
    let folder = tempfile::tempdir().unwrap();
    let python = hdu_tool::python()
        .unwrap()
        .command([""; 0])
        .get_program()
        .display()
        .to_string();
    for (index, (behaviour, cause)) in [
        ("print('unsat'); print('that is all')", "makes no sense"),
        ("print('unsat')", "makes no sense"),
        (
            "print('sat'); print('that is all'); print('((n_0 3))')",
            "could not show",
        ),
        (
            "print('(error x)'); print('unsat'); print('that is all')",
            "makes no sense",
        ),
        ("print('unknown')", "could not decide"),
        ("sys.exit(139)", "without an answer"),
        ("while True: print('x' * 999)", "makes no sense"),
        ("import time; time.sleep(1000)", "ran out of time"),
    ]
    .into_iter()
    .enumerate()
    {
        let fake = folder.path().join(format!("z3_{index}.py"));
        std::fs::write(
            &fake,
            format!(
                "import sys\nif '--version' in sys.argv: print('Z3'); sys.exit()\n{behaviour}\n"
            ),
        )
        .unwrap();
        let seconds = if cause == "ran out of time" { 1 } else { 300 };
        let mut command = command(&format!(
            "check take:1..2 --losing 'n % 3 == 0' --seconds {seconds}"
        ));
        let output = command
            .env("Z3", format!("\"{python}\" \"{}\"", fake.display()))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && said.contains("not a proof: z3") && said.contains(cause),
            "{behaviour}: {said}"
        );
    }
}
