//! Cuts a table that has no one formula into parts, and searches each.

use itertools::{Itertools, iproduct};

use super::cases::Clause;
use super::judge::Judge;
use super::problem::{Case, Problem};
use super::search::{self, solve};
use crate::expression::{Binary, Term};
use crate::guess::build::{self, with_number};
use crate::guess::cost;
use crate::guess::data::{Goal, Point};

fn holds(test: &Term, point: &Point) -> bool {
    test.evaluate(point).is_ok_and(|value| value != 0)
}

fn part(judge: &Judge, test: &Term) -> Problem {
    judge
        .work
        .spend_on(cost::of(test), judge.problem.cases.len());
    judge.problem.part(|point| holds(test, point))
}

/// One formula, or up to `depth` clauses and a formula for what they leave.
pub fn by_clauses(level: usize, depth: usize, judge: &mut Judge) {
    let clauses = search::whole(level, cost::TRICK, judge);
    let Judge { problem, work, .. } = *judge;
    let mut answers = Vec::new();
    for Clause { test, answer } in clauses {
        let spent = cost::of(&test) + cost::of(&answer) + cost::BRANCH;
        if answers.len() >= depth.min(2) || answers.contains(&answer) || !judge.wants(spent + 2) {
            continue;
        }
        let failure = problem.cases.iter().position(|case| {
            (test.evaluate(&case.point))
                .map_or(true, |value| value != 0 && !problem.explains(&answer, case))
        });
        work.spend_on(spent, failure.unwrap_or(problem.cases.len()));
        if failure.is_none() {
            answers.push(answer.clone());
            let rest = part(judge, &build::not(test.clone()));
            let search = |judge: &mut Judge| by_clauses(level.saturating_sub(1), depth - 1, judge);
            if let Some(other) = solve(&rest, work, judge.bound + 1 - spent, search) {
                judge.offer(build::branch(problem.goal, test, answer, other));
            }
        }
    }
}

/// A formula for the points whose numbers are all `margin` or more above the least, and not all
/// within `corner` of it, with another for wherever that one fails.
pub fn by_edge(level: usize, margin: i64, corner: i64, judge: &mut Judge) {
    let Judge { problem, work, .. } = *judge;
    let inner = problem.part(|point| {
        let mut heights = (0..problem.arity).map(|at| point[at].saturating_sub(problem.origin[at]));
        heights.clone().all(|height| height >= margin) && heights.any(|height| height >= corner)
    });
    if inner.fitted * 3 < problem.fitted {
        return;
    }
    let search = |judge: &mut Judge| {
        by_clauses(level, 2, judge);
        if margin == 1 && level < 3 {
            by_diagonal(level, judge);
        }
    };
    let Some(main) = solve(&inner, work, judge.bound, search) else {
        return;
    };
    work.spend_on(cost::of(&main), problem.cases.len());
    let failures = problem
        .cases
        .iter()
        .filter(|case| !problem.explains(&main, case))
        .collect_vec();
    if failures.is_empty() {
        return judge.offer(main);
    }
    let variables = || (0..problem.arity).map(Term::Variable);
    let joined = [Binary::Min, Binary::Max]
        .map(|operator| variables().reduce(|a, b| Term::binary(operator, a, b)));
    for measure in variables().chain(joined.into_iter().flatten()).dedup() {
        let sizes = failures
            .iter()
            .filter_map(|case| measure.evaluate(&case.point).ok());
        let from = measure.evaluate(&problem.origin).unwrap_or(0);
        let test = match sizes.minmax().into_option() {
            Some((_, most)) if most >= from + i128::from(corner.max(margin)) => {
                continue;
            }
            Some((least, most)) if least < most => with_number(Binary::AtMost, measure, most),
            Some((_, only)) => with_number(Binary::Equal, measure, only),
            None => continue,
        };
        let bound = judge
            .bound
            .saturating_sub(cost::of(&test) + cost::of(&main));
        let search = |judge: &mut Judge| by_clauses(level.min(1), 3, judge);
        if let Some(edge) = solve(&part(judge, &test), work, bound, search) {
            judge.offer(build::branch(problem.goal, test, edge, main.clone()));
        }
    }
}

/// Where there are three targets, a condition for the least and one for the next.
pub fn by_target(level: usize, judge: &mut Judge) {
    let Judge { problem, work, .. } = *judge;
    let targets = problem
        .cases
        .iter()
        .map(|case| case.target)
        .unique()
        .take(4);
    let Some([least, next, last]) = targets.sorted().collect_array() else {
        return;
    };
    let test = |target: i128, mut part: Problem| {
        part.goal = Goal::Losing;
        part.cases
            .iter_mut()
            .for_each(|case| case.target = (case.target == target).into());
        solve(&part, work, judge.bound, |judge| {
            by_clauses(level, 2, judge)
        })
    };
    if let Some(first) = test(least, problem.part(|_| true))
        && let Some(second) = test(next, part(judge, &build::not(first.clone())))
    {
        let rest = Term::choose(second, Term::Number(next), Term::Number(last));
        judge.offer(Term::choose(first, Term::Number(least), rest));
    }
}

/// One formula for two equal numbers, and one for the rest.
pub fn by_diagonal(level: usize, judge: &mut Judge) {
    let Judge { problem, work, .. } = *judge;
    if problem.arity != 2 {
        return;
    }
    let test = Term::binary(Binary::Equal, Term::Variable(0), Term::Variable(1));
    let bound = judge.bound.saturating_sub(cost::of(&test));
    let others = part(judge, &build::not(test.clone()));
    if let Some(equal) = solve(&part(judge, &test), work, bound, |judge| {
        by_clauses(0, 1, judge)
    }) && let Some(unequal) = solve(&others, work, bound - cost::of(&equal), |judge| {
        by_clauses(level, 0, judge)
    }) {
        judge.offer(build::branch(problem.goal, test, equal, unequal));
    }
}

/// A formula for each residue of a variable, or of the sum of two.
pub fn by_residue(level: usize, moduli: &[i128], judge: &mut Judge) {
    let variables = (0..judge.problem.arity).map(Term::Variable);
    let sum = (judge.problem.arity == 2)
        .then(|| Term::binary(Binary::Add, Term::Variable(0), Term::Variable(1)));
    for (&modulus, measure) in iproduct!(moduli, variables.chain(sum)) {
        let residue = with_number(Binary::Remainder, measure, modulus);
        if let Some(term) = each_residue(level, &residue, modulus, judge) {
            judge.offer(term);
        }
    }
}

fn each_residue(level: usize, residue: &Term, modulus: i128, judge: &Judge) -> Option<Term> {
    let mut bound = judge.bound;
    let mut classes: Vec<(Vec<Term>, Term)> = Vec::new();
    // Residue 0 is the likeliest to be irregular, and its search the longest.
    for remainder in (0..modulus).rev() {
        let test = with_number(Binary::Equal, residue.clone(), remainder);
        let class = Some(part(judge, &test)).filter(|class| class.fitted >= 4)?;
        match classes
            .iter_mut()
            .find(|(_, term)| class.first_failure(term).is_none())
        {
            Some((tests, _)) => tests.insert(0, test),
            None => {
                let term = solve(&class, judge.work, bound, |judge| {
                    by_clauses(level, 1, judge)
                })?;
                bound = bound.checked_sub(cost::of(&term) + cost::of(&test))?;
                classes.push((vec![test], term));
            }
        }
    }
    // The commonest formula comes last, and needs no test.
    classes.sort_by_key(|(tests, _)| std::cmp::Reverse(tests.len()));
    let mut classes = classes.into_iter();
    let (_, last) = classes.next()?;
    classes.try_fold(last, |rest, (tests, term)| {
        let test = tests
            .into_iter()
            .reduce(|a, b| Term::binary(Binary::Or, a, b))?;
        Some(build::branch(judge.problem.goal, test, term, rest))
    })
}

/// `f(a) ^ g(b)` or `f(a) + g(b)`, where each function is read from the table's own axis.
pub fn by_axis(level: usize, judge: &mut Judge) {
    let Judge { problem, work, .. } = *judge;
    if problem.goal == Goal::Losing || problem.arity == 1 {
        return;
    }
    let Case {
        point: origin,
        target: base,
    } = problem.cases[0];
    let axes = (0..problem.arity)
        .map(|axis| {
            problem.part(|point| {
                (0..problem.arity).all(|other| other == axis || point[other] == origin[other])
            })
        })
        .collect_vec();
    for (operator, inverse) in [(Binary::Xor, Binary::Xor), (Binary::Add, Binary::Subtract)] {
        // The origin's value is counted once, with the first axis.
        let share = |axis: usize, step: usize| {
            let target = axes[axis].cases.get(step)?.target;
            inverse.apply(target, if axis == 0 { 0 } else { base })
        };
        let separates = problem.cases.iter().all(|case| {
            let mut shares = (0..problem.arity)
                .map(|axis| share(axis, case.point[axis].wrapping_sub(origin[axis]) as usize));
            shares.try_fold(0, |sum, share| operator.apply(sum, share?)) == Some(case.target)
        });
        let function = |axis: usize| {
            let mut line = axes[axis].part(|_| true);
            for (step, case) in line.cases.iter_mut().enumerate() {
                case.target = share(axis, step)?;
            }
            solve(&line, work, judge.bound, |judge| {
                by_clauses(level, 3, judge)
            })
        };
        if separates
            && let Some(terms) = (0..problem.arity).map(function).collect::<Option<Vec<_>>>()
        {
            let terms = terms.into_iter().filter(|term| *term != Term::Number(0));
            terms
                .reduce(|a, b| Term::binary(operator, a, b))
                .into_iter()
                .for_each(|term| judge.offer(term));
        }
    }
}
