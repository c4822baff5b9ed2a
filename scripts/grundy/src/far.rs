//! Positions of a rule that lie far past its table, up to 64 bits or the bounds in `where`.

use anyhow::Result;
use common::Play;
use fastrand::Rng;
use hdu_rules::{Case, Step};
use itertools::Itertools;

use crate::expression::{Datum, Function, Term, Unary};
use crate::guess::Goal;
use crate::guess::trial::{Probe, Rules};
use crate::rule::Rule;

/// The first few lie just past the table, where all their moves can still be listed.
const NEAR: usize = 6;
const MOST_NEAR_MOVES: usize = 30_000;
const MOST_FAR_MOVES: usize = 500;
const MOST_OPENINGS: usize = 3000;
const WORK: usize = 300_000;

pub struct Far<'a> {
    rule: &'a Rule,
    /// Those that the rule mentions.
    numbers: Vec<u64>,
    random: Rng,
    /// Of the table's numbers, and the most of a position's and of a parameter's.
    bits: [u32; 3],
    openings: usize,
    /// The work so far, and that of trying the formulas after one move.
    work: usize,
    weight: usize,
}

pub fn case(numbers: impl IntoIterator<Item = u64>) -> Case {
    numbers
        .into_iter()
        .map(|it| Datum::Number(it.into()))
        .collect()
}

impl<'a> Far<'a> {
    pub fn new(rule: &'a Rule, upto: u64, claims: &[(Term, Goal)]) -> Self {
        let nodes = || claims.iter().flat_map(|it| it.0.nodes());
        let is_slow = nodes().any(|it| {
            matches!(
                it,
                Term::Unary(Unary::PrimeFactors, ..) | Term::Call(Function::Again, ..)
            )
        });
        let [most, of_parameters] = if is_slow { [30, 8] } else { [62, 62] };
        let bits = [(upto.max(2).ilog2() + 1).min(most - 2), most, of_parameters];
        Self {
            rule,
            numbers: rule.written().map_or(Vec::new(), |it| it.numbers()),
            random: Rng::with_seed(1),
            bits,
            openings: 0,
            work: 0,
            weight: if is_slow { 10 } else { 1 },
        }
    }

    /// Numbers of one size, and some that are small, round, close to each other or to one in the rule.
    pub fn draw(&mut self) -> Vec<u64> {
        let (rule, random, [table, most, of_parameters]) = (self.rule, &mut self.random, self.bits);
        let bits = if self.openings <= NEAR {
            table + random.u32(1..=2)
        } else {
            random.u32(table..=most)
        };
        let (width, mut numbers, mut last) =
            (rule.variables().len(), vec![0; rule.all_names().len()], 0);
        for variable in (width..numbers.len()).chain(0..width) {
            let [low, high] = rule
                .written()
                .map_or([0, u64::MAX], |it| it.openings.range(variable, &numbers));
            let size = 1_u64
                << if variable < width {
                    bits
                } else {
                    random.u32(1..=bits.min(of_parameters))
                };
            let number = match random.u8(..8) {
                0 if variable > 0 || width > 1 => low.saturating_add(random.u64(..8)),
                1 if last > 0 => (last - 1_u64).saturating_add(random.u64(..3)),
                3 if variable >= width && !self.numbers.is_empty() => {
                    let own = self.numbers[random.usize(..self.numbers.len())]
                        .min(1 << of_parameters.max(16));
                    (own + random.u64(..3)).saturating_sub(1)
                }
                2 => size - 2 + random.u64(..4),
                _ => low.saturating_add(random.u64(..size)),
            };
            last = if number > high {
                high - random.u64(..=high.saturating_sub(low))
            } else {
                number.max(low)
            };
            numbers[variable] = last;
        }
        numbers
    }
}

impl Rules for Far<'_> {
    fn far_opening(&mut self) -> Option<Case> {
        while self.openings < MOST_OPENINGS && (self.work < WORK || self.openings <= NEAR) {
            self.openings += 1;
            // What lies near has an allowance of its own.
            self.work *= usize::from(self.openings != NEAR + 1);
            let numbers = self.draw();
            if self.rule.opens(&numbers) {
                return Some(case(numbers));
            }
        }
        None
    }

    fn probe(&mut self, at: Case) -> Result<Option<Probe>> {
        let most = if self.openings <= NEAR {
            MOST_NEAR_MOVES
        } else {
            MOST_FAR_MOVES
        };
        let probe = probe(self.rule, at, most / self.weight)?;
        self.work += if probe.is_whole {
            self.weight * probe.steps.len()
        } else {
            most
        };
        Ok(Some(probe))
    }
}

/// With about `most` of its moves at most.
pub fn probe(rule: &Rule, at: Case, most: usize) -> Result<Probe> {
    let numbers = at.iter().map(|it| it.items()[0] as u64).collect_vec();
    let (position, parameters) = numbers.split_at(rule.variables().len());
    let instance = rule.with(parameters)?;
    let game = instance.as_ref().unwrap_or(rule);
    let (moves, is_whole) = match game.written() {
        Some(written) => written.some_moves(position, rule.play, most),
        None => {
            let moves = game.successors(position).take(most).collect_vec();
            let is_whole = moves.len() < most;
            (moves, is_whole)
        }
    };
    let step = |left: Vec<u64>| {
        let parts = left.chunks(position.len()).map(|part| {
            game.opens(part)
                .then(|| case(part.iter().chain(parameters).copied()))
        });
        Step {
            leaves: parts.collect(),
            ends: false,
            gain: 0,
            again: false,
        }
    };
    Ok(Probe {
        at,
        steps: moves.into_iter().map(step).collect(),
        is_whole,
        is_misere: rule.play == Play::Misere,
    })
}
