//! Reduction, against faults that are described by a closure.

use hdu_referee::{Answer, Client, Size};

use crate::workspace::{fixture, start};

fn numbers(line: &str) -> Vec<u64> {
    line.split(' ')
        .map(|number| number.parse().unwrap())
        .collect()
}

fn reduce(referee: &mut Client, input: &str, fails: impl Fn(&str, &Answer) -> bool) -> String {
    assert!(fails(input, &referee.answer(input).unwrap()));
    let mut runs = 0;
    let mut counting = |input: &str, answer: &Answer| {
        runs += 1;
        Some(fails(input, answer))
    };
    let reduced = referee.reduce(input, true, &mut counting).unwrap().unwrap();
    assert!(runs <= 400, "{runs} runs");
    reduced
}

#[test]
fn ten_megabytes_become_the_smallest_case() {
    let mut referee = fixture("pairs");
    let input = referee.generate(Size::Max, 0).unwrap();
    let is_large = |input: &str, _: &Answer| input.lines().any(|line| numbers(line)[0] >= 3);
    assert_eq!(reduce(&mut referee, &input, is_large), "3 1\n0 0\n");
}

#[test]
fn an_earlier_case_that_the_fault_needs_is_kept() {
    let input = format!(
        "{}900 7\n{}50 600\n0 0\n",
        "5 5\n".repeat(300),
        "6 6\n".repeat(699)
    );
    let stale_table = |input: &str, _: &Answer| {
        let mut cases = input.lines().map(numbers);
        cases.any(|case| case[0] >= 123) && cases.any(|case| case[1] >= 456)
    };
    assert_eq!(
        reduce(&mut fixture("pairs"), &input, stale_table),
        "123 1\n1 456\n0 0\n"
    );
}

#[test]
fn a_fault_that_needs_many_cases_keeps_just_enough() {
    let input = "0\n".repeat(5000);
    let overflows = |input: &str, _: &Answer| input.lines().count() > 1000;
    assert_eq!(
        reduce(&mut fixture("digits"), &input, overflows),
        "0\n".repeat(1001)
    );
}

#[test]
fn nested_lists_shrink() {
    let mut referee = fixture("queries");
    let input = referee.generate(Size::Edge, 0).unwrap();
    let has_a_win = |_: &str, answer: &Answer| answer.output.contains("Yes");
    assert_eq!(reduce(&mut referee, &input, has_a_win), "1\n1\n1\n");
}

#[test]
fn lists_without_a_length_of_their_own_shrink() {
    let both = |input: &str, _: &Answer| input.contains("55") && input.contains("77");
    let reduced = reduce(
        &mut start("faulty_referee"),
        "3\n20 55 30\n40\n77\n60\n0\n",
        both,
    );
    assert_eq!(reduced, "1\n55\n77\n0\n");
}

#[test]
fn a_leading_zero_survives() {
    let padded = |input: &str, _: &Answer| input.lines().any(|line| line.starts_with("00"));
    assert_eq!(
        reduce(&mut fixture("digits"), "51\n007345\n9\n", padded),
        "00\n"
    );
}
