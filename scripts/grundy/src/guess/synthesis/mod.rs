//! Builds expressions, smallest first, until one explains the data.
//!
//! A `bank` holds the small terms. `invert`, `scan` and `cases` put them together into formulas
//! that fit a sample, the `judge` tries those on the table, and `split` does all that again on
//! parts of it. `evidence` says how long the result may be. `again` looks for a recurrence.

mod again;
mod bank;
mod cases;
mod evidence;
mod frames;
mod invert;
mod judge;
mod lanes;
mod order;
mod problem;
mod scan;
mod search;
mod split;
#[cfg(test)]
mod tests;
mod tidy;

pub use self::again::recurrences;
use self::judge::{Judge, Work};
pub use self::lanes::LANES;
use self::problem::Problem;
pub use self::tidy::tidy;
use super::cost::{self, Cost};
use super::data::{Data, Goal};
use crate::expression::Term;

/// The work of a whole search, and of one for when a formula is already known.
pub const THOROUGH: u64 = 3_300_000_000;
pub const QUICK: u64 = THOROUGH / 20;
/// At each effort, a formula this cheap is unlikely to be beaten by the next.
const GOOD_ENOUGH: [Cost; 4] = [10, 28, 56, Cost::MAX];

pub struct Request<'a> {
    pub steps: u64,
    /// Only a formula that costs less is wanted.
    pub bound: Cost,
    /// One this long may be given however little the table itself vouches for.
    pub trusted: Cost,
    /// Whether to leave out the exotic operators.
    pub is_plain: bool,
    /// Whether something outside the table speaks against a formula.
    pub vetoes: &'a dyn Fn(&Term) -> bool,
}

impl Request<'_> {
    pub fn of(steps: u64) -> Self {
        Self {
            steps,
            bound: Cost::MAX,
            trusted: 0,
            is_plain: false,
            vetoes: &|_| false,
        }
    }
}

/// The cheapest expression found that holds at every point.
pub fn find(data: &Data, goal: Goal, request: Request) -> Option<Term> {
    if data.points.is_empty() {
        return None;
    }
    let (mut problem, variables) = Problem::new(data, goal).reduced();
    problem.is_plain = request.is_plain;
    let restored = |term: &Term| term.substituted(&|index| Term::Variable(variables[index]));
    let is_thinned = problem.thin();
    let work = Work::new(request.steps);
    let vetoes = |term: &Term| {
        let (term, mut rows) = (restored(term), 0..if is_thinned { data.len() } else { 0 });
        let failure = rows.position(|row| !data.is_right(&term, goal, row));
        work.spend_on(cost::of(&term), failure.unwrap_or(0));
        failure.is_some() || (request.vetoes)(&term)
    };
    let longest = evidence::allowance(&problem).max(request.trusted);
    let mut judge = Judge::new(
        &problem,
        &work,
        request.bound.min(cost::in_one_piece(longest) + 1),
    );
    (judge.longest, judge.vetoes) = (longest, &vetoes);
    for (level, good_enough) in GOOD_ENOUGH.into_iter().enumerate() {
        attempt(level, &mut judge);
        if judge.has(good_enough) {
            break;
        }
    }
    let holds = |term: &Term| problem.first_failure(term).is_none() && !vetoes(term);
    Some(restored(&tidy(judge.best?, goal, holds)))
}

/// Plain terms in `leaves`, which each count as a variable, with their values at `rows`. The cheapest come first.
pub fn terms(
    leaves: &[Term],
    rows: &[&Vec<i128>; LANES],
    count: usize,
) -> Vec<(Term, [i32; LANES])> {
    let measured = leaves
        .iter()
        .map(|it| ((cost::VARIABLE, cost::Kind::Amount), it.clone()));
    let numbers = (0..=16)
        .map(Term::Number)
        .map(|it| (cost::measure(&it), it));
    let atom = |(measure, term): (_, Term)| {
        let values = rows.map(|row| term.evaluate(row).map_or(lanes::INVALID, lanes::narrow));
        (measure, term, values)
    };
    let bank = bank::Bank::of_atoms(
        measured.chain(numbers).map(atom).collect(),
        count,
        20,
        cost::TRICK,
        true,
    );
    bank.ids()
        .map(|id| (bank.term(id), bank.values[id]))
        .collect()
}

fn attempt(level: usize, judge: &mut Judge) {
    // How far the exceptions at the start may reach.
    let start = match judge.problem.arity {
        1 => (judge.problem.fitted as i64 / 4).min(10),
        _ => 3,
    };
    match level {
        0 => split::by_clauses(0, 0, judge),
        1 | 2 => {
            split::by_clauses(level, 3, judge);
            if judge.has(GOOD_ENOUGH[0]) {
                return;
            }
            split::by_target(level, judge);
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
