//! Finds formulas for the move that a position needs. Nothing rests on them: they are claims to prove.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::claims::{Claims, WANTED};
use crate::expression::{Binary, Term};
use crate::guess::{self, LANES, build};

const MOST_CHOICES: usize = 6;
const TERMS: usize = 12_000;
/// A loop of so few turns is simply written out.
const SHORT_LOOP: i128 = 40;

/// A value for each variable.
pub type Row = Vec<i128>;

/// A clause, with the number that its loop takes if it has one.
#[derive(Clone)]
pub struct Choice {
    pub clause: usize,
    pub number: Term,
}

fn holds(term: &Term, row: &Row) -> bool {
    term.evaluate(row).is_ok_and(|it| it != 0)
}

/// Each position that needs a move, with each of a few values to reach. The smallest come first.
pub fn rows(claims: &Claims, positions: &[Vec<u64>]) -> Vec<Row> {
    let (needs, mut random) = (claims.needs_a_move(), fastrand::Rng::with_seed(1));
    let mut rows = Vec::new();
    for position in positions {
        let mut row = position
            .iter()
            .map(|&it| it.into())
            .pad_using(WANTED + 1, |_| 0)
            .collect_vec();
        let value = claims.formula.evaluate(&row).unwrap_or(0).max(1);
        for wanted in [0, random.i128(0..value), value - 1].into_iter().dedup() {
            row[WANTED] = wanted;
            rows.extend((holds(&needs, &row)).then(|| row.clone()));
        }
    }
    rows
}

/// The usual test: that what is to be left of a heap is less than the heap.
fn leaves_less(claims: &Claims, choice: &Choice) -> Option<Term> {
    let changed = left_by(claims, choice)
        .into_iter()
        .enumerate()
        .find(|it| it.1 != Term::Variable(it.0))?;
    Some(Term::binary(
        Binary::Less,
        changed.1,
        Term::Variable(changed.0),
    ))
}

/// Every move, if they are few.
pub fn all_moves(claims: &Claims) -> Option<Vec<Choice>> {
    let mut choices = Vec::new();
    for (clause, moves) in claims.rule.clauses.iter().enumerate() {
        let [low, high] = match &moves.loops[..] {
            [] => [Some(0); 2],
            [only] => [&only.low, &only.high].map(|it| {
                it.term
                    .is_constant()
                    .then(|| it.term.evaluate(&[0; 0]).ok())?
            }),
            _ => return None,
        };
        (high?.saturating_sub(low?) < SHORT_LOOP).then_some(())?;
        choices.extend((low?..=high?).map(|it| Choice {
            clause,
            number: Term::Number(it),
        }));
    }
    Some(choices)
}

/// What a move's formula is made of: the variables, and the steps of the position's own formula.
fn leaves(claims: &Claims) -> Vec<Term> {
    let (formula, wanted) = (claims.formula, Term::Variable(WANTED));
    let steps = formula
        .nodes()
        .filter(|it| !it.is_constant() && !build::is_test(it) && it.nodes().count() <= 9);
    let gaps =
        [Binary::Subtract, Binary::Xor].map(|it| Term::binary(it, formula.clone(), wanted.clone()));
    let of_values = [wanted]
        .into_iter()
        .chain(gaps)
        .filter(|_| claims.goal == guess::Goal::Values);
    (0..claims.count())
        .map(Term::Variable)
        .chain(of_values)
        .chain(steps.take(12).cloned())
        .collect()
}

/// Terms, cheapest first, that differ on a sample of the smaller rows, with that sample.
fn terms<'a>(claims: &Claims, rows: &[&'a Row]) -> ([&'a Row; LANES], Vec<(Term, [i32; LANES])>) {
    let below = |bits: u32| {
        rows.iter()
            .filter(|row| row.iter().all(|&it| it < 1 << bits))
            .collect_vec()
    };
    let small = Some(below(14))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| below(30));
    let mut random = fastrand::Rng::with_seed(1);
    let sample = std::array::from_fn(|_| random.choice(&small).map_or(rows[0], |it| it));
    let mut terms = guess::terms(&leaves(claims), &sample, TERMS);
    // A move in bits would take a formula in integers out of their reach.
    let has_bits = |term: &Term| {
        term.nodes()
            .any(|it| it.infix().is_some_and(Binary::is_bitwise))
    };
    terms.retain(|it| !has_bits(&it.0) || has_bits(claims.formula));
    (sample, terms)
}

/// A few choices, of which one serves at each row. Each is the one that serves most of what is left.
pub fn choices(claims: &Claims, rows: &[Row]) -> Option<Vec<Choice>> {
    let clauses = claims
        .rule
        .clauses
        .iter()
        .enumerate()
        .filter(|it| it.1.loops.len() <= 1);
    let clauses = clauses
        .map(|(index, clause)| (index, clause, claims.serves(clause)))
        .collect_vec();
    let (mut left, mut found) = (rows.iter().collect_vec(), Vec::new());
    while !left.is_empty() {
        (found.len() < MOST_CHOICES).then_some(())?;
        let (sample, terms) = terms(claims, &left);
        // The score to beat: with one that serves fewer, the choices would not be few.
        let mut best = (2 * LANES / (MOST_CHOICES + 2) - 1, None);
        for (index, clause, serves) in &clauses {
            let mut known = FxHashMap::default();
            let mut serves_at = |lane: usize, number: i128| {
                *known.entry((lane, number)).or_insert_with(|| {
                    let mut row = sample[lane].clone();
                    row[claims.count()] = number;
                    holds(serves, &row)
                })
            };
            // A term may be the amount to take, or what is left of a number.
            let heaps = clause
                .numbers
                .iter()
                .filter(|it| it.term.infix() == Some(Binary::Subtract))
                .map(|it| it.term.operands());
            let heaps = heaps
                .filter(|it| it[1] == Term::Variable(claims.count()) && !it[0].uses(claims.count()))
                .map(|it| Some(&it[0]));
            let ways = heaps
                .chain([None])
                .map(|heap| {
                    (
                        heap,
                        sample.map(|row| heap.and_then(|it| it.evaluate(row).ok())),
                    )
                })
                .collect_vec();
            let terms = &terms[..if clause.loops.is_empty() {
                1
            } else {
                terms.len()
            }];
            for (place, ((term, values), (heap, sizes))) in
                terms.iter().cartesian_product(&ways).enumerate()
            {
                let number = |lane: usize| {
                    sizes[lane].map_or(values[lane].into(), |size| size - i128::from(values[lane]))
                };
                // A costlier term must be clearly better.
                let handicap = (place / ways.len() + 1).ilog2() as usize;
                let allowed = (2 * LANES).saturating_sub(best.0 + handicap).div_ceil(2);
                let misses = (0..LANES)
                    .filter(|&lane| !serves_at(lane, number(lane)))
                    .take(allowed)
                    .count();
                if misses < allowed {
                    let number = heap.map_or(term.clone(), |it| {
                        Term::binary(Binary::Subtract, it.clone(), term.clone())
                    });
                    best = (
                        2 * (LANES - misses) - handicap,
                        Some(Choice {
                            clause: *index,
                            number,
                        }),
                    );
                }
            }
        }
        let choice = best.1?;
        let serves = claims.chosen(&choice, &claims.serves(&claims.rule.clauses[choice.clause]));
        left.retain(|row| !holds(&serves, row));
        found.push(choice);
    }
    Some(found)
}

/// Each choice that is needed, with a short test for when to make it. The last has none.
pub fn cases(claims: &Claims, rows: &[Row], choices: &[Choice]) -> Option<Vec<(Term, Choice)>> {
    let serves = choices
        .iter()
        .map(|it| claims.chosen(it, &claims.serves(&claims.rule.clauses[it.clause])))
        .collect_vec();
    let (mut left, mut open, mut cases) = (
        rows.iter().collect_vec(),
        (0..choices.len()).collect_vec(),
        Vec::new(),
    );
    loop {
        if let Some(&last) = open
            .iter()
            .find(|&&it| left.iter().all(|row| holds(&serves[it], row)))
        {
            cases.push((Term::Number(1), choices[last].clone()));
            return Some(cases);
        }
        // A test must hold where only its choice serves, and may where others do too.
        let demands = open.iter().map(|&choice| {
            let demand = |row: &&'_ Row| match holds(&serves[choice], row) {
                true => open
                    .iter()
                    .all(|&it| it == choice || !holds(&serves[it], row))
                    .then_some(true),
                false => Some(false),
            };
            left.iter()
                .filter_map(|row| Some((*row, demand(row)?)))
                .collect_vec()
        });
        let demands = demands.collect_vec();
        let tests = terms(claims, &left)
            .1
            .into_iter()
            .flat_map(|it| [build::as_condition(it.0.clone()), build::not(it.0)]);
        let tests = open
            .iter()
            .filter_map(|&it| leaves_less(claims, &choices[it]))
            .chain(tests);
        let fitting = tests.filter_map(|test| {
            let fits = |rows: &Vec<(&Row, bool)>| {
                rows.iter()
                    .all(|(row, wanted)| test.evaluate(row).is_ok_and(|it| (it != 0) == *wanted))
            };
            let place = demands.iter().position(fits)?;
            Some((plainly(&test), place))
        });
        let (test, place) = fitting.take(20).min_by_key(|it| guess::cost(&it.0))?;
        let choice = choices[open.remove(place)].clone();
        left.retain(|row| !holds(&test, row));
        cases.extend((test != Term::Number(0)).then_some((test, choice)));
    }
}

/// The numbers that a choice leaves.
pub fn left_by(claims: &Claims, choice: &Choice) -> Vec<Term> {
    let numbers = claims.rule.clauses[choice.clause]
        .numbers
        .iter()
        .map(|it| claims.chosen(choice, &it.term));
    numbers.map(|it| plainly(&it)).collect()
}

/// Without what cancels, as in `a - (a - b)`, `a ^ (a ^ b)` and `a - 0`.
fn plainly(term: &Term) -> Term {
    let mut term = term.clone();
    term.operands_mut()
        .iter_mut()
        .for_each(|it| *it = plainly(it));
    match (term.infix(), term.operands()) {
        (Some(Binary::Add | Binary::Subtract), [only, Term::Number(0)]) => only.clone(),
        (Some(Binary::Subtract), [heap, Term::Binary(Binary::Subtract, sides, _)])
            if sides[0] == *heap =>
        {
            sides[1].clone()
        }
        (Some(operator), [Term::Binary(Binary::Subtract, sides, _), Term::Number(0)])
            if operator.is_comparison() =>
        {
            Term::Binary(operator, sides.clone(), 0)
        }
        (Some(Binary::Xor), _) => {
            let mut odd: Vec<&Term> = Vec::new();
            let mut open = vec![&term];
            while let Some(part) = open.pop() {
                match odd.iter().position(|it| *it == part) {
                    _ if part.infix() == Some(Binary::Xor) => {
                        open.extend(part.operands().iter().rev())
                    }
                    Some(at) => _ = odd.remove(at),
                    None => odd.push(part),
                }
            }
            odd.into_iter()
                .cloned()
                .reduce(|a, b| Term::binary(Binary::Xor, a, b))
                .unwrap_or(Term::Number(0))
        }
        _ => term,
    }
}
