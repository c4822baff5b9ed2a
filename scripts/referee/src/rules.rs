//! What the rest of this crate needs of a referee, in any of its forms.
//!
//! No type of a problem's own appears here, so that the rest is compiled once.

use std::io;

use crate::draw::Draw;
use crate::input::Input;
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
    /// Whether `{case}` in a ruling stands for the number of its case.
    pub numbers_cases: bool,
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

/// A case is its text, without the last line break. An invalid one is an `InvalidInput` error.
pub trait Rules {
    fn check(&self, input: &mut Input) -> io::Result<()>;

    /// Reads a case, and tries the methods in this order.
    fn rule(&mut self, input: &mut Input, order: [Method; 2]) -> io::Result<Ruled>;

    fn generate(&mut self, draw: &mut Draw) -> io::Result<String>;

    /// The cases that the referee names, which must be valid.
    fn edges(&self) -> Vec<String> {
        Vec::new()
    }

    /// Cases at the bounds, of which the invalid are passed over.
    fn corners(&self) -> Vec<String> {
        Vec::new()
    }

    /// Shows each case of the whole domain, and whether it is to be tested.
    fn each_case(&self, _visit: &mut dyn FnMut(&str, bool)) {}

    /// Smaller forms of a case that take more than an edit to its text. Some may be invalid.
    fn smaller(&self, _case: &str) -> Vec<String> {
        Vec::new()
    }

    fn tolerates(&self, _cases: &[&str], _expected: &str, _actual: &str) -> Option<String> {
        None
    }
}
