//! The encoding against our own evaluator, on random terms.

use std::time::Duration;

use common::Play;
use fastrand::Rng;
use itertools::Itertools;

use super::Prover;
use super::lemmas::lemmas;
use super::smt::{self, Translator};
use super::z3::{Reply, Z3};
use crate::expression::{Binary, Expression, Term, Unary};
use crate::guess::Goal;
use crate::guess::build::{all, any, as_condition, not, table};
use crate::rule::{Rule, cube};

const NAMES: [&str; 3] = ["a", "b", "c"];
const BITS: u32 = 40;

fn random_term(random: &mut Rng, depth: u32) -> Term {
    let operand = |random: &mut Rng| random_term(random, depth - 1);
    match random.u8(if depth == 0 { 0..3 } else { 2..12 }) {
        0 => Term::Number(random.i128(-3..9)),
        1 | 2 => Term::Variable(random.usize(..3)),
        3 | 4 => Term::unary(random.choice(Unary::ALL).unwrap().0, operand(random)),
        5 if random.bool() => Term::choose(operand(random), operand(random), operand(random)),
        5 => table(operand(random), [5, -2, 0, 7]),
        _ => Term::binary(
            random.choice(Binary::ALL).unwrap().0,
            operand(random),
            operand(random),
        ),
    }
}

/// Small and large, of both signs, and at the very bound.
fn random_values(random: &mut Rng) -> [i128; 3] {
    [(); 3].map(|()| match random.u8(..6) {
        0 => random.i128(-(1 << BITS)..=1 << BITS),
        1 => (random.i128(0..2) * 2 - 1) << BITS,
        _ => random.i128(-6..=9),
    })
}

/// Those that some encoding takes, with values.
fn cases() -> impl Iterator<Item = (Term, [i128; 3])> {
    let mut random = Rng::with_seed(1);
    let all = (0..6000).map(move |round| {
        (
            random_term(&mut random, 1 + round % 3),
            random_values(&mut random),
        )
    });
    all.filter(|(term, _)| {
        [None, Some(99)]
            .iter()
            .any(|&width| translate(term, width).is_some())
    })
}

fn translate(term: &Term, width: Option<u32>) -> Option<String> {
    Translator {
        names: &NAMES.map(String::from),
        width,
    }
    .number(term)
    .ok()
}

#[test]
fn a_term_has_a_value_just_where_the_evaluator_gives_one() {
    let mut faults = 0;
    // Past 128 bits only the evaluator gives up.
    for (term, values) in cases().filter(|it| smt::bits(&it.0, &[BITS; 3]) < 127) {
        let has_value = term.evaluate(&values).is_ok();
        faults += usize::from(!has_value);
        assert_eq!(
            smt::has_value(&term).evaluate(&values).map(|it| it != 0),
            Ok(has_value),
            "{} at {values:?}",
            term.display(&NAMES)
        );
    }
    assert!(faults > 100);
}

#[test]
fn no_step_is_wider_than_its_bits() {
    for (term, values) in cases() {
        let bits = smt::bits(&term, &[BITS; 3]).min(127);
        for size in term
            .nodes()
            .filter_map(|it| it.evaluate(&values).ok())
            .map(i128::unsigned_abs)
        {
            assert!(size <= 1 << bits, "{} at {values:?}", term.display(&NAMES));
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn z3_gives_every_operator_the_value_that_we_do() {
    let (z3, names) = (Z3::find().unwrap().unwrap(), ["unused".to_owned()]);
    let mut operators = std::collections::HashSet::new();
    let cases = cases()
        .filter_map(|(term, values)| Some((term.evaluate(&values).ok()?, term, values)))
        .collect_vec();
    let own_width = |term: &Term| {
        smt::width(smt::bits(term, &[BITS; 3]).max(BITS))
            .ok()
            .map(Some)
    };
    let widths = cases.iter().flat_map(|case| {
        [Some(None), own_width(&case.1)]
            .into_iter()
            .flatten()
            .map(move |width| (width, case))
    });
    for (width, cases) in widths.into_group_map() {
        let translator = Translator { names: &[], width };
        let constant = |number: i128| translate(&Term::Number(number), width).unwrap();
        let differences = cases.iter().filter_map(|(expected, term, values)| {
            let given = NAMES
                .iter()
                .zip(values)
                .map(|(name, value)| format!("({name} {})", constant(*value)))
                .join(" ");
            let text = translate(term, width)?;
            operators.extend(term.nodes().filter_map(|node| match node {
                Term::Unary(operator, ..) => Some(format!("{operator:?}")),
                Term::Binary(operator, ..) => Some(format!("{operator:?}")),
                _ => None,
            }));
            Some(format!(
                "(let ({given}) (distinct {text} {}))",
                constant(*expected)
            ))
        });
        let (differences, definitions) = (
            { differences }.join("\n"),
            translator
                .definitions()
                .into_iter()
                .map(|it| it.1)
                .join("\n"),
        );
        let ask = |claim: &str| {
            z3.ask(
                &format!("{definitions}(declare-const unused Int)(assert {claim})(check-sat)"),
                &names,
                Duration::from_secs(600),
            )
        };
        assert_eq!(
            ask(&format!("(or false {differences})")),
            Reply::Unsat,
            "in {width:?} bits"
        );
        assert!(matches!(
            ask(&format!("(not (or false {differences}))")),
            Reply::Sat(_)
        ));
    }
    // All but isqrt, prime_factors, gcd and pow, which are refused.
    assert_eq!(operators.len(), Unary::ALL.len() + Binary::ALL.len() - 4);
}

#[test]
fn the_lemmas_are_true() {
    let text = "a % c + b % c + (a - b * c) / c + a / c + b / c";
    let lemmas = lemmas(
        &[Expression::parse(text, &NAMES, "").unwrap().term().clone()],
        &NAMES,
    );
    assert!(lemmas.len() >= 4);
    for (a, b, c) in itertools::iproduct!(-12..25, -12..25, -4..7) {
        for lemma in &lemmas {
            assert_eq!(
                lemma.evaluate(&[a, b, c]),
                Ok(1),
                "{} at {a}, {b}, {c}",
                lemma.display(&NAMES)
            );
        }
    }
}

#[test]
fn the_logic_that_builds_claims_keeps_their_truth() {
    let truth = |term: &Term, values: &[i128; 3]| term.evaluate(values).ok().map(|it| it != 0);
    for ((a, values), (b, _)) in cases().tuple_windows() {
        let Some((x, y)) = truth(&a, &values).zip(truth(&b, &values)) else {
            continue;
        };
        let built = [
            all([a.clone(), b.clone()]),
            any([a.clone(), b.clone()]),
            not(a.clone()),
            as_condition(a.clone()),
        ];
        let truths = built.map(|it| truth(&it, &values));
        assert_eq!(
            truths,
            [x && y, x || y, !x, x].map(Some),
            "{} and {} at {values:?}",
            a.display(&NAMES),
            b.display(&NAMES)
        );
    }
}

/// The whole prover, on true formulas with random terms joined to them.
#[test]
#[ignore = "needs z3"]
fn what_is_proved_is_what_a_search_finds() {
    let (mut random, mut counts) = (Rng::with_seed(2), [0; 2]);
    for (text, play, goal, formula) in [
        (
            "a, b -> a-1, b; a, b-1; a-1, b-1",
            Play::Normal,
            Goal::Losing,
            "a % 2 == 0 && b % 2 == 0",
        ),
        (
            "a, b -> a-k, b for k in 1..2",
            Play::Normal,
            Goal::Values,
            "a % 3",
        ),
        (
            "a, b -> a-1, b; a-2, b",
            Play::Misere,
            Goal::Losing,
            "a % 3 == 1",
        ),
    ] {
        let rule = Rule::parse(text, play, &[]).unwrap();
        let solver = crate::solver::for_table(&rule, 20, None).unwrap();
        let formula = Expression::parse(formula, &NAMES, "")
            .unwrap()
            .term()
            .clone();
        for round in 0..50 {
            let noise =
                random_term(&mut random, round % 3).substituted(&|at| Term::Variable(at % 2));
            let variant = match random
                .choice([
                    Binary::And,
                    Binary::Or,
                    Binary::Add,
                    Binary::Multiply,
                    Binary::Max,
                ])
                .unwrap()
            {
                _ if round % 5 == 0 => Term::choose(noise, formula.clone(), formula.clone()),
                operator if random.bool() => Term::binary(operator, noise, formula.clone()),
                operator => Term::binary(operator, formula.clone(), noise),
            };
            let is_right = cube::by_sum(2, 0..=20).all(|at| {
                let target = solver
                    .grundy(&at)
                    .unwrap_or_else(|| solver.outcome(&at).pick(1, 0));
                variant
                    .evaluate(&at)
                    .is_ok_and(|it| goal.is_met(it, target.into()))
            });
            let is_proved = Prover::new(&rule, 0, 0, None, None)
                .prove(&variant, goal, None)
                .0
                .is_proved();
            assert!(
                is_right || !is_proved,
                "{text}: {}",
                variant.display(&NAMES)
            );
            counts[usize::from(is_proved)] += 1;
        }
    }
    assert!(counts[0] > 20 && counts[1] > 20, "{counts:?}");
}
