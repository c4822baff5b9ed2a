//! `hdu stress` and `hdu gen` on the real problems.

use std::fs;
use std::process::Command;

use crate::support::{FAKES, Printed, Testdata, hdu, in_this_workspace};

/// Brave Game, with a flag that is not reset between cases.
const STALE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let mut wins = false;
    for case in numbers[1..].chunks(2) {
        wins ^= case[0] % (case[1] + 1) != 0;
        println!("{}", if wins { "first" } else { "second" });
    }
}"#;

/// Wythoff's moves, with the single-heap ones in the other order and repeats kept.
const REORDERED: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    for case in numbers.chunks(2).filter(|it| it[1] > 0) {
        let (a, b) = (case[0], case[1]);
        let lost = |&(x, y): &(u64, u64)| x == (y - x + (5 * (y - x).pow(2)).isqrt()) / 2;
        println!("{}", u8::from(!lost(&(a, b))));
        let both = (0..a).map(|x| (x, b - a + x));
        let single = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a.min(y), a.max(y))));
        both.chain(single).filter(lost).for_each(|(x, y)| println!("{x} {y}"));
    }
}"#;

const FILE: &str = "it's 我的 $file.rs";

fn with_solution(data: &Testdata, arguments: &[&str]) -> Command {
    let mut command = in_this_workspace();
    command.args(arguments).arg("--solution");
    command.arg(data.0.path().join(FILE));
    command
}

#[test]
fn a_right_solution_passes_every_size() {
    let mut command = in_this_workspace();
    let printed = Printed::by(command.args(["stress", "1846", "--seconds", "0"]));
    printed.says("Passed 1 small, 1 edge and 1 max inputs");
    printed.says("answered by a search");
    assert_eq!((printed.code, printed.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_fault_that_needs_an_earlier_case_keeps_it_and_saving_overwrites_nothing() {
    let data = Testdata::new().file(FILE, STALE);
    let data = data.file("brave_game/stress_edge_5.out", "mine");
    let mut command = with_solution(&data, &["stress", "1846", "--size=edge", "--seed=5"]);
    command.args(["--save", "--testdata"]).arg(data.0.path());
    let printed = Printed::by(&mut command);
    printed.says("Input:\n    2\n    1 1\n    1 1\n");
    printed.says("Got:\n    first\n    second\n").exits(1);
    Printed::by(&mut command).says("Already saved");

    let folder = data.0.path().join("brave_game");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("stress_edge_5.out"), "mine");
    assert_eq!(read("stress_edge_5_2.in"), "2\n1 1\n1 1\n");
    assert_eq!(read("stress_edge_5_2.out"), "first\nfirst\n");
    assert_eq!(folder.read_dir().unwrap().count(), 3);
}

#[test]
#[cfg(unix)]
fn the_printed_command_repeats_the_failure() {
    let data = Testdata::new().file(FILE, STALE);
    let first = Printed::by(&mut with_solution(&data, &["stress", "1846", "--seed=99"]));
    let (_, arguments) = first.stdout.split_once("    cargo hdu").unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("\"$0\"{arguments}"));
    shell.arg(env!("CARGO_BIN_EXE_hdu"));
    let again = Printed::by(shell.current_dir(crate::support::this_workspace()));
    let untimed = |it: &Printed| it.stdout.split_once("\n\n").unwrap().1.to_owned();
    assert_eq!((again.code, untimed(&again)), (Some(1), untimed(&first)));
}

#[test]
fn an_order_that_the_statement_leaves_open_is_a_warning() {
    let data = Testdata::new().file(FILE, REORDERED);
    let arguments = ["stress", "2177", "--size=small", "--seconds=1"];
    let printed = Printed::by(&mut with_solution(&data, &arguments));
    assert_eq!(printed.says("warning: ").code, Some(0), "{printed:#?}");

    let data = data
        .case("wythoff_moves/a", "10 13\n0 0\n", "1\n4 7\n6 10\n8 13\n")
        .case("wythoff_moves/b", "10 13\n0 0\n", "0\n");
    let mut command = with_solution(&data, &["test", "2177"]);
    let printed = Printed::by(command.arg("--testdata").arg(data.0.path()));
    printed.has_verdicts(&["AC", "WA"]).says("warning: ");
}

#[test]
fn a_crash_stays_a_crash_and_a_long_input_is_saved_whole() {
    // On fewer cases it is wrong too, but that is another fault.
    let source = "fn main() { assert!(std::io::stdin().lines().count() <= 50) }";
    let data = Testdata::new().file(FILE, source);
    let printed = Printed::by(&mut with_solution(&data, &["stress", "1846", "--size=max"]));
    printed.says("\n  RE ").says("... and 31 more lines");
    let (_, rest) = printed.stdout.rsplit_once(" as ").unwrap();
    let (saved, _) = rest.rsplit_once(", with").unwrap();
    assert_eq!(fs::read_to_string(saved).unwrap().lines().count(), 51);
}

#[test]
fn gen_depends_on_the_size_and_the_seed_alone() {
    let generate = |size, seed| {
        let mut command = in_this_workspace();
        Printed::by(command.args(["gen", "1846", "--size", size, "--seed", seed])).stdout
    };
    assert_eq!(generate("max", "1").lines().count(), 101);
    assert_eq!(generate("max", "1"), generate("max", "1"));
    assert_ne!(generate("small", "1"), generate("small", "2"));
}

#[test]
fn a_problem_without_a_referee_is_refused() {
    for command in ["stress", "gen"] {
        Printed::by(hdu(&FAKES).args([command, "deaf"])).is_refusal("has no referee");
    }
}
