//! A guess, in integer arithmetic with C's operators. The expression crates
//! are copyleft, or read `^` as a power, or work in floating point.

mod compiled;
mod display;
mod operator;
mod parse;
mod term;

use anyhow::Result;

pub use self::compiled::{Compiled, MAX_VARIABLES, Variables, WEIGHT_OF_A_STEP};
pub use self::operator::{Binary, Unary, functions};
pub use self::parse::read;
pub use self::term::Term;
use crate::text::Cursor;

pub struct Expression {
    root: Term,
    source: Cursor,
    /// A comparison stands bare beside `^`, `&` or `|`, and so is done first.
    pub compares_before_bits: bool,
}

impl Expression {
    pub fn evaluate(&self, variables: &[u64]) -> Result<i128> {
        self.root.evaluate(variables).map_err(|place| {
            let at = itertools::join(variables, ", ");
            let cause = format!("at {at} this divides by 0, overflows, or is out of range");
            self.source.mistake(place, cause)
        })
    }
}
