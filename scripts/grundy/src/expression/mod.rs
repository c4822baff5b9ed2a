//! A guess, in integer arithmetic with C's operators. The expression crates
//! are copyleft, or read `^` as a power, or work in floating point.

mod parse;

use anyhow::Result;

use crate::text::Cursor;

pub struct Expression {
    root: Node,
    source: Cursor,
    /// A comparison stands bare beside `^`, `&` or `|`, and so is done first.
    pub compares_before_bits: bool,
}

type Function = fn(i128, i128) -> Option<i128>;

/// Gives a value from those of the variables, or the place of the operator that has none.
type Node = Box<dyn Fn(&[u64]) -> Result<i128, usize>>;

impl Expression {
    pub fn evaluate(&self, variables: &[u64]) -> Result<i128> {
        (self.root)(variables).map_err(|place| {
            let at = itertools::join(variables, ", ");
            let cause = format!("at {at} this divides by 0, overflows, or is out of range");
            self.source.mistake(place, cause)
        })
    }
}
