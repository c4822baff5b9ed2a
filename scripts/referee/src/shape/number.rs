//! Numbers.

use std::ops::RangeInclusive;

use super::custom::Shape;
use super::form::{Form, write_token};
use crate::draw::{Draw, Size};
use crate::input::{Input, Invalid};

/// A list this long fills an edge input; the largest input has the longer ones.
const LONGEST_EDGE: u64 = 200_000;

/// The shape of a `u64`.
#[derive(Clone)]
pub struct Number {
    name: &'static str,
    bounds: RangeInclusive<u64>,
    generated: RangeInclusive<u64>,
    small: u64,
    pub(super) is_length: bool,
}

/// A number within `bounds`. The name is the statement's, for error messages.
pub fn number(name: &'static str, bounds: RangeInclusive<u64>) -> Number {
    Number {
        name,
        generated: bounds.clone(),
        small: bounds.start().saturating_add(4),
        bounds,
        is_length: false,
    }
}

/// A number that says how much follows: it is at its bound in the largest input, and mostly
/// small in an edge input.
pub fn length(name: &'static str, bounds: RangeInclusive<u64>) -> Number {
    Number {
        is_length: true,
        ..number(name, bounds)
    }
}

impl Number {
    /// The most in a small input, which is otherwise 4 above the lower bound.
    pub fn small(self, small: u64) -> Self {
        Self { small, ..self }
    }

    /// Narrower bounds for generated input, where the statement's are missing or in doubt.
    pub fn generated(self, generated: RangeInclusive<u64>) -> Self {
        Self { generated, ..self }
    }

    pub(super) fn bounds(&self) -> RangeInclusive<u64> {
        self.bounds.clone()
    }

    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    pub(super) fn generated_bounds(&self) -> RangeInclusive<u64> {
        self.generated.clone()
    }

    /// Holds a value to the bounds, and notes whether it is small.
    pub(super) fn confirm(&self, value: u64, input: &mut Input) -> Result<u64, Invalid> {
        input.large |= value > self.small.max(*self.generated.start());
        if self.bounds.contains(&value) {
            return Ok(value);
        }
        let (name, low, high) = (self.name, self.bounds.start(), self.bounds.end());
        Err(input.invalid(&format!("{name} must be from {low} to {high}, not {value}")))
    }

    fn edge_bounds(&self) -> RangeInclusive<u64> {
        let (low, high) = self.generated.clone().into_inner();
        low..=if self.is_length {
            high.min(LONGEST_EDGE.max(low))
        } else {
            high
        }
    }
}

impl Form for Number {
    type Value = u64;
    const IS_TOKEN: bool = true;

    fn read(&self, input: &mut Input) -> Result<u64, Invalid> {
        self.confirm(input.number(self.name, self.bounds())?, input)
    }

    fn write(&self, value: &u64, text: &mut String) {
        write_token(value, text);
    }

    fn draw(&self, draw: &mut Draw) -> u64 {
        let name = self.name;
        assert!(
            !self.generated.is_empty(),
            "the bounds of {name} leave no value to draw"
        );
        match (self.is_length, draw.size()) {
            (true, Size::Edge) => draw.length(self.edge_bounds(), self.small),
            (true, _) => draw.length(self.generated.clone(), self.small),
            (false, _) => draw.number(self.generated.clone(), self.small),
        }
    }

    fn corners(&self) -> Vec<u64> {
        let mut values = self.edge_bounds();
        let [high, below] = [values.next_back(), values.next_back()];
        values.take(2).chain(below).chain(high).collect()
    }

    fn count(&self) -> u64 {
        self.bounds.size_hint().0.try_into().unwrap_or(u64::MAX)
    }

    fn each(&self, visit: &mut dyn FnMut(u64)) {
        self.bounds().for_each(visit);
    }
}

struct Signed {
    name: &'static str,
    bounds: RangeInclusive<i64>,
    small: u64,
}

/// A number that may be negative, and in a small input is within `small` of 0.
pub fn signed(
    name: &'static str,
    bounds: RangeInclusive<i64>,
    small: u64,
) -> impl Shape<Value = i64> {
    Signed {
        name,
        bounds,
        small,
    }
}

impl Signed {
    fn small_bounds(&self) -> RangeInclusive<i64> {
        let within = |value: i64| value.clamp(*self.bounds.start(), *self.bounds.end());
        within(0_i64.saturating_sub_unsigned(self.small))
            ..=within(0_i64.saturating_add_unsigned(self.small))
    }
}

impl Form for Signed {
    type Value = i64;
    const IS_TOKEN: bool = true;

    fn read(&self, input: &mut Input) -> Result<i64, Invalid> {
        let value = input.within(self.name, self.bounds.clone())?;
        input.large |= !self.small_bounds().contains(&value);
        Ok(value)
    }

    fn write(&self, value: &i64, text: &mut String) {
        write_token(value, text);
    }

    fn draw(&self, draw: &mut Draw) -> i64 {
        let (low, high) = match draw.size() {
            Size::Small => self.small_bounds().into_inner(),
            _ => self.bounds.clone().into_inner(),
        };
        low.wrapping_add_unsigned(draw.number(0..=high.abs_diff(low), u64::MAX))
    }

    fn corners(&self) -> Vec<i64> {
        let values = [*self.bounds.start(), -1, 0, 1, *self.bounds.end()];
        values
            .into_iter()
            .filter(|value| self.bounds.contains(value))
            .collect()
    }

    fn count(&self) -> u64 {
        self.bounds.size_hint().0.try_into().unwrap_or(u64::MAX)
    }

    fn each(&self, visit: &mut dyn FnMut(i64)) {
        self.bounds.clone().for_each(visit);
    }
}
