//! When the whole table has no formula, the lines and classes of it that do.

use itertools::Itertools;

use super::build::{plus, with_number};
use super::data::{Data, Goal, MAX_ARITY};
use super::seeker::Seeker;
use super::synthesis::{self, QUICK, Request};
use super::{MIN_VALUES, Recurrence, Source, words};
use crate::expression::{Binary, Function, Term};

const MOST_SHOWN: usize = 4;

/// A sentence for each.
pub fn partial_patterns(data: &Data, source: Source) -> Vec<String> {
    let goal = if source.has_losses() {
        Goal::Losing
    } else {
        Goal::Values
    };
    let sentence = |(test, leaves): (Term, Vec<Term>)| {
        let rows = (0..data.len()).filter(|&row| data.value(&test, row) == Some(1));
        let part = data
            .project(&leaves, goal, rows)
            .ok()
            .filter(|it| it.len() >= 3 * MIN_VALUES)?;
        // That a line has no loss says little; that a class has none says much.
        let is_constant = part.targets.iter().all_equal();
        (part.last_change(goal) >= part.fitted || is_constant && data.arity() == 1).then_some(())?;
        let lift = |term: &Term| term.substituted(&|at| leaves[at].clone());
        let plain = Data {
            names: ('a'..='z').take(leaves.len()).map(String::from).collect(),
            ..part.clone()
        };
        let mut seeker = Seeker::idle(&plain, goal, &|_, _| false);
        seeker.find_patterns();
        seeker.consider(super::Finding {
            formula: synthesis::find(&plain, goal, Request::of(QUICK)),
            words: None,
        });
        let said = match seeker
            .finding
            .formula
            .filter(|it| !it.calls(Function::Table))
        {
            Some(formula) => words::sentence(&lift(&formula), goal, source, data),
            None => Some(&part)
                .filter(|it| it.arity() == 1 && goal == Goal::Losing)
                .and_then(Recurrence::find)?
                .words(),
        };
        Some(format!("Where {}: {said}", words::condition(&test, data)))
    };
    let has_end = !data.has_cases() && data.last_change(goal) < data.fitted;
    parts(data)
        .into_iter()
        .filter(|_| !has_end)
        .filter_map(sentence)
        .take(MOST_SHOWN)
        .collect()
}

/// Each with its test, and the numbers that vary in it.
fn parts(data: &Data) -> Vec<(Term, Vec<Term>)> {
    let variables = (0..data.arity()).map(Term::Variable).collect_vec();
    let is = |term: &Term, number: i64| with_number(Binary::Equal, term.clone(), number);
    if data.has_cases() {
        let items = &data.form.items;
        let numbers = items
            .iter()
            .positions(|it| it.sides.is_empty() && !it.is_size)
            .map(Term::Variable);
        let Ok(list) = items
            .iter()
            .positions(|it| !it.sides.is_empty())
            .map(Term::Variable)
            .exactly_one()
        else {
            return Vec::new();
        };
        let item = |at: i64| Term::call(Function::Item, [list.clone(), Term::Number(at.into())]);
        let of_length = |length| {
            (
                is(&Term::call(Function::Len, [list.clone()]), length),
                numbers.clone().chain((0..length).map(item)).collect_vec(),
            )
        };
        return (1..=3)
            .map(of_length)
            .filter(|it| it.1.len() <= MAX_ARITY)
            .collect();
    }
    let (last, others) = variables.split_last().expect("there is a variable");
    if others.is_empty() {
        let classes = (2..=3).flat_map(|modulus| (0..modulus).map(move |rest| (modulus, rest)));
        return classes
            .map(|(modulus, rest)| {
                (
                    is(&with_number(Binary::Remainder, last.clone(), modulus), rest),
                    variables.clone(),
                )
            })
            .collect();
    }
    let least = data.range(others.len()).0;
    let diagonals = [0, -1]
        .map(|shift| Term::binary(Binary::Equal, last.clone(), plus(others[0].clone(), shift)));
    let tests = diagonals
        .into_iter()
        .filter(|_| data.parameters == 0)
        .chain((least..least + 5).map(|it| is(last, it)));
    tests.map(|test| (test, others.to_vec())).collect()
}
