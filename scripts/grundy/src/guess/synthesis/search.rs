//! One search at one effort: a bank and all that can be done with it, and then the parts of the table.

use super::bank::{self, Bank};
use super::cases::{self, Clause};
use super::frames::Frames;
use super::judge::{Judge, Work};
use super::problem::Problem;
use super::{invert, order, scan};
use crate::expression::Term;
use crate::guess::cost::Cost;
use crate::guess::data::Goal;

pub struct Effort {
    /// The size of the bank, at 256 bytes a term.
    pub terms: usize,
    /// Groups of frames.
    pub groups: usize,
    /// The work of filling them with pairs.
    pub pair_steps: u64,
    /// How often to start again with counterexamples in the sample.
    pub samples: usize,
}

pub const EFFORTS: [Effort; 4] = [
    Effort {
        terms: 1_500,
        groups: 0,
        pair_steps: 0,
        samples: 5,
    },
    Effort {
        terms: 6_000,
        groups: 1,
        pair_steps: 5_000_000,
        samples: 4,
    },
    Effort {
        terms: 30_000,
        groups: 2,
        pair_steps: 50_000_000,
        samples: 3,
    },
    Effort {
        terms: 250_000,
        groups: 4,
        pair_steps: 800_000_000,
        samples: 2,
    },
];

/// The cheapest term below `bound` that `search` finds for a part of the table.
pub fn solve(
    problem: &Problem,
    work: &Work,
    bound: Cost,
    search: impl FnOnce(&mut Judge),
) -> Option<Term> {
    work.spend(20 * problem.cases.len() as u64);
    let mut judge = Judge::new(problem, work, bound);
    if judge.wants(1) {
        search(&mut judge);
    }
    judge.best
}

/// Looks for one formula for the whole problem. Returns clauses that may explain a part of it.
pub fn whole(level: usize, trick: Cost, judge: &mut Judge) -> Vec<Clause> {
    let effort = &EFFORTS[level];
    let problem = judge.problem;
    let mut clauses = Vec::new();
    for _ in 0..effort.samples {
        let known = judge.counterexamples.len();
        judge.refuted = 0;
        judge.work.spend(30 * problem.fitted as u64);
        let sample = problem.sample(&judge.counterexamples);
        let Some(sample) = sample.filter(|_| judge.wants(1)) else {
            break;
        };
        let targets = &sample.targets;
        if targets.iter().all(|&target| target == targets[0]) {
            judge.offer(Term::Number(targets[0].into()));
        }
        let bank = Bank::new(
            &sample.points,
            &problem.leaves(),
            effort.terms,
            judge.bound.min(judge.longest + 1),
            trick,
            problem.is_plain,
        );
        judge.work.spend(bank.tried * bank::STEPS_PER_TERM);
        match problem.goal {
            Goal::Values => invert::values(&bank, targets, judge),
            Goal::Losing => invert::conditions(&bank, targets, judge),
        }
        clauses = cases::two(&bank, targets, judge);
        if effort.groups > 0 {
            if problem.goal == Goal::Losing {
                order::comparisons(&bank, targets, effort.terms / 6, judge);
            }
            let mut groups = Frames::groups(&bank, targets, effort.groups, judge);
            for shift in [0, 1, -1] {
                scan::alike(&sample, shift, &mut groups, effort.terms / 6, judge);
            }
            scan::pairs(&bank, &mut groups, effort.pair_steps, trick > 0, judge);
        }
        if judge.counterexamples.len() == known {
            break;
        }
    }
    judge.refuted = 0;
    clauses
}
