//! Tries the terms that fit a sample on the whole problem, and keeps the cheapest that holds.

use std::cell::Cell;

use super::problem::Problem;
use crate::expression::Term;
use crate::guess::build;
use crate::guess::cost::{self, Cost};
use crate::guess::data::Goal;

/// The steps that the search may still take, each about a nanosecond. They are counted, not timed,
/// so that every machine gives the same answer.
pub struct Work(Cell<u64>);

impl Work {
    pub fn new(steps: u64) -> Self {
        Self(Cell::new(steps))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    pub fn spend(&self, steps: u64) {
        self.0.set(self.left().saturating_sub(steps));
    }

    /// For evaluating a term of this cost at so many points.
    pub fn spend_on(&self, cost: Cost, points: usize) {
        self.spend(4 * u64::from(cost) * points as u64);
    }
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub work: &'a Work,
    pub best: Option<Term>,
    /// Only a term cheaper than this is of interest.
    pub bound: Cost,
    /// The greatest length that the data vouch for.
    pub longest: Cost,
    /// The fitted cases that refuted a term, for the next sample.
    pub counterexamples: Vec<usize>,
    /// How many terms have fitted the present sample in vain.
    pub refuted: usize,
    pub vetoes: &'a dyn Fn(&Term) -> bool,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, work: &'a Work, bound: Cost) -> Self {
        Self {
            problem,
            work,
            best: None,
            bound,
            longest: bound,
            counterexamples: Vec::new(),
            refuted: 0,
            vetoes: &|_| false,
        }
    }

    /// Whether a term of this cost is worth building. A sample that keeps misleading is given up.
    pub fn wants(&self, cost: Cost) -> bool {
        cost < self.bound && self.refuted < 3000 && self.work.left() > 0
    }

    /// Whether a term this cheap has been found.
    pub fn has(&self, cost: Cost) -> bool {
        self.best.is_some() && self.bound <= cost
    }

    /// For a term with no cases.
    pub fn wants_whole(&self, length: Cost) -> bool {
        length <= self.longest && self.wants(cost::in_one_piece(length))
    }

    pub fn offer(&mut self, term: Term) {
        let Self { problem, work, .. } = *self;
        let term = match problem.goal {
            Goal::Values => term,
            Goal::Losing => build::as_condition(term),
        };
        let cost = cost::of(&term);
        work.spend_on(cost, 10 + self.counterexamples.len() / 2);
        if cost >= self.bound
            || cost::measure(&term).0 > self.longest
            || problem.is_plain && cost::is_exotic(&term)
        {
            return;
        }
        let refutes = |&index: &usize| !problem.explains(&term, &problem.cases[index]);
        if self.counterexamples.iter().any(refutes) {
            self.refuted += 1;
            return;
        }
        let failure = problem.first_failure(&term);
        work.spend_on(cost, failure.unwrap_or(problem.cases.len()));
        match failure {
            None if (self.vetoes)(&term) => self.refuted += 100,
            None => (self.best, self.bound) = (Some(term), cost),
            Some(index) => {
                self.refuted += 1;
                self.counterexamples
                    .extend((index < problem.fitted).then_some(index));
            }
        }
    }
}
