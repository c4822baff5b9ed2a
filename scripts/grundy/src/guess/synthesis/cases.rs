//! Finds `test ? x : y` from the lanes where each term is true, and where each is right.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bank::{Bank, Id};
use super::judge::Judge;
use super::lanes::{self, Lanes, Mask};
use crate::expression::Term;
use crate::guess::build;
use crate::guess::cost::{self, Cost};
use crate::guess::data::Goal;

/// Where `test` holds, `answer` is right.
pub struct Clause {
    pub test: Term,
    pub answer: Term,
}

/// A term of the bank, and the lanes where it is true or right.
#[derive(Clone, Copy)]
struct Entry {
    lanes: Mask,
    cost: Cost,
    id: Id,
    /// If it is used as a condition, whether that is its being other than 0.
    truth: Option<bool>,
}

impl Entry {
    fn term(&self, bank: &Bank) -> Term {
        match self.truth {
            None => bank.term(self.id),
            Some(true) => build::as_condition(bank.term(self.id)),
            Some(false) => build::not(bank.term(self.id)),
        }
    }
}

/// The cheapest entry for each set of lanes, cheapest first.
fn distinct(entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let mut seen = FxHashSet::default();
    (entries
        .sorted_by_key(|entry| entry.cost)
        .filter(|entry| seen.insert(entry.lanes)))
    .collect()
}

fn tests(bank: &Bank) -> Vec<Entry> {
    distinct(bank.ids().flat_map(|id| {
        let is_bare = bank.is_comparison(id) || bank.is_number(id);
        let cost = bank.costs[id] + if is_bare { 0 } else { 4 };
        let lanes = lanes::mask(|lane| bank.values[id][lane] != 0);
        [(true, lanes), (false, !lanes)].map(|(truth, lanes)| Entry {
            lanes,
            cost,
            id,
            truth: Some(truth),
        })
    }))
}

/// Offers formulas of two cases. Returns first cases that hold on the sample, the most promising first.
pub fn two(bank: &Bank, targets: &Lanes, judge: &mut Judge) -> Vec<Clause> {
    let goal = judge.problem.goal;
    judge.work.spend(300 * bank.values.len() as u64);
    let tests = tests(bank);
    let answers = match goal {
        Goal::Values => distinct(bank.ids().map(|id| {
            let lanes = lanes::mask(|lane| bank.values[id][lane] == targets[lane]);
            Entry {
                lanes,
                cost: bank.costs[id],
                id,
                truth: None,
            }
        })),
        Goal::Losing => {
            let wins = lanes::mask(|lane| targets[lane] == 0);
            tests
                .iter()
                .map(|&test| Entry {
                    lanes: test.lanes ^ wins,
                    ..test
                })
                .collect()
        }
    };
    let promise = |lanes: Mask, cost: Cost| Reverse(lanes.count_ones() as i32 - 2 * cost as i32);
    let firsts = answers.iter().k_smallest_by_key(16, |answer| {
        (promise(answer.lanes, answer.cost), answer.id, answer.truth)
    });
    let breadth = 20 + bank.values.len() / 1000;
    let mut clauses = Vec::new();
    for first in answers
        .iter()
        .take(2)
        .chain(firsts)
        .unique_by(|answer| answer.lanes)
    {
        judge.work.spend(2 * tests.len() as u64);
        let safe = tests
            .iter()
            .filter(|test| test.lanes != 0 && test.lanes & !first.lanes == 0);
        for test in safe.k_smallest_by_key(breadth, |test| {
            (promise(test.lanes, test.cost), test.id, test.truth)
        }) {
            clauses.push((test, first));
            let spent = test.cost + first.cost + cost::BRANCH;
            let affordable = answers.partition_point(|second| judge.wants(spent + second.cost - 1));
            judge.work.spend(affordable as u64);
            let seconds = answers[..affordable]
                .iter()
                .filter(|second| second.lanes | test.lanes == Mask::MAX);
            for second in seconds.take(3) {
                judge.offer(build::branch(
                    goal,
                    test.term(bank),
                    first.term(bank),
                    second.term(bank),
                ));
            }
        }
    }
    clauses.sort_by_key(|(test, first)| promise(test.lanes, test.cost + first.cost));
    let clause = |(test, first): (&Entry, &Entry)| Clause {
        test: test.term(bank),
        answer: first.term(bank),
    };
    clauses.into_iter().take(60).map(clause).collect()
}
