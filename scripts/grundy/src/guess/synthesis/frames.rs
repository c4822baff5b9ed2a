//! The outer steps of a formula, such as `ctz(_ + 1)` or `_ % 3 == a`, tried 128 at a time: a table
//! says which frames turn a value into a lane's target, so a wrong filling fails in a few look-ups.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use super::bank::{self, Bank, Id};
use super::judge::Judge;
use super::lanes::{self, INVALID, Lanes};
use crate::expression::{Binary, Term, Unary};
use crate::guess::cost::{self, Cost};
use crate::guess::data::Goal;

/// The table has these first lanes, and the values from `-BELOW_ZERO`.
const TABLE_LANES: usize = 16;
const TABLE_VALUES: usize = 2048;
const BELOW_ZERO: i32 = 256;
/// A set of frames. The top bit marks an entry of the table as filled.
type Set = u128;
const FILLED: Set = 1 << 127;

#[derive(Clone, Copy)]
enum Step {
    Unary(Unary),
    /// The hole is before the operator, and a term of the bank after it.
    Before(Binary, Id),
    After(Binary, Id),
}

#[derive(Clone)]
struct Frame {
    cost: Cost,
    /// From the hole outwards.
    steps: [Option<Step>; 2],
}

impl Frame {
    fn apply(&self, bank: &Bank, lane: usize, mut value: i32) -> i32 {
        for step in self.steps.iter().flatten() {
            value = match *step {
                _ if value == INVALID => break,
                Step::Unary(operator) => lanes::unary(operator, value),
                Step::Before(operator, id) => lanes::binary(operator, value, bank.values[id][lane]),
                Step::After(operator, id) => lanes::binary(operator, bank.values[id][lane], value),
            };
        }
        value
    }

    fn around(&self, bank: &Bank, filling: Term) -> Term {
        self.steps
            .iter()
            .flatten()
            .fold(filling, |term, step| match *step {
                Step::Unary(operator) => Term::unary(operator, term),
                Step::Before(operator, id) => Term::binary(operator, term, bank.term(id)),
                Step::After(operator, id) => Term::binary(operator, bank.term(id), term),
            })
    }
}

pub struct Frames<'a> {
    bank: &'a Bank,
    targets: &'a Lanes,
    /// Cheapest first.
    frames: Vec<Frame>,
    table: Vec<Set>,
    /// Work done and not yet paid for.
    pub steps: u64,
}

impl<'a> Frames<'a> {
    /// The cheapest frames that can give the targets and differ from each other, in `groups` groups.
    pub fn groups(bank: &'a Bank, targets: &'a Lanes, groups: usize, judge: &Judge) -> Vec<Self> {
        let mut seen = FxHashSet::default();
        let is_useful = |frame: &Frame| {
            judge.work.spend(8000);
            let mut fillings = Vec::new();
            for (lane, &target) in targets[..4].iter().enumerate() {
                let large = [1, 2, 3, 4, 8, target].map(|times| target.saturating_mul(times));
                let before = fillings.len();
                let probes = (-40..260).chain(large);
                fillings.extend(probes.filter(|&value| frame.apply(bank, lane, value) == target));
                if fillings.len() == before {
                    return false;
                }
            }
            seen.insert(fillings)
        };
        let size = FILLED.ilog2() as usize;
        let candidates = candidates(bank, judge.problem.goal).into_iter();
        let affordable = candidates
            .take(500 * groups)
            .filter(|frame| judge.wants_whole(frame.cost + 4));
        let frames = affordable
            .filter(is_useful)
            .take(size * groups)
            .collect_vec();
        let group = |frames: &[Frame]| Self {
            bank,
            targets,
            frames: frames.to_vec(),
            table: vec![0; TABLE_LANES * TABLE_VALUES],
            steps: 50_000,
        };
        frames.chunks(size).map(group).collect()
    }

    /// Of the cheapest frame.
    pub fn cost(&self) -> Cost {
        self.frames[0].cost
    }

    /// The frames that give the first `lanes` targets when filled with these values.
    #[inline(always)]
    pub fn fitting(&mut self, lanes: usize, value: impl Fn(usize) -> i32) -> Set {
        let mut alive = !FILLED;
        for lane in 0..lanes {
            let value = value(lane);
            let column = value.wrapping_add(BELOW_ZERO) as usize;
            self.steps += 7;
            if lane < TABLE_LANES && column < TABLE_VALUES {
                let entry = lane * TABLE_VALUES + column;
                if self.table[entry] == 0 {
                    self.table[entry] = FILLED | self.sift(!FILLED, lane, value);
                }
                alive &= self.table[entry];
            } else if lane < 3 {
                // Too many frames are left to try one by one, for so unlikely a value.
                return 0;
            } else {
                alive = self.sift(alive, lane, value);
            }
            if alive == 0 {
                break;
            }
        }
        alive
    }

    fn sift(&mut self, frames: Set, lane: usize, value: i32) -> Set {
        self.steps += 10 * u64::from(frames.count_ones());
        lanes::members(frames)
            .take_while(|&index| index < self.frames.len())
            .filter(|&index| self.frames[index].apply(self.bank, lane, value) == self.targets[lane])
            .fold(0, |set, index| set | 1 << index)
    }

    pub fn offer(&self, fitting: Set, cost: Cost, filling: impl Fn() -> Term, judge: &mut Judge) {
        for frame in lanes::members(fitting).map(|index| &self.frames[index]) {
            if judge.wants(frame.cost + cost) {
                judge.offer(frame.around(self.bank, filling()));
            }
        }
    }
}

/// Frames of up to two steps, cheapest first. For losses, the last step is a comparison.
fn candidates(bank: &Bank, goal: Goal) -> Vec<Frame> {
    let mut steps =
        Vec::from(bank::UNARY.map(|operator| (cost::of_unary(operator), Step::Unary(operator))));
    let leaves = bank.ids().take_while(|&id| bank.costs[id] <= 4);
    let leaves = leaves.filter(|&id| bank.costs[id] <= cost::VARIABLE || bank.is_number(id));
    for (id, operator) in iproduct!(leaves, bank::BINARY) {
        let cost = cost::of_binary(operator) + bank.costs[id];
        let is_zero = bank.is_number(id) && bank.values[id][0] == 0;
        if is_zero && !operator.is_comparison() && operator != Binary::Max {
            continue;
        }
        steps.push((cost, Step::Before(operator, id)));
        if !bank::commutes(operator) {
            steps.push((cost, Step::After(operator, id)));
        }
    }
    let may_end = |(_, step): &&(Cost, Step)| {
        goal == Goal::Values
            || matches!(step, Step::Before(operator, _) | Step::After(operator, _) if operator.is_comparison())
    };
    let mut frames = vec![Frame {
        cost: 0,
        steps: [None; 2],
    }];
    for &(outer_cost, outer) in steps.iter().filter(may_end) {
        frames.push(Frame {
            cost: outer_cost,
            steps: [Some(outer), None],
        });
        let cheap = steps.iter().filter(|(cost, _)| cost + outer_cost <= 10);
        frames.extend(cheap.map(|&(cost, inner)| Frame {
            cost: cost + outer_cost,
            steps: [Some(inner), Some(outer)],
        }));
    }
    frames.sort_by_key(|frame| frame.cost);
    frames
}
