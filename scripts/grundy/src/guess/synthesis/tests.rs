//! Tables made from formulas must give a formula back, and noise must give none.

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::expression::{self, Binary, Unary};
use crate::text::Cursor;
use Goal::{Losing, Values};

pub const NAMES: [&str; 4] = ["a", "b", "c", "d"];

/// What is sought, the number of variables, their least value, and a formula.
type Known = (Goal, usize, u64, &'static str);

const KNOWN: &[Known] = &[
    (Values, 1, 0, "a >> (ctz(a + 1) + 1)"),
    (Losing, 1, 0, "(a & a + 1) == 0"),
    (Values, 1, 0, "ctz(a) + 1"),
    (Values, 1, 0, "prime_factors(a)"),
    (
        Values,
        1,
        0,
        "a == 0 ? 0 : a % 4 == 0 ? a - 1 : a % 4 == 3 ? a + 1 : a",
    ),
    (
        Values,
        1,
        0,
        "a == 0 ? 0 : a % 8 == 0 ? a - 1 : a % 8 == 7 ? a + 1 : a",
    ),
    (
        Losing,
        1,
        0,
        "a == 0 || a % 2 == 1 || popcount(a) == 1 && ctz(a) % 2 == 1",
    ),
    (Values, 2, 0, "a ^ b"),
    (Losing, 2, 0, "abs(a - b) <= 1"),
    (
        Losing,
        2,
        0,
        "(a == 0 || a % 2 == 1) && (b == 0 || b % 2 == 1)",
    ),
    (Losing, 2, 0, "a == 0 || b < (a & -a)"),
    (Values, 1, 0, "2 * a + 1 - popcount(a) % 2"),
    (Values, 1, 0, "a % 73"),
    (Values, 1, 0, "a % 23 / 4"),
    (Values, 2, 0, "a % (b + 1)"),
    (Values, 2, 0, "a % 5 ^ ctz(b + 1)"),
    (Values, 2, 1, "ctz((a - 1 | b - 1) + 1)"),
    (Losing, 2, 1, "ilog2(a) == ilog2(b)"),
    (Losing, 2, 0, "a + 1 >> ctz(a + 1) == b + 1 >> ctz(b + 1)"),
    (Losing, 2, 0, "max(a, b) <= 1 ? a != b : a == b"),
    (Values, 3, 0, "a ^ b ^ c"),
    (Losing, 4, 0, "(b ^ d) == 0"),
];

/// `None` if the formula fails somewhere, or gives a negative value.
fn table(
    goal: Goal,
    arity: usize,
    from: u64,
    upto: u64,
    mut formula: impl FnMut(&[i64]) -> Option<i128>,
) -> Option<Data> {
    let (from, upto) = (from as i64, upto as i64);
    let mut row = |numbers: Vec<i64>| {
        let point = crate::guess::point(numbers)?;
        let result = formula(&point)?;
        Some((
            point,
            if goal == Values {
                result
            } else {
                (result == 0).into()
            },
        ))
        .filter(|it| it.1 >= 0)
    };
    let rows = (0..arity)
        .map(|_| from..=upto)
        .multi_cartesian_product()
        .map(&mut row);
    Some(Data::of_unordered(
        &NAMES[..arity],
        rows.collect::<Option<Vec<_>>>()?,
    ))
}

fn find_within(data: &Data, goal: Goal, steps: u64) -> Option<Term> {
    find(data, goal, Request::of(steps))
}

pub fn parse(text: &str) -> Term {
    let mut cursor = Cursor::new(text, "expression", "");
    expression::read(&mut cursor, &NAMES).unwrap().0
}

fn usual_upto(arity: usize) -> u64 {
    [2000, 60, 20, 11][arity - 1]
}

pub fn known_table((goal, arity, from, text): Known, upto: u64) -> Data {
    let formula = parse(text);
    table(goal, arity, from, upto, |point| {
        formula.evaluate(point).ok()
    })
    .expect(text)
}

/// Whatever is found must, as printed, give the same table.
fn guess(data: &Data, goal: Goal) -> Option<String> {
    let text = find_within(data, goal, THOROUGH)?.display(&NAMES);
    let formula = parse(&text);
    for (point, &target) in data.points.iter().zip(&data.targets) {
        let value = formula.evaluate(point).unwrap();
        match goal {
            Values => assert_eq!(value, target, "{text} at {point:?}"),
            Losing => assert_eq!(value != 0, target == 0, "{text} at {point:?}"),
        }
    }
    Some(text)
}

fn random_term(random: &mut Rng, arity: usize, size: usize) -> Term {
    match size {
        1 if random.u8(..5) < 3 => Term::Variable(random.usize(..arity)),
        1 => Term::Number(random.i128(1..=8)),
        _ if size == 2 || random.u8(..5) == 0 => {
            let operator: Unary = random.choice(bank::UNARY).unwrap();
            Term::unary(operator, random_term(random, arity, size - 1))
        }
        _ => {
            let operator: Binary = random.choice(bank::BINARY).unwrap();
            let left = random.usize(1..size - 1);
            let [left, right] =
                [left, size - 1 - left].map(|size| random_term(random, arity, size));
            Term::binary(operator, left, right)
        }
    }
}

/// A formula of `size` nodes whose table is still varied at its end.
fn random_table(seed: u64, size: usize) -> (Term, Goal, Data) {
    let mut random = Rng::with_seed(seed);
    let goal = [Values, Values, Losing][random.usize(..3)];
    let arity = [1, 1, 2, 2, 3][random.usize(..5)];
    loop {
        let term = random_term(&mut random, arity, size);
        let value = |point: &[i64]| term.evaluate(point).ok().filter(|&value| value < 1 << 24);
        if let Some(data) = table(goal, arity, random.u64(..2), usual_upto(arity), value)
            && !data.targets[data.fitted..].iter().all_equal()
        {
            return (term, goal, data);
        }
    }
}

#[test]
fn finds_known_formulas() {
    for &known in KNOWN {
        let found = guess(&known_table(known, usual_upto(known.1)), known.0);
        assert!(
            found.is_some_and(|text| text.len() < known.3.len() + 20),
            "{}",
            known.3
        );
    }
}

#[test]
fn finds_random_formulas() {
    for seed in 0..14 {
        let (term, goal, data) = random_table(seed, 3 + seed as usize % 5);
        assert!(guess(&data, goal).is_some(), "{}", term.display(&NAMES));
    }
}

#[test]
fn a_short_table_is_enough_for_a_short_formula() {
    for (goal, upto, text) in [
        (Values, 19, "a % 5"),
        (Values, 19, "a / 2 + 1"),
        (Values, 40, "a >> (ctz(a + 1) + 1)"),
        (Losing, 19, "a == 0"),
        (Losing, 29, "a % 3 == 1"),
        (Losing, 99, "popcount(a + 1) == 1"),
    ] {
        assert_eq!(
            guess(&known_table((goal, 1, 0, text), upto), goal).as_deref(),
            Some(text)
        );
    }
}

/// Values below 4, even odds of a loss, or a loss in about ten or a hundred.
fn noise(seed: u64, arity: usize, upto: u64) -> (Goal, Data) {
    let mut random = Rng::with_seed(seed);
    let (goal, range) = [(Values, 4), (Losing, 2), (Losing, 10), (Losing, 100)][seed as usize % 4];
    let value = |_: &[i64]| Some(random.i128(0..range));
    let mut data = table(Values, arity, 0, upto, value).unwrap();
    // A table with no loss at all has a formula.
    let place = random.usize(5..data.targets.len());
    data.targets[place] = 0;
    (goal, data)
}

#[test]
fn noise_has_no_formula() {
    for (seed, (arity, upto)) in (0..).zip([
        (1, 20),
        (1, 30),
        (1, 99),
        (1, 500),
        (2, 30),
        (2, 5),
        (1, 20),
        (1, 99),
    ]) {
        let (goal, data) = noise(seed, arity, upto);
        // The first has the whole search, and the rest what is likeliest to overfit: its start.
        let steps = if seed == 0 { THOROUGH } else { THOROUGH / 8 };
        assert_eq!(find_within(&data, goal, steps), None, "seed {seed}");
    }
}

#[test]
fn losses_that_stop_are_a_list_and_not_a_formula() {
    let data = known_table((Losing, 1, 0, "a < 40 && a % 9 == 4 || a == 2"), 2000);
    assert_eq!(guess(&data, Losing), None);
}

#[test]
fn one_wrong_value_past_the_fitted_part_refutes() {
    let mut data = known_table((Values, 1, 0, "a % 3"), 400);
    data.targets[400] += 1;
    assert_eq!(find_within(&data, Values, THOROUGH / 10), None);
}

#[test]
fn a_variable_that_makes_no_difference_is_no_evidence() {
    let mut random = Rng::with_seed(1);
    let row = (0..=12).map(|_| random.i128(0..3)).collect_vec();
    let data = table(Values, 3, 0, 12, |point| Some(row[point[1] as usize])).unwrap();
    assert_eq!(guess(&data, Values), None);
}

#[test]
fn extreme_tables_are_no_trouble() {
    for (from, upto, text, expected) in [
        (0, 0, "7", None),
        (0, 2, "a * a % 4 * 3", None),
        (0, 30, "0", Some("0")),
        (0, 30, "1 << a", Some("1 << a")),
        (1_000_000, 1_000_100, "a % 7", Some("a % 7")),
        (2_147_483_600, 2_147_483_700, "a / 3", Some("a / 3")),
        (
            i64::MAX as u64 - 50,
            i64::MAX as u64,
            "a * 7919 % 1009 % 5",
            None,
        ),
    ] {
        let data = known_table((Values, 1, from, text), upto);
        assert_eq!(guess(&data, Values).as_deref(), expected, "{text}");
    }
}
