//! `run`, and `test` on a folder of solutions.

use std::fs::File;
use std::process::Command;

use itertools::Itertools;

use crate::any_problem::PARROT;
use crate::support::{
    FAKES, Printed, Testdata, add_problem, borrow_libraries, hdu, in_this_workspace, write,
};

fn fed(command: &mut Command, input: impl AsRef<[u8]>) -> Printed {
    let data = Testdata::new().file("input", input);
    Printed::by(command.stdin(File::open(data.0.path().join("input")).unwrap()))
}

#[test]
fn run_prints_only_the_output_and_reads_what_powershell_pipes() {
    // The statement's sample.
    let input = "\u{feff}2\r\n23 2\r\n4 3\r\n".encode_utf16();
    let input = input.flat_map(u16::to_le_bytes).collect_vec();
    let printed = fed(in_this_workspace().args(["run", "1846"]), input);
    printed.exits(0).complains("AC: the referee agrees");
    assert_eq!(printed.stdout, "first\nsecond\n");
}

#[test]
fn run_says_what_the_referee_expects_or_why_it_cannot() {
    let parrot = |mut command: Command, problem, input| {
        let printed = fed(
            command.args(["run", problem, "--solution"]).arg(&*PARROT),
            input,
        );
        assert_eq!(printed.stdout, input);
        assert_eq!(printed.stderr.matches("parrot was here\n").count(), 1);
        printed
    };
    parrot(in_this_workspace(), "1846", "2\n23 2\n4 3\n")
        .exits(1)
        .complains("WA: the referee disagrees")
        .complains("The referee expects:\n    first\n    second\n");
    parrot(in_this_workspace(), "1846", "1\n5000 2\n")
        .exits(0)
        .complains("Not checked: the input is outside the statement: line 2");
    parrot(hdu(&FAKES), "deaf", "1")
        .exits(0)
        .complains("`deaf` has no referee");
    parrot(hdu(&FAKES), "deaf", "crash")
        .exits(1)
        .complains("RE: the program failed");
}

#[test]
fn run_says_when_the_referee_is_not_filled_in_or_the_input_too_large() {
    let data = Testdata::new();
    let root = data.0.path();
    let problems = [
        (1, "blank", hdu_referee::TEMPLATE, "not filled in"),
        (2, "slow", include_str!("faulty/referee.rs"), "too large"),
    ];
    for (id, name, referee, _) in problems {
        let manifest = format!(
            "id = {id}\ntitle = 'Own'\n[dev-dependencies]\nhdu-referee.workspace = true\n\
             [[example]]\nname = '{name}_referee'\npath = 'referee.rs'"
        );
        add_problem(root, name, &manifest, "fn main() {}");
        write(
            &root.join("problems").join(name).join("referee.rs"),
            referee,
        );
    }
    borrow_libraries(root);
    for (_, name, _, reason) in problems {
        let mut command = hdu(root);
        command.args(["run", name, "--solution"]).arg(&*PARROT);
        fed(command.env("FAULT", "no formula"), "500\n")
            .exits(0)
            .complains("Not checked")
            .complains(reason);
    }
}

#[test]
fn a_scorecard_lists_each_file_what_is_left_and_what_matched_nothing() {
    let data = (Testdata::new().case("deaf/case", "", "ok\n"))
        .case("obedient/case", "", "ok\n")
        .file("mine/week 1/杭电3333.rs", r#"fn main() { println!("ok") }"#)
        .file("mine/Obedient/main.rs", "fn main() {}")
        .file("mine/poj2222.rs", "")
        .file("mine/2222.h", "")
        .file("mine/._2222.rs", "")
        .file("mine/target/2222.rs", "");
    let card = |problems: &[&str]| {
        let mut command = data.command(problems);
        let mut printed = Printed::by(command.arg("--solution").arg(data.0.path().join("mine")));
        printed.stdout = printed
            .stdout
            .replace('\\', "/")
            .split_whitespace()
            .join(" ");
        printed
    };
    card(&[]).exits(1).says(
        "- 1111 obedient WA Obedient/main.rs on `case` - 3333 deaf AC week 1/杭电3333.rs \
         Not yet tried: hurried (2222), broken (4444) Matched to no problem: poj2222.rs To see why",
    );
    card(&["deaf", "2222"])
        .exits(0)
        .says("1 passed, 0 failed; 1 of 2 problems solved");
    card(&["2222"]).is_refusal("no source file in it is named for 2222");
}
