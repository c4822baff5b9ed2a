//! A rule written out in one line, such as `n -> n-k for k in 1..n/2`.

mod openings;
mod parse;
mod walk;

use std::iter;

use anyhow::Result;
use common::Play;
use itertools::Itertools;

use super::Amounts;
use crate::expression::{Binary, Compiled, Term};
use crate::text::Cursor;
pub use openings::Openings;
pub use walk::{PastLimit, Walk};

pub const MAX_NAMES: usize = 4;
pub const EXAMPLE: &str = "\"n -> n-1; n-k for k in 2..n/2 if n % k == 0\"";

/// A parameter's name, and the value that it is given.
pub type Setting = (String, u64);

/// In its terms the variables are the names, the parameters, and then a move's loops.
pub struct Written {
    pub names: Vec<&'static str>,
    /// Those that are not set. Only a rule with none can be played.
    pub parameters: Vec<&'static str>,
    pub openings: Openings,
    settings: Vec<Setting>,
    /// As in [`crate::expression::Expression`].
    pub compares_before_bits: bool,
    pub clauses: Vec<Clause>,
    source: Cursor,
}

/// The moves between two semicolons.
pub struct Clause {
    /// The numbers of each part in turn.
    pub numbers: Vec<Compiled>,
    /// How many copies there are of each part, or nothing if the move has no `times`.
    pub times: Vec<Compiled>,
    /// Outermost first.
    pub loops: Vec<Loop>,
    pub condition: Option<Compiled>,
    /// What it costs to try one move.
    steps: u64,
    /// Whether all its moves are legal but for their signs, and each turn of the innermost loop adds the same to them.
    is_straight: bool,
}

pub struct Loop {
    name: String,
    pub low: Compiled,
    pub high: Compiled,
}

impl Clause {
    /// All but the numbers that it leaves.
    fn controls(&self) -> impl Iterator<Item = &Term> {
        let ranges = self.loops.iter().flat_map(|it| [&it.low, &it.high]);
        ranges
            .chain(&self.condition)
            .chain(&self.times)
            .map(|it| &it.term)
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.numbers
            .iter()
            .map(|it| &it.term)
            .chain(self.controls())
    }
}

impl Written {
    /// How many numbers make a position.
    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn splits(&self) -> bool {
        let mut clauses = self.clauses.iter();
        clauses.any(|clause| clause.numbers.len() > self.width() || !clause.times.is_empty())
    }

    /// The same rule, with these values for its parameters.
    pub fn with(&self, values: &[u64]) -> Result<Self> {
        let more = self
            .parameters
            .iter()
            .map(|it| it.to_string())
            .zip(values.iter().copied());
        Self::parse(
            self.source.clone(),
            self.settings.iter().cloned().chain(more).collect(),
        )
    }

    /// The size of each number that the moves mention, or work out from numbers alone.
    pub fn numbers(&self) -> Vec<u64> {
        let nodes = self
            .clauses
            .iter()
            .flat_map(Clause::terms)
            .flat_map(Term::nodes);
        let numbers = nodes
            .filter(|it| it.is_constant())
            .filter_map(|it| it.evaluate(&[0; 0]).ok());
        numbers
            .map(|it| it.unsigned_abs().try_into().unwrap_or(u64::MAX))
            .sorted()
            .dedup()
            .collect()
    }

    /// What may be taken, if this is a subtraction game with a modest set.
    pub fn amounts(&self) -> Option<Amounts> {
        const MOST: u64 = 100_000;
        let subtracts = |clause: &Clause| match &clause.numbers[0].term {
            Term::Binary(Binary::Subtract, sides, _) => {
                sides[0] == Term::Variable(0)
                    && !clause.controls().chain([&sides[1]]).any(|it| it.uses(0))
            }
            _ => false,
        };
        let is_plain = self.width() == 1
            && self.parameters.is_empty()
            && !self.splits()
            && self.openings.conditions.iter().all(Term::is_constant);
        (is_plain && self.clauses.iter().all(subtracts)).then_some(())?;
        let (mut walk, mut amounts) = (Walk::new(self, 10 * MOST), Vec::new());
        walk.start(&[u64::MAX]);
        while let Some(left) = walk.next().ok()? {
            let amount = Some(u64::MAX - left[0]).filter(|it| (1..=MOST).contains(it))?;
            amounts.push(amount..=amount);
        }
        (!amounts.is_empty()).then(|| Amounts::listed(amounts))
    }

    /// The parts that each move leaves, lazily and with repeats. Solve `part` first: that
    /// reports any fault in the rule, which here would just end the list.
    pub fn moves<'a>(&'a self, part: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        let mut walk = Walk::new(self, u64::MAX);
        walk.start(part);
        iter::from_fn(move || Some(walk.next().ok()??.to_vec()))
    }

    /// About `most` moves at most, from the start of each range, and whether they are all. Copies
    /// that make no difference to `play` are left out.
    pub fn some_moves(&self, part: &[u64], play: Play, most: usize) -> (Vec<Vec<u64>>, bool) {
        let (mut walk, mut moves) = (Walk::new(self, 40 * most as u64), Vec::new());
        let depth = self
            .clauses
            .iter()
            .map(|it| it.loops.len())
            .fold(1, usize::max);
        walk.longest = (most >> ((depth - 1) * most.ilog2() as usize / depth)) as i128;
        walk.cancels = play == Play::Normal;
        walk.start(part);
        loop {
            match walk.next() {
                Ok(Some(left)) => moves.push(left.to_vec()),
                Ok(None) => return (moves, walk.is_whole),
                Err(_) => return (moves, false),
            }
        }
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
