//! A program that needs more stack than Windows gives.

use crate::support::{Printed, Testdata};

const RECURSIVE: &str = "
fn depth(left: u64) -> u64 {
    let frame = std::hint::black_box([1_u8; 1000]);
    if left == 0 { 0 } else { depth(left - 1) + u64::from(std::hint::black_box(&frame)[0]) }
}
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", depth(input.parse().unwrap()));
}";

#[test]
fn deep_recursion_passes_with_a_warning_and_endless_recursion_crashes() {
    let data = Testdata::new()
        .file("deep.rs", RECURSIVE)
        .case("obedient/1_shallow", "100", "100\n")
        .case("obedient/2_deep", "10000", "10000\n")
        .case("obedient/3_endless", "1000000000", "");
    let mut command = data.command(&["obedient"]);
    let printed = Printed::by(command.arg("--solution").arg(data.0.path().join("deep.rs")));
    printed.has_verdicts(&["AC", "AC", "RE"]);
    let (before, after) = printed.stdout.split_once("2_deep").unwrap();
    assert!(!before.contains("warning"), "{printed:#?}");
    assert!(after.contains("needs over 1 MiB of stack"), "{printed:#?}");
    printed.says("endless recursion");
}
