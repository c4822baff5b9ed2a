//! Finding workspaces, problems and cases, and what happens when that fails.

use std::io;

use itertools::Itertools;
use tempfile::TempDir;

use crate::support::{FAKES, Printed, Testdata, add_problem, hdu, write};

fn list(problems: &[(&str, &str)]) -> Printed {
    let root = TempDir::new().unwrap();
    for (name, metadata) in problems {
        add_problem(root.path(), name, metadata, "fn main() {}");
    }
    Printed::by(hdu(root.path()).arg("list"))
}

fn passing_case() -> Testdata {
    Testdata::new().case("deaf/case", "", "ok\n")
}

#[test]
fn list_puts_the_course_first_and_fills_in_default_limits() {
    let printed = list(&[
        ("a", "id = 1\ntitle = '甲'\nunknown-key = true"),
        ("b", "id = 2\ntitle = 'B'\ncourse = 7\nmemory-limit-kib = 5"),
    ]);
    let words = |line: &str| line.split_whitespace().join(" ");
    let rows: Vec<_> = printed.stdout.lines().skip(1).map(words).collect();
    assert_eq!(
        rows,
        ["7 2 b 1000 ms 5 KiB B", "- 1 a 1000 ms 32768 KiB 甲"]
    );
}

#[test]
fn bad_metadata_is_refused_by_name() {
    for (metadata, complaint) in [
        (
            "title = 'A'",
            "`id`, the problem's number on its judge, is missing",
        ),
        (
            "id = 1\nusize-bits = 16",
            "`usize-bits` is 16, expected 32 or 64",
        ),
        ("id = 1", "`title` is missing"),
        ("id = 'x'\ntitle = 'A'", "`id` is \"x\", expected a"),
        ("id = 1\ntime-limit-ms = 0", "`time-limit-ms` is 0"),
    ] {
        let printed = list(&[("a", metadata)]);
        printed.complains("Cargo.toml").is_refusal(complaint);
    }
}

#[test]
fn bad_usage_and_no_workspace_exit_with_2() {
    list(&[]).is_refusal("cannot load a workspace");
    Printed::by(hdu(&FAKES).args(["test", "--nonsense"])).is_refusal("--nonsense");
}

#[test]
fn the_workspace_and_its_testdata_are_found_from_a_subfolder() {
    write(&FAKES.join("testdata/deaf/case.in"), "");
    write(&FAKES.join("testdata/deaf/case.out"), "ok\n");
    let mut command = hdu(&FAKES.join("problems/obedient/src"));
    Printed::by(command.args(["test", "deaf"])).has_verdicts(&["AC"]);
}

#[test]
fn testdata_is_relative_to_the_caller() {
    let data = passing_case();
    let mut command = hdu(data.0.path());
    command.arg("--manifest-path").arg(FAKES.join("Cargo.toml"));
    Printed::by(command.args(["test", "deaf", "--testdata", "."])).has_verdicts(&["AC"]);
}

#[test]
fn a_number_names_a_problem_and_repeats_count_once() {
    passing_case().judge(&["3333"]).has_verdicts(&["AC"]);
    let printed = passing_case().judge(&["3333", "deaf"]);
    printed.has_verdicts(&["AC"]);
}

#[test]
fn an_unknown_problem_fails_with_the_nearest_name() {
    passing_case()
        .judge(&["obediant", "deaf", "2223"])
        .has_verdicts(&["FAIL", "FAIL", "AC"])
        .says("\"obediant\"; did you mean `obedient`")
        .says("\"2223\"; `hdu list` shows");
}

#[test]
fn hidden_files_are_no_cases_and_upper_case_ones_are() {
    passing_case()
        .file("deaf/._case.in", "")
        .file("deaf/.#case.in", "")
        .file("deaf/UP.IN", "")
        .file("deaf/UP.OUT", "no\n")
        .judge(&["deaf"])
        .has_verdicts(&["WA", "AC"]);
}

#[test]
fn half_a_case_fails() {
    passing_case()
        .file("deaf/no_answer.in", "")
        .file("deaf/no_question.out", "ok\n")
        .judge(&["deaf"])
        .has_verdicts(&["AC", "FAIL", "FAIL"])
        .says("no_answer.out is missing")
        .says("no_question.in is missing");
}

#[test]
fn no_cases_or_a_failed_build_fails_that_problem_alone() {
    let printed = passing_case()
        .file("hurried/notes.txt", "")
        .case("broken/case", "", "")
        .judge(&[]);
    printed.has_verdicts(&["FAIL", "FAIL", "AC", "FAIL"]);
    printed.says("`broken` did not build").complains("nonsense");
    assert_eq!(printed.stdout.matches("no cases").count(), 2);
}

#[test]
fn a_closed_pipe_ends_the_runner_quietly() {
    let data = passing_case();
    let mut listing = hdu(&FAKES);
    listing.arg("list");
    for (mut command, code) in [(listing, 0), (data.command(&["deaf"]), 1)] {
        let (_, writer) = io::pipe().unwrap();
        let printed = Printed::by(command.stdout(writer));
        assert_eq!((printed.code, printed.stderr.as_str()), (Some(code), ""));
    }
}
