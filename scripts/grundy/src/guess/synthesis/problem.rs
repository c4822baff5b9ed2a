//! The table to explain, or a part of it, and the sample of it that terms are compared on.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lanes::{self, INVALID, LANES, Lanes};
use crate::expression::{Binary, Term};
use crate::guess::data::{Data, Goal, Point};

#[derive(Clone, Copy, PartialEq)]
pub struct Case {
    pub point: Point,
    /// What the formula should give: for `Goal::Losing`, 1 at a loss and 0 at a win.
    pub target: i128,
}

pub struct Problem {
    pub goal: Goal,
    pub arity: usize,
    /// Whether some variables may be parameters, which set the period of another.
    pub has_parameters: bool,
    /// Whether the exotic operators are left out.
    pub is_plain: bool,
    /// The least of each variable.
    pub origin: Point,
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
        let case = |(&point, &value): (&Point, &i128)| {
            let target = match goal {
                Goal::Values => value,
                Goal::Losing => (value == 0).into(),
            };
            Case { point, target }
        };
        Self {
            goal,
            arity: data.arity(),
            has_parameters: data.parameters > 0 || !data.form.items.is_empty(),
            is_plain: false,
            origin: std::array::from_fn(|it| data.range(it).0),
            cases: data.points.iter().zip(&data.targets).map(case).collect(),
            // A quarter of a short table is too little to tell terms apart.
            fitted: data.fitted.max(data.points.len().div_ceil(2).min(LANES)),
        }
    }

    /// Without the variables that make no difference, whose points would only repeat the evidence.
    /// Also gives the former place of each variable that is left.
    pub fn reduced(mut self) -> (Self, Vec<usize>) {
        let origin = self.origin;
        if self.arity == 1 {
            return (self, vec![0]);
        }
        let targets: FxHashMap<Point, i128> = self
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
        for point in self
            .cases
            .iter_mut()
            .map(|it| &mut it.point)
            .chain([&mut self.origin])
        {
            *point =
                std::array::from_fn(|index| kept.get(index).map_or(0, |&variable| point[variable]));
        }
        self.arity = kept.len();
        (self, kept)
    }

    /// Of a very large table, keeps the start, a spread of the rest, and where the target changes
    /// after a long run. False if it has kept all.
    pub fn thin(&mut self) -> bool {
        const START: usize = 40_000;
        let cases = &self.cases;
        if cases.len() <= 10 * START {
            return false;
        }
        let starts_or_ends_a_run = |at: usize| {
            let is_even = |run: Option<&[Case]>| {
                run.is_some_and(|it| it.iter().map(|it| it.target).all_equal())
            };
            !is_even(cases.get(at - 1..at + 2))
                && (is_even(cases.get(at - 64..at - 1)) || is_even(cases.get(at + 2..at + 64)))
        };
        let mut random = fastrand::Rng::with_seed(1);
        let kept = (0..cases.len())
            .filter(|&at| {
                at < START || random.usize(..cases.len()) < START || starts_or_ends_a_run(at)
            })
            .collect_vec();
        self.fitted = kept.partition_point(|&at| at < self.fitted);
        self.cases = kept.into_iter().map(|at| cases[at]).collect();
        true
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
                Goal::Values => value == case.target,
                Goal::Losing => (value != 0) == (case.target != 0),
            })
    }

    pub fn first_failure(&self, term: &Term) -> Option<usize> {
        (self.cases.iter()).position(|case| !self.explains(term, case))
    }

    pub fn usual_target(&self) -> i128 {
        let targets = self.cases.iter().map(|case| case.target);
        (targets.sorted_unstable().dedup_with_count().max()).map_or(0, |(_, target)| target)
    }

    /// The variables that are not the same throughout.
    pub fn variables(&self) -> Vec<usize> {
        let varies = |&index: &usize| !self.cases.iter().map(|case| case.point[index]).all_equal();
        (0..self.arity).filter(varies).collect()
    }

    /// What the terms of a bank start from, beside numbers and idioms.
    pub fn leaves(&self) -> Vec<Term> {
        let variables = self.variables();
        // A period is most often one more than a parameter, or the sum of two.
        let residues = variables
            .iter()
            .filter(|_| self.has_parameters)
            .flat_map(|&name| {
                let others = variables
                    .iter()
                    .filter(move |&&it| it != name)
                    .copied()
                    .map(Term::Variable);
                let periods = others
                    .chain([Term::Number(1)])
                    .array_combinations()
                    .map(|[a, b]| Term::binary(Binary::Add, a, b));
                periods.map(move |period| {
                    Term::binary(Binary::Remainder, Term::Variable(name), period)
                })
            });
        let negative = self
            .cases
            .iter()
            .take(500)
            .any(|it| it.target < 0)
            .then_some(Term::Number(-1));
        variables
            .iter()
            .copied()
            .map(Term::Variable)
            .chain(residues)
            .chain(negative)
            .collect()
    }

    /// Takes turns between the usual target and the others, so that a wrong term fails early, and
    /// starts with small points, whose values fit in tables. `needed` cases come last.
    pub fn sample(&self, needed: &[usize]) -> Option<Sample> {
        let is_narrow = |&index: &usize| {
            let Case { point, target } = self.cases[index];
            (point.iter().map(|&it| it.into()).chain([target]))
                .all(|number: i128| lanes::narrow(number) != INVALID)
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
