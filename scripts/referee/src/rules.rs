//! What the rest of this crate needs of a referee, in either of its two forms.
//!
//! No type of a problem's own appears here, so that the rest is compiled once.

use crate::draw::Draw;
use crate::input::{Input, Invalid};
use crate::ruling::{Method, Ruling};

/// How an input tells where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The first line is the number of cases.
    Counted,
    /// This line, such as `0 0`, follows the last case.
    EndedBy(&'static str),
    /// The cases run to the end of the file.
    ToEndOfFile,
}

pub struct Facts {
    pub framing: Framing,
    /// An input is one case, and no more are read.
    pub single: bool,
    pub most_cases: usize,
    /// Given only where the count in the largest input is the referee's own choice.
    pub modest_cases: Option<usize>,
    pub bench_cases: Option<usize>,
    pub filled_in: bool,
    pub heading: fn(usize) -> String,
    /// How many cases of the whole domain the opener is known to lose.
    pub losses_in_domain: Option<u64>,
}

impl Facts {
    pub fn count_is_stated(&self) -> bool {
        self.most_cases < usize::MAX && self.modest_cases.is_none()
    }
}

/// The ruling on a case and the method that gave it, if either did.
pub type Ruled = Option<(Ruling, Method)>;

/// A case is its text, without the last line break.
pub trait Rules {
    fn check(&self, input: &mut Input) -> Result<(), Invalid>;

    /// Reads a case, and tries the methods in this order.
    fn rule(&mut self, input: &mut Input, order: [Method; 2]) -> Result<Ruled, Invalid>;

    fn generate(&self, draw: &mut Draw) -> String;

    /// The cases that the referee names, which must be valid.
    fn edges(&self) -> Vec<String>;

    /// Cases at the bounds, of which the invalid are passed over.
    fn corners(&self) -> Vec<String> {
        Vec::new()
    }

    /// Shows each case of the whole domain, and whether it is to be tested.
    fn each_case(&self, visit: &mut dyn FnMut(&str, bool));

    /// Smaller forms of a case that take more than an edit to its text. Some may be invalid.
    fn smaller(&self, _case: &str) -> Vec<String> {
        Vec::new()
    }

    fn tolerates(&self, cases: &[&str], expected: &str, actual: &str) -> Option<String>;
}
