//! Builds expressions, smallest first, until one explains the data.
//!
//! A `bank` holds the small terms. `invert`, `scan` and `cases` put them together into formulas
//! that fit a sample, the `judge` tries those on the table, and `split` does all that again on
//! parts of it. `evidence` says how long the result may be.

mod bank;
mod cases;
mod cost;
mod evidence;
mod frames;
mod invert;
mod judge;
mod lanes;
mod logic;
mod order;
mod problem;
mod scan;
mod search;
mod split;
#[cfg(test)]
mod tests;
mod tidy;

use self::cost::Cost;
use self::judge::{Judge, Work};
use self::problem::Problem;
use super::data::{Data, Goal};
use crate::expression::Term;

const STEPS: u64 = 3_300_000_000;
/// At each effort, a formula this cheap is unlikely to be beaten by the next.
const GOOD_ENOUGH: [Cost; 4] = [10, 28, 56, Cost::MAX];

/// The shortest expression found that holds at every point.
pub fn find(data: &Data, goal: Goal) -> Option<Term> {
    find_within(data, goal, STEPS)
}

/// The same with a twentieth of the work, for when a formula is already known.
pub fn find_quickly(data: &Data, goal: Goal) -> Option<Term> {
    find_within(data, goal, STEPS / 20)
}

fn find_within(data: &Data, goal: Goal, steps: u64) -> Option<Term> {
    if data.points.is_empty() {
        return None;
    }
    let (problem, variables) = Problem::new(data, goal).reduced();
    let work = Work::new(steps);
    let longest = evidence::allowance(&problem);
    let mut judge = Judge::new(&problem, &work, cost::in_one_piece(longest) + 1);
    judge.longest = longest;
    for (level, good_enough) in GOOD_ENOUGH.into_iter().enumerate() {
        attempt(level, &mut judge);
        if judge.has(good_enough) {
            break;
        }
    }
    let term = tidy::tidy(judge.best?, &problem);
    Some(tidy::substituted(&term, &|index| {
        Term::Variable(variables[index])
    }))
}

fn attempt(level: usize, judge: &mut Judge) {
    // How far the exceptions at the start may reach.
    let start = match judge.problem.arity {
        1 => (judge.problem.fitted as u64 / 4).min(10),
        _ => 3,
    };
    match level {
        0 => split::by_clauses(0, 0, judge),
        1 | 2 => {
            split::by_clauses(level, 3, judge);
            if judge.has(GOOD_ENOUGH[0]) {
                return;
            }
            split::by_axis(level, judge);
            split::by_diagonal(level, judge);
            split::by_edge(level, 1, 1, judge);
            split::by_edge(level, 2, start, judge);
            split::by_residue(0, if level == 1 { &[2, 3, 4] } else { &[5, 6, 8] }, judge);
            // A trick is better than nothing, or than a heap of cases.
            if level == 2 && !judge.has(GOOD_ENOUGH[level]) {
                search::whole(level, 0, judge);
            }
        }
        _ => {
            split::by_residue(1, &[2, 3, 4], judge);
            // The work may not last for both, and the first also finds most formulas with no exception.
            split::by_edge(level, 1, start, judge);
            split::by_clauses(level, 3, judge);
        }
    }
}
