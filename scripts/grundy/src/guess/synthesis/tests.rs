//! Tables made from formulas must give a formula back, and noise must give none.

use std::time::Instant;

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::expression::{Binary, Expression, Unary};
use Goal::{Losing, Values};

const NAMES: [&str; 4] = ["a", "b", "c", "d"];

/// What is sought, the number of variables, their least value, and a formula.
type Known = (Goal, usize, u64, &'static str);

const QUICK: &[Known] = &[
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

const MORE: &[Known] = &[
    (Values, 1, 0, "ilog2(a) + 1"),
    (Values, 1, 0, "a & -a"),
    (Values, 1, 0, "a == 0 ? 0 : ctz(a)"),
    (Values, 1, 0, "popcount(a) % 2"),
    (Values, 1, 0, "a % 2 == 1 ? (a + 1) / 2 : 0"),
    (Values, 1, 0, "a < 3 ? a % 2 : a % 2 == 0 ? a / 2 : 1"),
    (Values, 1, 0, "a < 5 ? a * a % 3 : a / 3 + 2"),
    (Values, 1, 0, "isqrt(2 * a)"),
    (Values, 1, 0, "(isqrt(8 * a + 1) - 1) / 2"),
    (Values, 1, 0, "a - isqrt(a) * isqrt(a)"),
    (Values, 1, 0, "a - (1 << ilog2(a + 1)) + 1"),
    (Values, 1, 0, "a ^ a >> 1"),
    (
        Values,
        1,
        0,
        "a == 0 ? 0 : prime_factors(a >> ctz(a)) + (a % 2 == 0)",
    ),
    (
        Values,
        1,
        0,
        "a % 3 == 0 ? a / 3 : a % 3 == 1 ? 2 * a + 1 : ctz(a)",
    ),
    (Values, 1, 0, "min(a, 37)"),
    (Values, 1, 0, "a * (a + 1) / 2 % 7"),
    (Values, 1, 0, "gcd(a, 12)"),
    (Losing, 1, 0, "a == 0"),
    (Losing, 1, 0, "a < 37"),
    (Losing, 1, 0, "a % 7 == 0 || a % 7 == 2"),
    (Losing, 1, 0, "a % 41 < 9"),
    (Losing, 1, 0, "popcount(a) <= 1"),
    (Losing, 1, 0, "popcount(a + 2) == 1"),
    (Losing, 1, 0, "a % 3 == 0 && popcount(a / 3) == 1"),
    (Losing, 1, 0, "ctz(a) % 2 == 1"),
    (Losing, 1, 0, "ilog2(a) % 2 == 0"),
    (Losing, 1, 0, "prime_factors(a) <= 1"),
    (Losing, 1, 0, "isqrt(a) * isqrt(a) == a"),
    (
        Losing,
        1,
        0,
        "isqrt(8 * a + 1) * isqrt(8 * a + 1) == 8 * a + 1",
    ),
    (Losing, 1, 0, "(a & a >> 1) == 0"),
    (
        Losing,
        1,
        1,
        "a == 1 || a > 2 && popcount(a) == 1 || a > 4 && a % 4 == 2 && prime_factors(a) == 2",
    ),
    (Values, 2, 0, "(a + b) % 2 + 2 * (min(a, b) % 2)"),
    (Values, 2, 0, "(a + b) % 3"),
    (Values, 2, 0, "a % 4 ^ b % 6"),
    (Values, 2, 0, "ilog2(a + 1) ^ ilog2(b + 1)"),
    (Values, 2, 1, "prime_factors(gcd(a, b))"),
    (Values, 2, 1, "a / b % 2 + a % b"),
    (Values, 2, 0, "a * b == 0 ? a + b : (a - 1 ^ b - 1) + 1"),
    (
        Values,
        2,
        0,
        "b % 2 == 0 && a % (b + 1) == b ? 2 : a % (b + 1) % 2",
    ),
    (Losing, 2, 0, "a % 2 == 0 && b % 2 == 0"),
    (Losing, 2, 0, "a % 4 < 2 && b % 4 < 2"),
    (Losing, 2, 0, "a == 0 || b == 0"),
    (Losing, 2, 0, "a + b == 0"),
    (Losing, 2, 0, "(a & b) == 0"),
    (Losing, 2, 1, "gcd(a, b) == 1"),
    (Losing, 2, 1, "ctz(a) == ctz(b)"),
    (Losing, 2, 1, "(a - 1) % (b + 1) == 0"),
    (
        Losing,
        2,
        1,
        "a != b && max(a, b) * max(a, b) < a * b + min(a, b) * min(a, b)",
    ),
    (Losing, 2, 1, "max(a, b) < 2 * min(a, b)"),
    (Losing, 2, 0, "a == b && a % 3 == 0"),
    (Losing, 2, 0, "a / 2 == b / 2 && a != b"),
    (
        Losing,
        2,
        1,
        "(a % 5 == 2 || a % 5 == 3) && (b % 5 == 2 || b % 5 == 3)",
    ),
    (Values, 2, 1, "abs(a * a - b * b) / (a * b)"),
    (Values, 3, 1, "a % (b + c) / b"),
    (Values, 3, 0, "a % 3 ^ b % 4 ^ c / 2"),
    (Losing, 3, 1, "a % (b + c) < b"),
    (Losing, 3, 1, "a % (b + c) != 0 && a % (b + c) <= b"),
    (Losing, 3, 0, "a == b && b == c"),
    (Losing, 3, 0, "(a ^ b ^ c) == 0"),
    (Losing, 3, 0, "(a + 1 ^ b + 1 ^ c + 1) == 0"),
    (Losing, 3, 1, "ctz(a) == ctz(b) && ctz(b) == ctz(c)"),
    (
        Losing,
        3,
        0,
        "max(a, max(b, c)) <= 1 ? (a ^ b ^ c) == 1 : (a ^ b ^ c) == 0",
    ),
    (Values, 4, 0, "a ^ b ^ c ^ d"),
    (Losing, 4, 0, "(a ^ b ^ c ^ d) == 0"),
    (Losing, 4, 0, "abs(a - b) == abs(c - d)"),
];

/// `None` if the formula fails somewhere, or gives a negative value.
fn table(
    goal: Goal,
    arity: usize,
    from: u64,
    upto: u64,
    mut formula: impl FnMut(&[u64]) -> Option<i128>,
) -> Option<Data> {
    let points = ((0..arity).map(|_| from..=upto).multi_cartesian_product())
        .map(|numbers| std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0)))
        .sorted_by_key(|point| point.iter().copied().max())
        .collect_vec();
    let target = |point: &[u64; 4]| match goal {
        Values => formula(point)?.try_into().ok(),
        Losing => Some((formula(point)? == 0).into()),
    };
    let targets = points.iter().map(target).collect::<Option<_>>()?;
    Some(Data {
        arity,
        from,
        upto,
        points,
        targets,
    })
}

fn usual_upto(arity: usize) -> u64 {
    [2000, 60, 20, 11][arity - 1]
}

fn known_table((goal, arity, from, text): Known, upto: u64) -> Data {
    let formula = Expression::parse(text, &NAMES, "").unwrap();
    table(goal, arity, from, upto, |point| {
        formula.evaluate(point).ok()
    })
    .expect(text)
}

/// Whatever is found must, as printed, give the same table.
fn guess(data: &Data, goal: Goal) -> Option<String> {
    let text = find(data, goal)?.display(&NAMES);
    let formula = Expression::parse(&text, &NAMES, "").unwrap();
    for (point, &target) in data.points.iter().zip(&data.targets) {
        let value = formula.evaluate(point).unwrap();
        match goal {
            Values => assert_eq!(value, target.into(), "{text} at {point:?}"),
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
        let value = |point: &[u64]| term.evaluate(point).ok().filter(|&value| value < 1 << 24);
        if let Some(data) = table(goal, arity, random.u64(..2), usual_upto(arity), value)
            && !data.targets[data.fitted()..].iter().all_equal()
        {
            return (term, goal, data);
        }
    }
}

#[test]
fn finds_known_formulas() {
    for &known in QUICK {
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
    let value = |_: &[u64]| Some(random.i128(0..range));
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
        assert_eq!(guess(&data, goal), None, "seed {seed}");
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
    assert_eq!(find_within(&data, Values, STEPS / 10), None);
}

#[test]
#[ignore = "a measurement: run it with --release and --nocapture"]
fn survey() {
    if std::env::var("WHICH").is_ok_and(|w| w == "n") {
        for seed in 0..120 {
            let (arity, upto) =
                [(1, 20), (1, 30), (1, 50), (1, 12), (2, 5), (1, 20), (1, 99)][seed as usize % 7];
            let (goal, data) = noise(seed, arity, upto);
            let start = Instant::now();
            let found = guess(&data, goal);
            println!(
                "{:.2} {seed} {arity} {upto} {goal:?} {found:?}",
                start.elapsed().as_secs_f64()
            );
        }
        return;
    }
    if let Ok(w) = std::env::var("NOISE") {
        let v = w
            .split(' ')
            .map(|x| x.parse::<u64>().unwrap())
            .collect_vec();
        let (goal, data) = noise(v[0], v[1] as usize, v[2]);
        println!("{goal:?} {:?}", guess(&data, goal));
        return;
    }
    let which = std::env::var("WHICH").unwrap_or_default();
    let known = QUICK.iter().chain(MORE).map(|&known| {
        (
            known.3.to_owned(),
            known.0,
            known_table(known, usual_upto(known.1)),
        )
    });
    let random = (std::env::var("A").map_or(0, |a| a.parse().unwrap())
        ..std::env::var("B").map_or(280, |a| a.parse().unwrap()))
        .map(|seed| random_table(seed, 3 + seed as usize % 7));
    let random = random.map(|(term, goal, data)| {
        (
            format!("R{} {}", term.size(), term.display(&NAMES)),
            goal,
            data,
        )
    });
    for (text, goal, data) in known
        .take(if which == "r" { 0 } else { 999 })
        .chain(random.take(if which == "r" { 999 } else { 0 }))
    {
        if which.len() > 1 && !which.split(';').any(|w| text.contains(w)) {
            continue;
        }
        let start = Instant::now();
        let found = guess(&data, goal);
        println!(
            "{:.2} {goal:?} {text}  =>  {}",
            start.elapsed().as_secs_f64(),
            found.unwrap_or("MISSED".into())
        );
    }
}
