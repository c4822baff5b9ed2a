//! A rule written out in one line, such as `n -> n-k for k in 1..n/2`.

mod parse;
mod walk;

use std::iter;

use itertools::Itertools;

use crate::expression::Compiled;
use crate::text::Cursor;
pub use walk::{PastLimit, Walk};

pub const MAX_NAMES: usize = 4;
pub const EXAMPLE: &str = "\"n -> n-1; n-k for k in 2..n/2 if n % k == 0\"";

pub struct Written {
    pub names: Vec<&'static str>,
    /// As in [`crate::expression::Expression`].
    pub compares_before_bits: bool,
    clauses: Vec<Clause>,
    source: Cursor,
}

/// The moves between two semicolons.
struct Clause {
    /// The numbers of each part in turn.
    numbers: Vec<Compiled>,
    /// Outermost first.
    loops: Vec<Loop>,
    condition: Option<Compiled>,
    /// What it costs to try one move.
    steps: u64,
}

struct Loop {
    name: String,
    low: Compiled,
    high: Compiled,
}

impl Written {
    /// How many numbers make a position.
    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn splits(&self) -> bool {
        let mut clauses = self.clauses.iter();
        clauses.any(|clause| clause.numbers.len() > self.width())
    }

    /// The parts that each move leaves, lazily and with repeats. Solve `part` first: that
    /// reports any fault in the rule, which here would just end the list.
    pub fn moves<'a>(&'a self, part: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        let mut walk = Walk::new(self, u64::MAX);
        walk.start(part);
        iter::from_fn(move || Some(walk.next().ok()??.to_vec()))
    }

    /// The order of the parts makes no difference to a move.
    pub fn sorted(&self, parts: &[u64]) -> Vec<u64> {
        let sorted = parts.chunks(self.width()).sorted();
        sorted.flatten().copied().collect()
    }

    /// Each different move of a sum that `keep` accepts, given the index of the part and what is left of it.
    pub fn successors<'a>(
        &'a self,
        sum: &'a [u64],
        keep: impl Fn(usize, &[u64]) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Vec<u64>> + 'a {
        let width = self.width();
        let parts = sum.chunks(width).enumerate();
        parts.flat_map(move |(index, part)| {
            let kept = self.moves(part).filter(move |left| keep(index, left));
            kept.unique_by(|left| self.sorted(left)).map(move |left| {
                [&sum[..index * width], &left, &sum[(index + 1) * width..]].concat()
            })
        })
    }
}
