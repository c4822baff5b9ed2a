//! Looks for a short description of a table. It knows nothing of rules or of printing.

mod beatty;
mod candidate;
mod data;
mod grid;
mod periodic;
mod phrases;
mod recurrence;
mod spell;
mod synthesis;

use std::thread;

use itertools::Itertools;

use self::candidate::Candidate;
pub use self::candidate::Formula;
pub use self::data::{Data, Goal};
use self::periodic::Periodic;
pub use self::recurrence::Recurrence;
use self::spell::Style;
use crate::expression::{Binary, Term};

/// Fewer values leave too few to confirm anything.
pub const MIN_VALUES: usize = 16;
/// A formula of this size is not worth a search for a shorter one.
const SHORT: usize = 5;
/// A table that never changes after so few positions is simple, and not a bare list.
const FEW: u64 = 4;

/// Where a table came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A game's Grundy values.
    Values,
    /// A game's wins and losses.
    Outcomes,
    /// Numbers that may be anything.
    Unknown,
}

/// What is known of the values, or of the losing positions.
#[derive(Default)]
pub struct Finding {
    pub formula: Option<Formula>,
    pub words: Option<String>,
}

#[derive(Default)]
pub struct Guess {
    pub values: Finding,
    pub losing: Finding,
    /// Of the losing heaps.
    pub recurrence: Option<Recurrence>,
}

impl Finding {
    pub fn is_found(&self) -> bool {
        self.formula.is_some() || self.words.is_some()
    }

    fn size(&self) -> usize {
        self.formula
            .as_ref()
            .map_or(usize::MAX, |it| it.term.size())
    }

    /// Keeps the shortest formula that holds on all the data, and the first words that go with one.
    fn consider(&mut self, candidates: Vec<Candidate>, data: &Data, names: &[&str], goal: Goal) {
        let read = candidates.into_iter().map(|candidate| Self {
            formula: candidate
                .formula
                .and_then(|text| Formula::read(&text, names)),
            words: candidate.words,
        });
        for other in read.sorted_by_key(Self::size) {
            // A sequence's own searches bound what they may say.
            let is_short = data.arity == 1 || other.size().saturating_mul(8) <= data.points.len();
            let is_better = is_short && other.size() < self.size();
            if is_better
                && other
                    .formula
                    .as_ref()
                    .is_some_and(|it| it.holds(data, goal))
            {
                self.formula = other.formula;
            }
            self.words = self.words.take().or(other.words);
        }
    }

    /// A table is packed into digits only if nothing else fits.
    fn plainest(
        data: &Data,
        names: &[&str],
        goal: Goal,
        search: impl Fn(Style) -> Vec<Candidate>,
    ) -> Self {
        let mut finding = Self::default();
        for style in [Style::Readable, Style::Packed] {
            let candidates = search(style);
            let is_hopeless = candidates.is_empty();
            finding.consider(candidates, data, names, goal);
            if is_hopeless || finding.formula.is_some() {
                break;
            }
        }
        finding
    }

    /// Looks for a shorter formula, and not for long if there is one with a sentence already.
    fn synthesise(&mut self, data: &Data, names: &[&str], goal: Goal) {
        let term = match self.formula.is_some() && self.words.is_some() {
            _ if self.size() <= SHORT => None,
            true => synthesis::find_quickly(data, goal),
            false => synthesis::find(data, goal),
        };
        let candidate = term.map(|it| Candidate::bare(it.display(names)));
        self.consider(Vec::from_iter(candidate), data, names, goal);
    }
}

impl Guess {
    pub fn is_found(&self) -> bool {
        self.values.is_found() || self.losing.is_found()
    }

    /// Fits on the start of the table, and confirms on all of it.
    pub fn search(data: &Data, names: &[&str], source: Source) -> Self {
        let mut guess = Self::default();
        if data.points.len() < MIN_VALUES {
            return guess;
        }
        let last_change = |goal| Some(data.last_change(goal)).filter(|at| *at < data.fitted());
        let is_few = |at: usize| data::largest(&data.points[at]) - data.from < FEW;
        // A table of wins and losses that ends in a long run is a bare list, whatever it is called.
        let is_list = data.targets.iter().dedup().take(1000).unique().count() <= 2
            && last_change(Goal::Values).is_some_and(|at| !is_few(at));
        let wants_values = source != Source::Outcomes && !is_list;
        if wants_values {
            guess.values = structured(data, names, Goal::Values);
        }
        guess.losing = structured(data, names, Goal::Losing);
        if data.arity == 1 && !guess.losing.is_found() {
            guess.recurrence = Recurrence::find(data);
            guess.losing.words = guess.recurrence.as_ref().map(Recurrence::words);
        }

        let losses_end = last_change(Goal::Losing);
        // Values that are all 0 or 1 say no more than the losses do.
        let is_binary = wants_values && data.targets.iter().all(|it| *it <= 1);
        let are_implied = is_binary && guess.losing.is_found();
        thread::scope(|scope| {
            if wants_values && !are_implied {
                scope.spawn(|| guess.values.synthesise(data, names, Goal::Values));
            }
            if losses_end.is_none() {
                guess.losing.synthesise(data, names, Goal::Losing);
            }
        });

        let is_plain = source != Source::Unknown && losses_end.is_some_and(is_few);
        if losses_end.is_some() && !is_plain && !guess.values.is_found() {
            guess.losing = Finding::default();
        }
        if !guess.losing.is_found() {
            guess.losing.words = openings(data, names);
        }
        if let Some(losing) = guess
            .losing
            .formula
            .as_ref()
            .filter(|_| is_binary && !guess.values.is_found())
        {
            let wins = Candidate::bare(format!("!({})", losing.text));
            guess.values.consider(vec![wins], data, names, Goal::Values);
        }
        guess.complete(data, names)
    }

    /// For heaps whose values are known to be `head`, and then to repeat it from `start` for ever.
    /// Only formulas built from that period are sure to follow it, so no others are sought.
    pub fn from_period(head: &[u64], start: usize, data: &Data, names: &[&str]) -> Self {
        let twice = &Data::of_heaps(0, [head, &head[start..]].concat());
        let [values, losing] = [Goal::Values, Goal::Losing].map(|goal| {
            let periodic =
                Periodic::known(&head.iter().map(|it| goal.reduce(*it)).collect_vec(), start);
            let search = |style| vec![periodic.candidate(names[0], goal, style)];
            let mut finding = Finding::plainest(twice, names, goal, search);
            finding
                .formula
                .take_if(|formula| !formula.holds(data, goal));
            finding
        });
        Self {
            values,
            losing,
            recurrence: None,
        }
        .complete(data, names)
    }

    /// For heaps whose value is known to be their remainder by `period`, which may be too long to tabulate.
    pub fn from_remainder(period: u64, data: &Data, names: &[&str]) -> Self {
        let n = names[0];
        let mut guess = Self::default();
        let values = Candidate {
            formula: Some(format!("{n} % {period}")),
            words: Some(format!(
                "The value is the remainder of {n} divided by {period}."
            )),
        };
        guess
            .values
            .consider(vec![values], data, names, Goal::Values);
        guess.losing.words = Some(format!(
            "The player to move loses when {n} is a multiple of {period}."
        ));
        guess.complete(data, names)
    }

    /// A formula for the values is one for the losses too, and some formulas have a sentence.
    fn complete(mut self, data: &Data, names: &[&str]) -> Self {
        if let Some(values) = &self.values.formula {
            let is_zero = match &values.term {
                Term::Binary(Binary::Xor | Binary::Subtract, sides, _) => {
                    Term::Binary(Binary::Equal, sides.clone(), 0)
                }
                term => Term::binary(Binary::Equal, term.clone(), Term::Number(0)),
            };
            let candidate = Candidate::bare(is_zero.display(names));
            self.losing
                .consider(vec![candidate], data, names, Goal::Losing);
            let phrase = phrases::of_values(&values.term, names);
            self.values.words = self.values.words.or(phrase);
        }
        self
    }
}

/// Games like Fibonacci Nim, on a heap and a limit, open with any take but the whole heap.
fn openings(data: &Data, names: &[&str]) -> Option<String> {
    let [heap, limit] = names else { return None };
    let rows = data.rows().filter(|(point, _)| point[1] + 1 == point[0]);
    let openings = Data::of_heaps(1, rows.map(|row| row.1).collect());
    let words = Recurrence::find(&openings)?.words();
    Some(format!(
        "A pattern was found only for the openings, where {limit} is {heap} - 1. {words}"
    ))
}

/// Searches the families that have a shape of their own.
fn structured(data: &Data, names: &[&str], goal: Goal) -> Finding {
    let mut finding = if let [n] = names {
        let periodic = Periodic::find(data.from, &data.cube(goal), data.fitted());
        let search =
            |style| Vec::from_iter(periodic.as_ref().map(|it| it.candidate(n, goal, style)));
        Finding::plainest(data, names, goal, search)
    } else {
        Finding::plainest(data, names, goal, |style| {
            grid::candidates(data, names, goal, style)
        })
    };
    if !finding.is_found() {
        finding.consider(beatty::candidates(data, names, goal), data, names, goal);
    }
    finding
}
