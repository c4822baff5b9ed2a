//! A written rule, solved by search.

use anyhow::{Error, Result, anyhow, ensure};
use common::dense::{Moves, Search};
use common::search::Cycle;
use common::{Outcome, Play, sum};
use itertools::Itertools;

use super::Size;
use super::numbering::{MAX_FAR, Numbering, Part, longest_side};
use super::solved::Solver;
use super::whole::{self, Whole, steps_to_find};
use crate::rule::written::{PastLimit, Walk, Written};
use crate::rule::{Positions, cube};

/// A few seconds' worth. A move with long expressions counts as several.
pub const MAX_MOVES: u64 = 300_000_000;
/// For a table whose size the user has left open.
const DEFAULT_MOVES: u64 = 120_000_000;
/// For one that must reach past a number in the rule.
const REACHING_MOVES: u64 = 1_500_000_000;
/// What it costs to look up a position that is outside the cube.
const STEPS_TO_HASH: u64 = 6;
const MAX_CYCLE_SHOWN: usize = 20;

pub fn solve<'a>(rule: &'a Written, play: Play, position: &[u64]) -> Result<Box<dyn Solver + 'a>> {
    let largest = position.iter().copied().max().unwrap_or(0);
    let has_sums = rule.splits() || position.len() > rule.width();
    let mut searched = Searched::new(rule, play, largest, has_sums, MAX_MOVES);
    // Its moves will be listed.
    searched.walk.cancels = false;
    searched.solve(position)?;
    Ok(Box::new(searched))
}

pub fn tabulate(
    rule: &Written,
    play: Play,
    upto: u64,
    most_moves: u64,
) -> Result<Box<dyn Solver + '_>> {
    ensure!(
        !looks_too_large(rule, upto, most_moves),
        PastLimit(PastLimit::of_moves(most_moves).0 + "; use smaller numbers")
    );
    let mut searched = Searched::new(rule, play, upto, rule.splits(), most_moves);
    (0..=upto).try_for_each(|largest| searched.solve_shell(largest))?;
    Ok(Box::new(searched))
}

pub fn tabulate_towards(
    rule: &Written,
    play: Play,
    Size {
        wanted,
        needed,
        shares,
    }: Size,
) -> Result<(Box<dyn Solver + '_>, u64)> {
    let wanted = wanted.min(longest_side(rule.width()) - 1);
    let mut searched = Searched::new(rule, play, wanted, rule.splits(), 0);
    for largest in 0..=wanted {
        searched.walk.most_steps = if largest < needed {
            REACHING_MOVES
        } else {
            DEFAULT_MOVES
        } / shares;
        match searched.solve_shell(largest) {
            Err(error) if error.is::<PastLimit>() && largest > 0 => {
                return Ok((Box::new(searched), largest - 1));
            }
            result => result?,
        }
    }
    Ok((Box::new(searched), wanted))
}

/// Whether a sample of a large table shows that it has too many moves, which saves the wait.
fn looks_too_large(rule: &Written, upto: u64, most_moves: u64) -> bool {
    const SAMPLES: u64 = 16;
    let positions = (upto + 1).pow(rule.width() as u32);
    let allowance = (most_moves / positions + 1).saturating_mul(2);
    let is_costly = |&sample: &u64| {
        // Each name goes through the same sixteenths, in an order of its own.
        let share = |stride| (sample * stride % SAMPLES * 2 + 1) * upto / (2 * SAMPLES);
        let mut walk = Walk::new(rule, allowance);
        walk.start(&[1, 5, 7, 11].map(share)[..rule.width()]);
        loop {
            match walk.next() {
                Ok(Some(_)) => {}
                result => break result.is_err_and(|error| error.is::<PastLimit>()),
            }
        }
    };
    // If half of them have twice their share, the rest cannot make up for it.
    positions > 16 * SAMPLES && (0..SAMPLES).filter(is_costly).count() as u64 > SAMPLES / 2
}

struct Searched<'a> {
    rule: &'a Written,
    walk: Walk<'a>,
    numbering: Numbering,
    parts: Search,
    /// Misère sums do not follow from their parts, whose search then only shows that play ends.
    sums: Option<Whole>,
    /// By number. Only a part with no move makes no difference to a misère sum.
    has_move: Vec<bool>,
}

impl<'a> Searched<'a> {
    fn new(rule: &'a Written, play: Play, largest: u64, has_sums: bool, most_moves: u64) -> Self {
        let mut walk = Walk::new(rule, most_moves);
        walk.cancels = play == Play::Normal;
        Self {
            rule,
            walk,
            numbering: Numbering::new(rule.width(), largest),
            parts: Search::new(if has_sums { Play::Normal } else { play }),
            sums: (has_sums && play == Play::Misere).then(Whole::new),
            has_move: Vec::new(),
        }
    }

    /// Solves the positions whose largest number is `largest`.
    fn solve_shell(&mut self, largest: u64) -> Result<()> {
        let rule = self.rule;
        let mut solve = |part: &[u64]| {
            if rule.openings.admit(part) {
                self.solve(part)
            } else {
                Ok(())
            }
        };
        match rule.width() {
            1 => solve(&[largest]),
            width => cube::shell(width, largest).try_for_each(|part| solve(&part)),
        }
    }

    fn solve(&mut self, position: &[u64]) -> Result<()> {
        for part in position.chunks(self.rule.width()) {
            let far_before = self.numbering.far_count();
            let solved = self.solve_part(part);
            solved.map_err(|error| self.explain(error, part, far_before))?;
        }
        let solved = self.solve_sum(position);
        solved.map_err(whole::explain)
    }

    fn solve_part(&mut self, start: &[u64]) -> Result<()> {
        let Self {
            walk, numbering, ..
        } = self;
        let width = self.rule.width();
        self.parts.solve(numbering.add(start), |number, moves| {
            walk.start(&numbering.part(number)[..width]);
            let mut has_move = false;
            while let Some(left) = walk.next()? {
                let mut hashed = 0;
                moves.add(left.chunks(width).map(|part| {
                    numbering.near(part).unwrap_or_else(|| {
                        hashed += 1;
                        numbering.add_far(part)
                    })
                }));
                if hashed > 0 {
                    walk.spend(hashed * STEPS_TO_HASH)?;
                    ensure!(
                        numbering.far_count() <= MAX_FAR,
                        PastLimit(format!(
                            "the search would pass the limit of {MAX_FAR} positions outside its table"
                        ))
                    );
                }
                has_move = true;
                walk.run(|left, strides, count| add_run(moves, numbering, left.chunks(width).zip(strides.chunks(width)), count).is_some());
            }
            if self.sums.is_some() {
                let index = number as usize;
                self.has_move.resize(self.has_move.len().max(index + 1), false);
                self.has_move[index] = has_move;
            }
            Ok(())
        })
    }

    fn solve_sum(&mut self, position: &[u64]) -> Result<()> {
        let Some(sums) = &mut self.sums else {
            return Ok(());
        };
        let (width, walk) = (self.rule.width(), &mut self.walk);
        let live = |parts: &[u64], sum: &mut Vec<u64>| {
            add_live(&self.numbering, &self.has_move, parts.chunks(width), sum);
        };
        let mut next = Vec::new();
        live(position, &mut next);
        sums.solve(&next.clone(), |sum, add| {
            for (index, &part) in sum.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
                walk.start(&self.numbering.part(part as u32)[..width]);
                while let Some(left) = walk.next()? {
                    next.clear();
                    next.extend(sum[..index].iter().chain(&sum[index + 1..]));
                    live(left, &mut next);
                    walk.spend(steps_to_find(&next))?;
                    add(&next)?;
                }
            }
            Ok(())
        })
    }

    /// Names the positions that an error of the search is about.
    fn explain(&self, error: Error, start: &[u64], far_before: usize) -> Error {
        let show = |part: &[u64]| part[..self.rule.width()].iter().join(", ");
        if let Some(Cycle::<Vec<u32>> { position: cycle }) = error.downcast_ref() {
            let name = |&number| show(&self.numbering.part(number));
            let mut line = cycle.iter().take(MAX_CYCLE_SHOWN).map(name).collect_vec();
            if cycle.len() > MAX_CYCLE_SHOWN {
                line.push(format!("({} more)", cycle.len() - MAX_CYCLE_SHOWN));
            }
            let (line, first) = (line.join(" -> "), name(&cycle[0]));
            let advice = match cycle.len() {
                1 => {
                    "\nAn `if` can forbid a move that changes nothing. For example: \"n -> n/2 if n > 0\""
                }
                _ => "",
            };
            return anyhow!(
                "play can cycle for ever, so the game has no values: {line} -> {first}{advice}"
            );
        }
        if !error.is::<PastLimit>() {
            return error;
        }
        // No smaller table would help if one position alone has led so far.
        let far = self.numbering.far_count();
        let newest = self.numbering.newest();
        let has_grown = newest.is_some_and(|newest| newest.iter().max() > start.iter().max());
        match newest.filter(|_| has_grown && far - far_before > (far / 2).max(1000)) {
            Some(newest) => anyhow!(
                "{error}: play from {} has reached {}, and may grow without end",
                show(start),
                show(newest)
            ),
            None => PastLimit(format!("{error}, at {}; use smaller numbers", show(start))).into(),
        }
    }

    fn number(&self, part: &[u64]) -> u32 {
        let number = self.numbering.get(part);
        number.expect("play reaches only solved positions")
    }
}

/// Adds `count` moves, whose parts each go on by their strides, unless they leave the cube.
fn add_run<'a>(
    moves: &mut Moves,
    numbering: &Numbering,
    parts: impl Iterator<Item = (&'a [u64], &'a [i128])>,
    count: i128,
) -> Option<()> {
    let line = |(part, strides): (&[u64], &[i128])| {
        let mut last = Part::default();
        for (at, (&number, stride)) in part.iter().zip(strides).enumerate() {
            last[at] = stride
                .checked_mul(count)?
                .checked_add(number.into())?
                .try_into()
                .ok()?;
        }
        let (first, last) = (numbering.near(part)?, numbering.near(&last[..part.len()])?);
        Some((
            first,
            (i128::from(last) - i128::from(first)).checked_div(count)? as u32,
        ))
    };
    let lines: Vec<(u32, u32)> = parts.map(line).collect::<Option<_>>()?;
    let at =
        |&(first, stride): &(u32, u32), step: u32| first.wrapping_add(stride.wrapping_mul(step));
    match lines[..] {
        [only] => (1..=count as u32).for_each(|step| moves.add([at(&only, step)])),
        _ => (1..=count as u32).for_each(|step| moves.add(lines.iter().map(|line| at(line, step)))),
    }
    Some(())
}

/// Adds the numbers of those `parts` that have a move, and sorts the sum.
fn add_live<'a>(
    numbering: &Numbering,
    has_move: &[bool],
    parts: impl Iterator<Item = &'a [u64]>,
    sum: &mut Vec<u64>,
) {
    let numbers = parts.map(|part| numbering.get(part).expect("the parts are solved first"));
    sum.extend(numbers.filter(|&it| has_move[it as usize]).map(u64::from));
    sum.sort_unstable();
}

impl Solver for Searched<'_> {
    fn grundy(&self, position: &[u64]) -> Option<u64> {
        let parts = position.chunks(self.rule.width());
        let values = parts.map(|part| self.parts.grundy(self.number(part)).ok_or(()));
        let total = values.process_results(|values| sum::grundy(values)).ok();
        total.filter(|_| self.sums.is_none())
    }

    fn outcome(&self, position: &[u64]) -> Outcome {
        if let Some(sums) = &self.sums {
            let (parts, mut sum) = (position.chunks(self.rule.width()), Vec::new());
            add_live(&self.numbering, &self.has_move, parts, &mut sum);
            return sums.outcome(&sum);
        }
        let by_value = self.grundy(position).map(Outcome::of_grundy);
        let outcome = by_value.or_else(|| self.parts.outcome(self.number(position)));
        outcome.expect("play reaches only solved positions")
    }

    fn winning_moves<'a>(&'a self, position: &'a [u64]) -> Positions<'a> {
        let (width, total) = (self.rule.width(), self.grundy(position));
        Box::new(self.rule.successors(position, move |index, left| {
            let (before, rest) = position.split_at(index * width);
            let (part, after) = rest.split_at(width);
            match (total, self.grundy(part)) {
                (Some(total), Some(value)) => self.grundy(left) == Some(total ^ value),
                _ => self.outcome(&[before, left, after].concat()) == Outcome::P,
            }
        }))
    }
}
