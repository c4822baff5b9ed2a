//! Goes through the moves of a position, counting the work.

use std::fmt;

use anyhow::{Error, Result};
use itertools::Itertools;

use super::{Clause, Written};
use crate::expression::{Binary, Compiled, MAX_VARIABLES, Term, Variables};

const MAX_COPIES: i128 = 100_000;

/// The error that a search is too large, which a smaller one may not be.
#[derive(Debug)]
pub struct PastLimit(pub String);

impl PastLimit {
    pub fn of_moves(most: u64) -> Self {
        Self(format!(
            "the search would pass the limit of {most} moves tried"
        ))
    }
}

impl fmt::Display for PastLimit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for PastLimit {}

pub struct Walk<'a> {
    rule: &'a Written,
    /// The position's numbers, and then those of the open loops.
    at: Variables,
    highs: [i128; MAX_VARIABLES],
    /// The first is under way, unless `is_fresh`.
    clauses: &'a [Clause],
    is_fresh: bool,
    open_loops: usize,
    left: Vec<u64>,
    /// Whether the innermost loop has just given its first move, or has given none yet.
    may_run: bool,
    pub most_steps: u64,
    /// Whether pairs of copies may be left out, as they may where only Grundy values matter.
    pub cancels: bool,
    /// A longer range is cut to this, and `is_whole` then becomes false.
    pub longest: i128,
    pub is_whole: bool,
}

impl<'a> Walk<'a> {
    /// `most_steps` is for all the positions together.
    pub fn new(rule: &'a Written, most_steps: u64) -> Self {
        Self {
            rule,
            at: Variables::default(),
            highs: [0; MAX_VARIABLES],
            clauses: &[],
            is_fresh: true,
            open_loops: 0,
            left: Vec::new(),
            most_steps,
            may_run: false,
            cancels: false,
            longest: i128::MAX,
            is_whole: true,
        }
    }

    pub fn start(&mut self, part: &[u64]) {
        for (value, &number) in self.at.values.iter_mut().zip(part) {
            *value = number.into();
        }
        (self.clauses, self.is_fresh, self.open_loops) = (&self.rule.clauses, true, 0);
    }

    pub fn steps(&self) -> u64 {
        self.at.steps.get()
    }

    #[inline]
    pub fn spend(&self, steps: u64) -> Result<()> {
        self.at.spend(steps);
        match self.steps() > self.most_steps {
            true => Err(PastLimit::of_moves(self.most_steps).into()),
            false => Ok(()),
        }
    }

    /// The parts that the next move leaves.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<&[u64]>> {
        while let Some((clause, later)) = self.clauses.split_first() {
            if !self.step_innermost(clause) && !self.advance(clause)? {
                (self.clauses, self.is_fresh) = (later, true);
            } else if self.is_legal(clause)? {
                return Ok(Some(&self.left));
            }
        }
        Ok(None)
    }

    /// Offers the rest of the innermost loop at once, where its moves lie in a straight line: the
    /// last move given, what each next one adds to it, and how many there are. `take` says if it took them.
    #[inline(always)]
    pub fn run(&mut self, take: impl FnOnce(&[u64], &[i128], i128) -> bool) {
        if !std::mem::take(&mut self.may_run) {
            return;
        }
        let slot = self.rule.width() + self.open_loops - 1;
        let (now, high) = (self.at.values[slot], self.highs[slot]);
        let mut count = high - now;
        self.at.values[slot] = high;
        let stride = |(number, &left): (&Compiled, &u64)| {
            let stride = number
                .evaluate(&self.at)
                .ok()?
                .checked_sub(left.into())?
                .checked_div(high - now)?;
            // Past 0 there is no move.
            count = count.min(if stride < 0 {
                i128::from(left) / -stride
            } else {
                count
            });
            Some(stride)
        };
        let strides: Option<Vec<i128>> = self.clauses[0]
            .numbers
            .iter()
            .zip(&self.left)
            .map(stride)
            .collect();
        if !strides.is_some_and(|it| take(&self.left, &it, count)) {
            self.at.values[slot] = now;
        }
    }

    /// The usual case of `advance`.
    #[inline(always)]
    fn step_innermost(&mut self, clause: &Clause) -> bool {
        self.open_loops == clause.loops.len() && self.open_loops > 0 && self.step()
    }

    #[inline(always)]
    fn step(&mut self) -> bool {
        let slot = self.rule.width() + self.open_loops - 1;
        if self.at.values[slot] == self.highs[slot] {
            return false;
        }
        self.at.values[slot] += 1;
        true
    }

    /// Gives the loops their next values, as an odometer does, if there are any.
    fn advance(&mut self, clause: &Clause) -> Result<bool> {
        let mut must_step = !std::mem::take(&mut self.is_fresh);
        self.may_run = false;
        if !must_step {
            self.spend(clause.steps)?;
        }
        loop {
            while must_step {
                if self.open_loops == 0 {
                    return Ok(false);
                }
                must_step = !self.step();
                self.open_loops -= usize::from(must_step);
            }
            let Some(range) = clause.loops.get(self.open_loops) else {
                return Ok(true);
            };
            let [low, high] = [&range.low, &range.high].map(|end| {
                end.evaluate(&self.at)
                    .map_err(|place| self.fault(place, true))
            });
            let (low, high) = (low?, high?);
            self.is_whole &= high.saturating_sub(low) <= self.longest;
            let high = high.min(low.saturating_add(self.longest));
            must_step = high < low;
            if !must_step {
                // Paid for in advance, so that a huge range is refused at once.
                let span = u64::try_from(high.abs_diff(low)).unwrap_or(u64::MAX);
                self.spend(span.saturating_add(1).saturating_mul(clause.steps))?;
                let slot = self.rule.width() + self.open_loops;
                (self.at.values[slot], self.highs[slot]) = (low, high);
                self.open_loops += 1;
                self.may_run =
                    clause.is_straight && span > 8 && self.open_loops == clause.loops.len();
            }
        }
    }

    #[inline(always)]
    fn is_legal(&mut self, clause: &Clause) -> Result<bool> {
        self.spend(0)?;
        if let Some(condition) = &clause.condition
            && self.value(condition)?.is_none_or(|it| it == 0)
        {
            return Ok(false);
        }
        self.left.clear();
        let mut fits = true;
        for number in &clause.numbers {
            let Some(number @ 0..) = self.value(number)? else {
                return Ok(false);
            };
            fits &= number <= u64::MAX.into();
            self.left.push(number as u64);
        }
        match fits {
            true => Ok(clause.times.is_empty() || self.copy_parts(clause)?),
            false => Err(self.overflow()),
        }
    }

    /// A negative count is no move.
    fn copy_parts(&mut self, clause: &Clause) -> Result<bool> {
        let parts = std::mem::take(&mut self.left);
        for (part, times) in parts.chunks(self.rule.width()).zip(&clause.times) {
            let times = match self.value(times)? {
                Some(times @ 3..) if self.cancels => 2 - times % 2,
                Some(times @ 0..=MAX_COPIES) => times,
                Some(0..) => anyhow::bail!(
                    "at {} a move leaves more than the limit of {MAX_COPIES} copies; under normal play only their parity matters",
                    self.whereabouts()
                ),
                _ => return Ok(false),
            };
            self.spend(times as u64)?;
            self.left.extend(part.repeat(times as usize));
        }
        Ok(true)
    }

    /// `None` for a power that is too large to hold.
    #[inline(always)]
    fn value(&self, term: &Compiled) -> Result<Option<i128>> {
        match term.evaluate(&self.at) {
            Ok(value) => Ok(Some(value)),
            Err(place) if self.is_large_power(&term.term, place) => Ok(None),
            Err(place) => Err(self.fault(place, false)),
        }
    }

    #[cold]
    fn is_large_power(&self, term: &Term, place: usize) -> bool {
        term.nodes().any(|node| match node {
            Term::Binary(Binary::Pow, sides, at) if *at == place => {
                sides[1].evaluate(&self.at.values).is_ok_and(|it| it > 0)
            }
            _ => false,
        })
    }

    #[cold]
    fn fault(&self, place: usize, is_in_range: bool) -> Error {
        let at = self.whereabouts();
        let mut cause = format!("at {at} this divides by 0, overflows, or is out of range");
        let divisor = self.clauses[0]
            .terms()
            .flat_map(Term::nodes)
            .find_map(|node| match node {
                Term::Binary(Binary::Divide | Binary::Remainder, sides, at) if *at == place => {
                    Some(&sides[1])
                }
                _ => None,
            });
        // An `if` comes too late to guard a range.
        if is_in_range && let Some(divisor) = divisor {
            let name = self
                .rule
                .names
                .iter()
                .enumerate()
                .rfind(|it| divisor.uses(it.0))
                .map_or("k", |it| it.1);
            cause += &format!(
                "; end the rule with `where {name} in 1..` to leave out such openings and parameters"
            );
        }
        self.rule.source.mistake(place, cause)
    }

    #[cold]
    fn overflow(&self) -> Error {
        let (at, most) = (self.whereabouts(), u64::MAX);
        anyhow::anyhow!(
            "at {at} a move leaves a number past the limit of {most}; a rule must not let play grow without end"
        )
    }

    fn whereabouts(&self) -> String {
        let loops = self.clauses[0].loops[..self.open_loops].iter();
        let names = self.rule.names.iter().copied();
        let named = names
            .chain(loops.map(|it| it.name.as_str()))
            .zip(self.at.values);
        named
            .map(|(name, value)| format!("{name} = {value}"))
            .join(", ")
    }
}
