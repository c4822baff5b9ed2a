//! Fills the frames with terms too many to keep.

use itertools::{Itertools, iproduct};

use super::bank::{self, Bank};
use super::frames::Frames;
use super::judge::Judge;
use super::lanes::{self, INVALID, LANES, specialized};
use super::problem::Sample;
use crate::expression::{Binary, Term};
use crate::guess::build::{as_condition, with_number};
use crate::guess::cost::{self, Cost};

/// Each term of the bank, then each operator on two of them, cheapest first, for about `steps` steps.
pub fn pairs(bank: &Bank, groups: &mut [Frames], steps: u64, plain_only: bool, judge: &mut Judge) {
    for frames in groups.iter_mut() {
        for id in bank.ids() {
            if !judge.wants_whole(frames.cost() + bank.costs[id]) {
                break;
            }
            let fitting = frames.fitting(LANES, |lane| bank.values[id][lane]);
            frames.offer(fitting, bank.costs[id], || bank.term(id), judge);
        }
        judge.work.spend(std::mem::take(&mut frames.steps));
    }
    let Some(&banked) = bank.costs.last() else {
        return;
    };
    let stop = judge.work.left().saturating_sub(steps);
    for (total, group, operator) in iproduct!(banked..2 * banked + 4, 0..groups.len(), bank::BINARY)
    {
        let frames = &mut groups[group];
        let cost = total.saturating_sub(frames.cost());
        if cost < banked {
            continue;
        }
        for (lefts, rights) in bank.operands(operator, cost) {
            // The shorter list is the inner loop, and stays in the cache.
            let is_swapped = lefts.len() < rights.len();
            let (outer, inner) = if is_swapped {
                (rights, lefts)
            } else {
                (lefts, rights)
            };
            for x in outer {
                if !judge.wants_whole(total) || judge.work.left() <= stop {
                    return;
                }
                specialized!(operator, {
                    for y in inner.clone() {
                        let (left, right) = if is_swapped { (y, x) } else { (x, y) };
                        if plain_only
                            && cost::binary_kind(operator, bank.kinds[left], bank.kinds[right]).1
                        {
                            continue;
                        }
                        let (a, b) = (&bank.values[left], &bank.values[right]);
                        let fitting =
                            frames.fitting(LANES, |lane| lanes::binary(operator, a[lane], b[lane]));
                        if fitting != 0 {
                            frames.offer(fitting, cost, || bank.join(operator, left, right), judge);
                        }
                    }
                });
                let slowness = if operator == Binary::Gcd { 4 } else { 1 };
                judge.work.spend(
                    10 + 2 * inner.len() as u64 + slowness * std::mem::take(&mut frames.steps),
                );
            }
        }
    }
}

/// One function of each variable, joined by one operator: `f(a) ^ f(b) ^ f(c)`, or `f(a) == f(b)`.
/// A bank in one variable reaches much further than a bank in all of them, and further still if
/// the function is really one of `a + shift`.
pub fn alike(
    sample: &Sample,
    shift: i64,
    groups: &mut [Frames],
    capacity: usize,
    judge: &mut Judge,
) {
    let variables = judge.problem.variables();
    let count = variables.len();
    let reaches_zero = judge.problem.origin[..judge.problem.arity].contains(&0);
    if count == 0 || count == 1 && shift == 0 || shift < 0 && reaches_zero {
        return;
    }
    let points = std::array::from_fn(|lane| {
        let number = sample.points[lane / count][variables[lane % count]];
        [number.saturating_add(shift), 0, 0, 0]
    });
    let shifted = |place: usize| match shift {
        0 => Term::Variable(variables[place]),
        1.. => with_number(Binary::Add, Term::Variable(variables[place]), shift),
        _ => with_number(Binary::Subtract, Term::Variable(variables[place]), -shift),
    };
    let bank = Bank::new(
        &points,
        &[Term::Variable(0)],
        capacity,
        judge.bound / count as Cost,
        cost::TRICK,
        judge.problem.is_plain,
    );
    judge.work.spend(bank.tried * bank::STEPS_PER_TERM);
    let joins =
        |&operator: &Binary| count == 2 || bank::commutes(operator) && !operator.is_comparison();
    let operators = bank::BINARY
        .into_iter()
        .filter(joins)
        .chain([Binary::And, Binary::Or]);
    let operators = operators
        .take(if count == 1 { 1 } else { usize::MAX })
        .collect_vec();
    let Some(frames) = groups.first_mut() else {
        return;
    };
    for (id, &operator) in iproduct!(bank.ids(), &operators) {
        let cost = (bank.costs[id] + cost::of_binary(operator)) * count as Cost
            - cost::of_binary(operator);
        if !judge.wants(cost) || bank.is_number(id) {
            continue;
        }
        let fitting = frames.fitting(LANES / count, |lane| {
            let values = &bank.values[id][lane * count..][..count];
            let join = |a, &b| {
                if a == INVALID {
                    a
                } else {
                    lanes::binary(operator, a, b)
                }
            };
            values[1..].iter().fold(values[0], join)
        });
        let joined = || {
            let each = |place: usize| {
                let term = bank.term(id).substituted(&|_| shifted(place));
                if matches!(operator, Binary::And | Binary::Or) {
                    as_condition(term)
                } else {
                    term
                }
            };
            (1..count).fold(each(0), |term, place| {
                Term::binary(operator, term, each(place))
            })
        };
        frames.offer(fitting, cost, joined, judge);
        judge.work.spend(3 * std::mem::take(&mut frames.steps));
    }
}
