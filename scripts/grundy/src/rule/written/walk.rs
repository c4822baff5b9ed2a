//! Goes through the moves of a position, counting the work.

use std::fmt;

use anyhow::{Error, Result};
use itertools::Itertools;

use super::{Clause, Written};
use crate::expression::{Compiled, MAX_VARIABLES, Variables};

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
    most_steps: u64,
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
            let (low, high) = (self.value(&range.low)?, self.value(&range.high)?);
            must_step = high < low;
            if !must_step {
                // Paid for in advance, so that a huge range is refused at once.
                let span = u64::try_from(high.abs_diff(low)).unwrap_or(u64::MAX);
                self.spend(span.saturating_add(1).saturating_mul(clause.steps))?;
                let slot = self.rule.width() + self.open_loops;
                (self.at.values[slot], self.highs[slot]) = (low, high);
                self.open_loops += 1;
            }
        }
    }

    #[inline(always)]
    fn is_legal(&mut self, clause: &Clause) -> Result<bool> {
        self.spend(0)?;
        if let Some(condition) = &clause.condition
            && self.value(condition)? == 0
        {
            return Ok(false);
        }
        self.left.clear();
        let mut fits = true;
        for number in &clause.numbers {
            let number = self.value(number)?;
            if number < 0 {
                return Ok(false);
            }
            fits &= number <= u64::MAX.into();
            self.left.push(number as u64);
        }
        if fits { Ok(true) } else { Err(self.overflow()) }
    }

    #[inline(always)]
    fn value(&self, term: &Compiled) -> Result<i128> {
        term.evaluate(&self.at).map_err(|place| self.fault(place))
    }

    #[cold]
    fn fault(&self, place: usize) -> Error {
        let at = self.whereabouts();
        let cause = format!("at {at} this divides by 0, overflows, or is out of range");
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
