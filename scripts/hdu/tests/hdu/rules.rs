//! A rule file as the referee.

use std::fs;

use tempfile::TempDir;

use crate::support::{Printed, add_problem, borrow_libraries, hdu, write};

const NIM: &str = "INPUT = 'n in 1..100000; a[n] in 1..10**9'
CASES = 't in 1..100'
OUTPUT = 'Case {case}: yes', 'Case {case}: no'
def moves(a):
    for i, x in enumerate(a):
        for y in range(x):
            yield sorted([*a[:i], y, *a[i + 1:]])
";

fn nim_solution(wins: &str) -> String {
    format!(
        "#include <cstdio>\nint a[100000]; int main() {{ int t, n; scanf(\"%d\", &t);
        for (int c = 1; c <= t; c++) {{ int x = 0; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) scanf(\"%d\", a + i), x ^= a[i];
        printf(\"Case %d: %s\\n\", c, ({wins}) ? \"yes\" : \"no\"); }} }}"
    )
}

fn stress(rules: &str, (name, solution): (&str, &str), options: &[&str]) -> Printed {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("rules.py"), rules);
    write(&folder.path().join(name), solution);
    let mut command = hdu(folder.path());
    Printed::by(
        command
            .args(["stress", "--rules", "rules.py", "--solution", name])
            .args(options),
    )
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_right_solution_passes_and_the_summary_tells_compared_from_only_run() {
    let printed = stress(NIM, ("a.cpp", &nim_solution("x")), &["--seconds=0"]);
    printed
        .says("answered by a search of the rules")
        .says("Not compared: ")
        .exits(0);
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_failure_is_reduced_to_one_smallest_case_and_the_bounds_are_run() {
    let printed = stress(NIM, ("a.cpp", &nim_solution("x || n == 3")), &[]);
    printed
        .says("Input:\n    1\n    3\n    1 2 3\n")
        .says("    Case 1: no\n")
        .says("--rules rules.py")
        .exits(1);
    let short = nim_solution("x").replace("a[100000]", "a[1000]");
    stress(NIM, ("a.cpp", &short), &["--size=max", "--sanitize"])
        .says("  RE ")
        .exits(1);
}

#[test]
#[ignore = "needs Python"]
fn words_grids_trees_and_graphs_are_drawn_and_shrunk() {
    for (input, argument, is_won, smallest) in [
        ("s[1..50] of 'ab'", "s", "'bb' in s", "    bb\n"),
        (
            "n in 1..9, m in 1..9; g[n][m] of '#.'",
            "g",
            "len(g) > 1 and '.' in g[1]",
            "    2 1\n    #\n    .\n",
        ),
        (
            "n in 1..99; a[n] in -9..9; b[n] in 5..9",
            "a",
            "len(a) > 2",
            "    3\n    0 0 0\n    5 5 5\n",
        ),
        (
            "n in 1..99; tree[n]",
            "tree",
            "len(tree) > 0",
            "    2\n    1 2\nE",
        ),
        (
            "n in 1..99, m in 0..99; edges[m] on n",
            "edges",
            "len(edges) > 0",
            "    2 1\n",
        ),
    ] {
        let rules =
            format!("INPUT = \"{input}\"\ndef moves({argument}):\n    return [WIN] * ({is_won})");
        let printed = stress(&rules, ("a.py", "print('Second')"), &["--size=small"]);
        printed.says(&format!("Input:\n{smallest}")).exits(1);
    }
}

#[test]
#[ignore = "needs Python"]
fn scores_and_each_framing_are_printed_as_declared() {
    let rules = "INPUT = 'a in 0..5, b in 0..5'\nOUTPUT = '#{case} {score}'
def valid(a, b):\n    return a != 3\ndef moves(a, b):\n    return [gain(a, (b, 0))] * (a + b > 0)";
    let solution = "import sys
numbers = list(map(int, sys.stdin.read().split()))
assert 3 not in numbers[::2] and (numbers[-2:] == [0, 0] or not ZEROS)
for case in range(len(numbers) // 2 - ZEROS):
    print(f'#{case + 1}', numbers[2 * case] - numbers[2 * case + 1])";
    for (cases, zeros) in [("until end", "0"), ("until zeros", "1")] {
        let (rules, solution) = (
            format!("CASES = '{cases}'\n{rules}"),
            solution.replace("ZEROS", zeros),
        );
        stress(
            &rules,
            ("a.py", &solution),
            &["--seconds=0", "--size=small"],
        )
        .says("Passed 1 small")
        .exits(0);
    }
}

#[test]
#[ignore = "needs Python"]
fn rules_that_fail_or_never_end_are_refused_and_pass_nothing() {
    for (body, cause) in [
        ("yield n - 1 +", "rules.py, line 3: SyntaxError"),
        (
            "return [0] * (n > 0) if n < 5 else n[0]",
            "line 3: TypeError",
        ),
        ("yield n + 1", "does it ever end"),
        ("while n == 2: yield 0", "the moves pass the limit"),
    ] {
        let rules = format!("INPUT = 'n in 0..6'\ndef moves(n):\n    {body}\n");
        stress(&rules, ("a.py", "print('Second')"), &[]).is_refusal(cause);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_new_problem_is_run_generated_stressed_and_verified_by_its_rule_file() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    add_problem(root, "old", "id = 1\ntitle = 'Old'", "fn main() {}");
    borrow_libraries(root);
    let run = |line: &str| Printed::by(hdu(root).args(line.split(' ')));
    write(&root.join("game.py"), "INPUT = 1");
    run("new ruled --rules game.py").is_refusal("game.py, line 1");
    assert!(!root.join("problems/ruled").exists());

    // The game that a new problem's solution plays.
    let rules = "INPUT = 'n in 1..1000'\nCASES = 't in 1..50'\nOUTPUT = 'Yes', 'No'
def moves(n):\n    return range(max(n - 2, 0), n)\n";
    write(&root.join("game.py"), rules);
    run("new ruled --rules game.py").says("rules.py").exits(0);
    write(&root.join("testdata/ruled/sample.in"), "2\n3\n4\n");
    write(&root.join("testdata/ruled/sample.out"), "No\nYes\n");
    assert_eq!(
        run("gen ruled").says("50\n").stdout,
        run("gen ruled").stdout
    );
    run("stress ruled --seconds=0")
        .says("Passed 1 small, 1 edge and 1 max")
        .exits(0);
    run("verify ruled")
        .says("the referee confirms 1")
        .says(" 0 faults")
        .exits(0);
    run("bundle ruled --lang=rust --out=out")
        .says("on generated input")
        .exits(0);

    write(
        &root.join("problems/ruled/rules.py"),
        rules.replace("n - 2", "n - 3"),
    );
    let sample = fs::File::open(root.join("testdata/ruled/sample.in")).unwrap();
    Printed::by(hdu(root).args(["run", "ruled"]).stdin(sample))
        .complains("the referee disagrees")
        .exits(1);
}
