//! Formulas for rule files, and the programs that are made of them.

use std::io::Write;
use std::process::{Command, Stdio};

use super::compile;
use super::says;
use crate::json;

/// Small contest games. The benchmark times them too.
fn game(name: &str) -> String {
    let path =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/games/{name}.py"));
    shlex::try_quote(path.to_str().unwrap())
        .unwrap()
        .into_owned()
}

/// A game, the key of its formula, the formula, an input at the bounds, and the output worked out by hand.
const GAMES: [(&str, &str, &str, &str, &str); 9] = [
    (
        "one_from_each",
        "losing",
        "all(a % 2 == 0)",
        "2\n2\n1000000000 4\n3\n2 999999999 2\n",
        "second\nfirst\n",
    ),
    (
        "first_heap",
        "losing",
        "leading(a[:-1] == 1) % 2 == 1",
        "4\n1 1 1 1\n3\n1 1 1000000000\n0\n",
        "Case 1: \"B\" 100%\nCase 2: A}\n",
    ),
    (
        "keep_the_order",
        "grundy",
        "xor(gaps(a)[::-2])",
        "4\n1 4 9997 10000\n",
        "Second\n",
    ),
    (
        "take_l_to_r",
        "grundy",
        "xor(a % (l + r) / l)",
        "2 400000000 600000000\n400000000 799999999\n",
        "Second\n",
    ),
    (
        "erase_a_pair",
        "losing",
        "min(count(s == '0'), count(s == '1')) % 2 == 0",
        "0110\n000001\n",
        "Second\nFirst\n",
    ),
    (
        "any_card",
        "score",
        "2 * sum(sorted(a)[::-2]) - sum(a)",
        "3\n1000000000 5 999999999\n",
        "6\n",
    ),
    (
        "two_armies",
        "result",
        "sum(a) < sum(b) ? -1 : sum(a) == sum(b) ? 0 : 1",
        "2 1\n1 999999999\n1000000000\n",
        "Draw\n",
    ),
    (
        "pluck_leaves",
        "losing",
        "n % 2 == 1 && count(tree == x) > 1",
        "3 1\n1 2\n3 1\n",
        "Second\n",
    ),
    (
        "take_a_multiple",
        "losing",
        "",
        "4000000000000000000 3000000000000000000\n",
        "Second\n",
    ),
];

fn output(program: &std::path::Path, input: &str) -> String {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout)
        .unwrap()
        .replace('\r', "")
}

#[test]
#[ignore = "needs Python, gcc and g++"]
fn contest_games_become_formulas_and_programs() {
    for (name, key, formula, input, expected) in GAMES {
        for (language, compilers) in [("c", &["gcc", "g++"][..]), ("rust", &["rustc"])] {
            let report = json(&format!("guess {} --emit {language}", game(name)));
            assert!(
                report[key] == formula || formula.is_empty(),
                "{name}: {report}"
            );
            for compiler in compilers {
                let (flags, file) = if language == "c" {
                    (&["-Wall", "-Werror"][..], "main.c")
                } else {
                    (&["-Dwarnings"][..], "main.rs")
                };
                let (_folder, program) =
                    compile(compiler, flags, report["code"].as_str().unwrap(), file);
                assert_eq!(output(&program, input), expected, "{}", report["code"]);
            }
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn with_no_formula_it_shows_the_losses_and_the_parts_that_have_one() {
    let report = json(&format!("guess {}", game("same_from_two")));
    assert_eq!(report["status"], "not-found", "{report}");
    says(&report, "The first losing cases that were solved");
    says(&report, "Where the length of a is 2");
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_no_small_case_has_refutes_the_formula_of_the_small_ones() {
    let report = json(&format!("guess {}", game("late_double")));
    assert_eq!(report["status"], "not-found", "{report}");
}
