//! Recurrences: where a test fails, the target is that of a smaller first number.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use super::bank::Bank;
use super::judge::Work;
use super::problem::{Case, Problem};
use super::search::solve;
use super::{QUICK, split};
use crate::expression::{Binary, Function, Term};
use crate::guess::build::{self, over, plus, with_number};
use crate::guess::cost;
use crate::guess::data::{Data, Goal, Point};
use crate::guess::patterns::finite;

const MOST_CASES: usize = 200_000;
const MOST_DIVISOR: i128 = 200;
/// The most values before a recurrence starts.
const LONGEST_START: i64 = 400;

struct Search {
    problem: Problem,
    targets: FxHashMap<Point, i128>,
    terms: Vec<Term>,
}

/// Formulas of the form `test ? base : self(step)` that hold on the start of the table.
pub fn recurrences(data: &Data, goal: Goal) -> Vec<Term> {
    let mut problem = Problem::new(data, goal);
    problem.cases.truncate(MOST_CASES);
    problem.fitted = problem.fitted.min(problem.cases.len() / 2);
    let Some(sample) = problem.sample(&[]) else {
        return Vec::new();
    };
    let bank = Bank::new(
        &sample.points,
        &problem.leaves(),
        3000,
        20,
        cost::TRICK,
        true,
    );
    let search = Search {
        targets: problem
            .cases
            .iter()
            .map(|it| (it.point, it.target))
            .collect(),
        terms: bank.ids().map(|id| bank.term(id)).collect(),
        problem,
    };
    search
        .steps()
        .iter()
        .filter_map(|step| search.complete(step))
        .collect()
}

impl Search {
    fn repeats(&self, step: &Term, &Case { mut point, target }: &Case) -> bool {
        match step.evaluate(&point) {
            Ok(next) if (0..point[0].into()).contains(&next) => {
                point[0] = next as i64;
                self.targets.get(&point) == Some(&target)
            }
            _ => false,
        }
    }

    /// Those that miss least where the target changes. Elsewhere, almost any step is right.
    fn steps(&self) -> Vec<Term> {
        let changes = self
            .problem
            .cases
            .iter()
            .tuple_windows()
            .filter(|(a, b)| a.target != b.target);
        let changes = changes.flat_map(|(a, b)| [a, b]).dedup().collect_vec();
        let telling = changes
            .iter()
            .step_by(changes.len() / 150 * 2 + 1)
            .collect_vec();
        let n = || Term::Variable(0);
        let divisions = iproduct!(2..=MOST_DIVISOR, 0..5)
            .map(|(by, way)| over(plus(n(), [0, by - 1, 1, -1, 2][way]), by));
        let others = self.terms.iter().flat_map(|term| {
            let less = Term::binary(Binary::Subtract, n(), term.clone());
            let over_term = |top: Term| Term::binary(Binary::Divide, top, term.clone());
            let quotients = (!term.uses(0) && !term.is_constant()).then(|| {
                [
                    over_term(n()),
                    over_term(plus(build::sum(n(), term.clone()), -1)),
                ]
            });
            [term.clone(), less.clone(), plus(less, -1)]
                .into_iter()
                .chain(quotients.into_iter().flatten())
        });
        let most = telling.len() * 2 / 5;
        // A step that does not grow with the heap would make a loop as slow as the table.
        let mut far = self.problem.cases[self.problem.cases.len() - 1].point;
        far[0] = 1_000_000_007;
        let is_quick = |step: &Term| step.evaluate(&far).is_ok_and(|next| next < 999_900_000);
        let scored = divisions.chain(others).filter(is_quick).filter_map(|step| {
            let misses = telling
                .iter()
                .filter(|it| !self.repeats(&step, it))
                .take(most)
                .count();
            (misses < most).then(|| (misses, cost::of(&step), step))
        });
        scored
            .sorted_by_key(|it| (it.0, it.1))
            .take(6)
            .map(|it| it.2)
            .collect()
    }

    /// With a test for where the step misses, and a formula for there.
    fn complete(&self, step: &Term) -> Option<Term> {
        let Problem {
            cases,
            goal,
            fitted,
            origin,
            ..
        } = &self.problem;
        let misses = cases
            .iter()
            .filter(|it| !self.repeats(step, it))
            .collect_vec();
        let end = misses.iter().map(|it| it.point[0]).max()? + 1;
        let is_early = end - origin[0] <= LONGEST_START && 2 * end <= cases[*fitted].point[0];
        let holds = |test: &Term, case: &Case| test.evaluate(&case.point).is_ok_and(|it| it != 0);
        let tests = self
            .terms
            .iter()
            .flat_map(|it| [build::as_condition(it.clone()), build::not(it.clone())]);
        let late = cases.iter().rev().step_by(7).take(99);
        let tests = tests.filter(|test| late.clone().filter(|it| holds(test, it)).count() < 50);
        let mut tests = tests.filter(|test| misses.iter().all(|it| holds(test, it)));
        let test = match is_early {
            true => with_number(Binary::Less, Term::Variable(0), end),
            false => tests.next()?,
        };
        let start = self
            .problem
            .part(|point| test.evaluate(point).is_ok_and(|it| it != 0));
        let base = if is_early && start.arity == 1 && start.cases.len() as i64 == end - origin[0] {
            let target = |it: &Case| {
                if *goal == Goal::Losing {
                    1 - it.target
                } else {
                    it.target
                }
            };
            finite::formula(
                &Term::Variable(0),
                origin[0],
                &start.cases.iter().map(target).collect_vec(),
                *goal,
            )
        } else {
            solve(&start, &Work::new(QUICK), 30, |judge| {
                split::by_clauses(1, 2, judge)
            })?
        };
        Some(Term::choose(
            test,
            base,
            Term::call(Function::Again, [step.clone()]),
        ))
    }
}
