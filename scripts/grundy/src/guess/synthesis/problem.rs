//! The table to explain, or a part of it, and the sample of it that terms are compared on.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lanes::{self, INVALID, LANES, Lanes};
use crate::expression::Term;
use crate::guess::data::{Data, Goal, Point};

#[derive(Clone, Copy, PartialEq)]
pub struct Case {
    pub point: Point,
    /// What the formula should give: for `Goal::Losing`, 1 at a loss and 0 at a win.
    pub target: u64,
}

pub struct Problem {
    pub goal: Goal,
    pub arity: usize,
    pub cases: Vec<Case>,
    /// Only this many of the first cases are ever sampled. The rest can only refute.
    pub fitted: usize,
}

pub struct Sample {
    pub points: [Point; LANES],
    pub targets: Lanes,
}

impl Problem {
    pub fn new(data: &Data, goal: Goal) -> Self {
        let case = |(&point, &value): (&Point, &u64)| {
            let target = match goal {
                Goal::Values => value,
                Goal::Losing => (value == 0).into(),
            };
            Case { point, target }
        };
        Self {
            goal,
            arity: data.arity,
            cases: data.points.iter().zip(&data.targets).map(case).collect(),
            // A quarter of a short table is too little to tell terms apart.
            fitted: data.fitted().max(data.points.len().div_ceil(2).min(LANES)),
        }
    }

    /// Without the variables that make no difference, whose points would only repeat the evidence.
    /// Also gives the former place of each variable that is left.
    pub fn reduced(mut self) -> (Self, Vec<usize>) {
        let origin = self.cases[0].point;
        let targets: FxHashMap<Point, u64> = self
            .cases
            .iter()
            .map(|case| (case.point, case.target))
            .collect();
        let matters = |&variable: &usize| {
            self.cases.iter().any(|&Case { mut point, target }| {
                point[variable] = origin[variable];
                targets.get(&point) != Some(&target)
            })
        };
        let (kept, idle): (Vec<_>, Vec<_>) = (0..self.arity).partition(matters);
        if kept.is_empty() || idle.is_empty() {
            let all = (0..self.arity).collect();
            return (self, all);
        }
        self = self.part(|point| {
            idle.iter()
                .all(|&variable| point[variable] == origin[variable])
        });
        for Case { point, .. } in &mut self.cases {
            *point =
                std::array::from_fn(|index| kept.get(index).map_or(0, |&variable| point[variable]));
        }
        self.arity = kept.len();
        (self, kept)
    }

    pub fn part(&self, mut keep: impl FnMut(&Point) -> bool) -> Self {
        let mut kept = |cases: &[Case]| -> Vec<Case> {
            (cases.iter().copied().filter(|case| keep(&case.point))).collect()
        };
        let mut cases = kept(&self.cases[..self.fitted]);
        let fitted = cases.len();
        cases.extend(kept(&self.cases[self.fitted..]));
        Self {
            cases,
            fitted,
            ..*self
        }
    }

    pub fn explains(&self, term: &Term, case: &Case) -> bool {
        term.evaluate(&case.point)
            .is_ok_and(|value| match self.goal {
                Goal::Values => value == case.target.into(),
                Goal::Losing => (value != 0) == (case.target != 0),
            })
    }

    pub fn first_failure(&self, term: &Term) -> Option<usize> {
        (self.cases.iter()).position(|case| !self.explains(term, case))
    }

    pub fn usual_target(&self) -> u64 {
        let targets = self.cases.iter().map(|case| case.target);
        (targets.sorted_unstable().dedup_with_count().max()).map_or(0, |(_, target)| target)
    }

    /// The variables that are not the same throughout.
    pub fn variables(&self) -> Vec<usize> {
        let varies = |&index: &usize| !self.cases.iter().map(|case| case.point[index]).all_equal();
        (0..self.arity).filter(varies).collect()
    }

    /// Takes turns between the usual target and the others, so that a wrong term fails early, and
    /// starts with small points, whose values fit in tables. `needed` cases come last.
    pub fn sample(&self, needed: &[usize]) -> Option<Sample> {
        let is_narrow = |&index: &usize| {
            let Case { point, target } = self.cases[index];
            (point.iter().chain([&target])).all(|&number| lanes::narrow(number) != INVALID)
        };
        let target = |index: usize| self.cases[index].target;
        let usable = (0..self.fitted).filter(is_narrow).collect_vec();
        let spread = usable.iter().step_by(1 + usable.len() / 500 * 2);
        let (_, usual) = (spread
            .map(|&index| target(index))
            .sorted()
            .dedup_with_count())
        .max()?;
        let mut pools: [Vec<usize>; 2] =
            <(_, _)>::into(usable.iter().partition(|&&index| target(index) != usual));
        let needed = needed
            .iter()
            .copied()
            .filter(is_narrow)
            .rev()
            .take(LANES / 2)
            .collect_vec();
        pools
            .iter_mut()
            .for_each(|pool| pool.retain(|index| !needed.contains(index)));

        let mut random = fastrand::Rng::with_seed(1);
        let mut chosen: Vec<usize> = Vec::new();
        let small = 60 << (2 * (self.arity - 1));
        while chosen.len() + needed.len() < LANES && pools.iter().any(|pool| !pool.is_empty()) {
            let lane = chosen.len();
            let turn = match self.goal {
                Goal::Values => lane % 4 == 3,
                Goal::Losing => lane % 2 == 1,
            };
            let pool = &mut pools[usize::from(pools[0].is_empty() || turn && !pools[1].is_empty())];
            let below = |limit| pool.partition_point(|&index| index < limit);
            let place = match chosen.last() {
                // Its neighbour is what a loss is most easily mistaken for.
                Some(&last) if lane % 8 == 5 => below(last).saturating_sub(random.usize(..2)),
                _ => random.usize(..below(small << (lane / 12)).max(3)),
            };
            chosen.push(pool.remove(place.min(pool.len() - 1)));
        }
        chosen.extend(needed);
        let cases: [Case; LANES] =
            std::array::from_fn(|lane| self.cases[chosen[lane % chosen.len()]]);
        Some(Sample {
            points: cases.map(|case| case.point),
            targets: cases.map(|case| lanes::narrow(case.target)),
        })
    }
}
