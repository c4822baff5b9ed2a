//! What follows from each kind of shape.

use super::*;
use crate::court::Court;
use crate::{Problem, Scores, Size, generate, reduce};

fn court(case: impl Shape) -> Court {
    Problem::single(case).formula(|_| 0_i64).into_court()
}

fn domain(case: impl Shape) -> Vec<String> {
    let (text, ..) = court(case).domain("|");
    text.split_terminator('|').map(String::from).collect()
}

/// Generates every size, which must be valid and varied, and reduces a largest input that `fails`.
fn reduced(case: impl Shape, fails: fn(&str) -> bool) -> String {
    let court = &mut court(case);
    for size in [Size::Small, Size::Edge, Size::Max] {
        let inputs = (0..30).map(|seed| generate::sized(court, size, seed).unwrap());
        let inputs: std::collections::BTreeSet<_> = inputs.collect();
        assert!(inputs.len() >= 10, "{size:?}: {inputs:?}");
        inputs
            .iter()
            .for_each(|input| drop(court.split(input).unwrap()));
    }
    let mut inputs = (0..30).map(|seed| generate::sized(court, Size::Max, seed).unwrap());
    let input = inputs.find(|input| fails(input)).unwrap();
    reduce::reduce(court, &input, true, &mut |input, _| Ok(fails(input))).unwrap()
}

#[test]
fn domains_hold_each_valid_case_once() {
    assert_eq!(domain(signed("x", -1..=1, 1)), ["-1", "0", "1"]);
    let ordered = number("a", 1..=2).then(|&a| number("b", a..=2));
    assert_eq!(domain(ordered), ["1 1", "1 2", "2 2"]);
    let distinct = list(number("n", 0..=2), number("x", 7..=8)).distinct();
    assert_eq!(domain(distinct), ["0", "1\n7", "1\n8", "2\n7 8", "2\n8 7"]);
    assert_eq!(
        domain(word(number("s", 1..=2), "aab")).join(" "),
        "a b aa ab ba bb"
    );
    let side = || number("n", 1..=2);
    assert_eq!(domain(grid(side(), side(), ".#")).len(), 2 + 4 + 4 + 16);
    // Cayley's 4² trees, with their three edges in any order and either way round.
    assert_eq!(domain(tree(number("n", 4..=4))).len(), 16 * 6 * 8);
    let one_edge = acyclic_graph(side(), number("m", 1..=1));
    assert_eq!(domain(one_edge), ["2 1\n2 1", "2 1\n1 2"]);
    assert!(domain(list(number("n", 1..=100), side())).is_empty());
}

#[test]
fn each_kind_shrinks_to_what_the_fault_needs() {
    let numbers = list(number("n", 1..=50), signed("x", -1000..=1000, 9));
    let far_below = |input: &str| {
        input
            .split_whitespace()
            .any(|it| it.parse::<i64>().unwrap() <= -300)
    };
    assert_eq!(reduced(numbers, far_below), "1\n-300\n");

    let letters = word(number("s", 1..=60), "abc");
    assert_eq!(
        reduced(letters, |input| input.matches('c').count() >= 7),
        "ccccccc\n"
    );

    let board = grid(number("h", 1..=20), number("w", 1..=20), ".#");
    assert_eq!(
        reduced(board, |input| input.contains("#.####.#")),
        "1 8\n#.####.#\n"
    );

    let twenty_lines = |input: &str| input.lines().count() >= 20;
    assert!(reduced(tree(number("n", 1..=5000)), twenty_lines).starts_with("20\n"));
    let sparse = acyclic_graph(number("n", 1..=40), number("m", 0..=60));
    assert_eq!(reduced(sparse, twenty_lines).lines().count(), 20);

    // The count is not the first number.
    let later =
        (number("k", 1..=99), length("n", 1..=50)).then(|&(_, n)| repeat(n, number("x", 1..=99)));
    let input = reduced(later, |input| input.split_whitespace().count() >= 12);
    assert_eq!(input, "1 10\n1 1 1 1 1 1 1 1 1 1\n");
}

#[test]
fn what_breaks_a_shape_is_named() {
    let side = || number("n", 1..=3);
    for (court, input, cause) in [
        (court(tree(side())), "3 1 2 2 1", "must form a tree"),
        (
            court(acyclic_graph(side(), side())),
            "2 2 1 2 2 1",
            "no cycle",
        ),
        (
            court(graph(side(), side())),
            "2 1\n1 3",
            "line 2: a vertex must be a number from 1 to 2",
        ),
        (
            court(grid(side(), side(), ".#")),
            "2 2\n..\n.",
            "line 3: a row must be 2 to 2 of \".#\"",
        ),
        (
            court(until_zero(side(), side())),
            "1 1 1 1 0",
            "n must be from 1 to 3, not 4",
        ),
        (court(side()), "1\n2", "line 2: \"2\" follows the last case"),
    ] {
        let error = court.split(input).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn scores_are_searched_while_small_and_the_rest_is_unanswered() {
    let cards = list(number("n", 1..=100).small(3), signed("a card", -99..=99, 9));
    let problem = Problem::counted(cards).search(|cards| {
        let take_first = |&at: &usize| {
            cards
                .get(at)
                .map(|&card| (card, at + 1))
                .into_iter()
                .collect()
        };
        Scores::default().margin(0, take_first)
    });
    let court = &mut problem.into_court();
    let input = "3\n2\n-4 5\n1\n10\n4\n1 1 1 1\n";
    assert_eq!(court.answerable(input).unwrap(), "1\n2\n-4 5\n");
    assert_eq!(court.answer(&["2\n-4 5"]).unwrap().output, "-9\n");
    let audit = court.audit(&court.split(input).unwrap()).unwrap();
    assert_eq!((audit.cases, audit.searched, audit.unanswered), (3, 1, 2));
}

#[test]
fn a_domain_is_held_to_its_known_losses() {
    let audit = |known| {
        let problem = Problem::counted(number("n", 1..=9)).formula(|n| n % 3 != 0);
        problem.losses_in_domain(known).into_court().audit_domain()
    };
    assert_eq!(audit(3).unwrap().unwrap().cases, 9);
    assert!(audit(4).unwrap_err().to_string().contains("finds 3 losses"));
}

#[test]
fn edge_inputs_of_one_case_go_beyond_the_fixed_edges() {
    let problem = Problem::counted(number("n", 1..=1_000_000)).formula(|n| n % 3 != 0);
    let court = &mut problem.most_cases(1).edges([7]).into_court();
    let input = |seed| crate::generate::sized(court, crate::Size::Edge, seed).unwrap();
    let inputs: std::collections::HashSet<String> = (0..100).map(input).collect();
    assert!(inputs.contains("1\n7\n") && inputs.len() > 20, "{inputs:?}");
}
