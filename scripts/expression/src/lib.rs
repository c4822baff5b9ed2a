//! The arithmetic of rules, bounds and guesses: integers with C's operators, and folds of lists.
//! The expression crates are copyleft, or read `^` as a power, or work in floating point.

mod compiled;
mod display;
mod list;
mod operator;
mod parse;
mod term;
pub mod text;

use anyhow::Result;

pub use self::compiled::{Compiled, MAX_VARIABLES, Variables, WEIGHT_OF_A_STEP};
pub use self::list::{ABSENT, Datum, Function, letter, letter_value};
pub use self::operator::{Binary, Unary, functions};
pub use self::parse::{read, read_with_lists};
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

    /// The value where some variables are lists. `at` describes them for an error.
    pub fn fold(&self, variables: &[Datum], at: impl Fn() -> String) -> Result<i128> {
        self.root.fold(variables).map_err(|place| {
            let cause = "this divides by 0, overflows, is out of range, or needs an item that the list lacks";
            self.source.mistake(place, format!("at {} {cause}", at()))
        })
    }
}
