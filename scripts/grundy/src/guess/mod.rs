//! Looks for a short description of a table. It knows nothing of rules or of printing.
//!
//! `views` reduces the table to a few numbers, which for a list are its `folds`. In those, a
//! `seeker` tries the `patterns` and then `synthesis`, and keeps what has the least `cost`.
//! `trial` tests the result far past the table, and `words` says it.

pub mod build;
mod cost;
mod data;
mod folds;
mod partial;
mod patterns;
mod seeker;
mod synthesis;
pub mod trial;
mod views;
pub mod words;

use std::thread;

use itertools::Itertools;

use self::build::{not, with_number};
use self::cost::Cost;
pub use self::cost::of as cost;
pub use self::data::{Data, Goal, MAX_ARITY, Point, largest, point};
pub use self::partial::partial_patterns;
use self::patterns::Periodic;
pub use self::patterns::Recurrence;
use self::seeker::Seeker;
pub use self::synthesis::{LANES, terms};
use crate::expression::{Binary, Function, Term};

/// Fewer values leave too few to confirm anything.
pub const MIN_VALUES: usize = 16;
/// A table that never changes after so few positions is simple, and not a bare list.
const FEW: i64 = 4;
const PLAIN_VALUES: Cost = 26;

/// What a table's targets are.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A game's Grundy values.
    Values,
    /// A game's wins and losses.
    Outcomes,
    /// 1, 0 and -1 for its wins, draws and losses.
    Results,
    Scores,
    /// Numbers that may be anything, of which 0 may be a loss.
    Unknown,
}

/// Whether something outside the table speaks against a formula.
pub type Vetoes<'a> = &'a (dyn Fn(&Term, Goal) -> bool + Sync);

/// What is known of the values, or of the losing positions.
#[derive(Default)]
pub struct Finding {
    pub formula: Option<Term>,
    pub words: Option<String>,
}

#[derive(Default)]
pub struct Guess {
    pub values: Finding,
    pub losing: Finding,
    /// Of the losing heaps.
    pub recurrence: Option<Recurrence>,
}

impl Source {
    pub fn has_losses(self) -> bool {
        !matches!(self, Self::Results | Self::Scores)
    }
}

impl From<Term> for Finding {
    fn from(formula: Term) -> Self {
        Self {
            formula: Some(formula),
            words: None,
        }
    }
}

impl Finding {
    pub fn is_found(&self) -> bool {
        self.formula.is_some() || self.words.is_some()
    }

    fn cost(&self) -> Cost {
        self.formula.as_ref().map_or(Cost::MAX, cost::of)
    }
}

impl Guess {
    pub fn is_found(&self) -> bool {
        self.values.is_found() || self.losing.is_found()
    }

    /// All that it says, as formulas to test.
    pub fn claims(&self) -> Vec<(Term, Goal)> {
        let losing = self
            .losing
            .formula
            .clone()
            .into_iter()
            .chain(self.recurrence.as_ref().map(Recurrence::listing));
        let values = self.values.formula.clone().map(|it| (it, Goal::Values));
        values
            .into_iter()
            .chain(losing.map(|it| (it, Goal::Losing)))
            .collect()
    }

    pub fn withdraw(&mut self, goal: Goal) {
        match goal {
            Goal::Values => self.values = Finding::default(),
            Goal::Losing => (self.losing, self.recurrence) = Default::default(),
        }
    }

    /// Fits on the start of the table, and confirms on all of it.
    pub fn search(data: &Data, source: Source, vetoes: Vetoes) -> Self {
        if data.len() < MIN_VALUES {
            return Self::default();
        }
        let last_change =
            |goal| Some(data.last_change(goal)).filter(|&at| at < data.fitted && !data.has_cases());
        let is_few = |at: usize| largest(&data.points[at]) - largest(&data.points[0]) < FEW;
        // A table of wins and losses that ends in a long run is a bare list, whatever it is called.
        let is_list = data.targets.iter().dedup().take(1000).unique().count() <= 2
            && last_change(Goal::Values).is_some_and(|at| !is_few(at));
        let wants_values = source != Source::Outcomes && !is_list;
        let losses_end = last_change(Goal::Losing);
        // Values that are all 0 or 1 say no more than the losses do.
        let is_binary = source.has_losses() && data.targets.iter().all(|it| (0..=1).contains(it));

        let [mut values, mut losing] =
            [Goal::Values, Goal::Losing].map(|goal| Seeker::idle(data, goal, vetoes));
        // The losses are the answer, and on short lists some long formula fits the values too.
        if data.has_cases() && source == Source::Values {
            values.most = PLAIN_VALUES;
        }
        let mut recurrence = None;
        thread::scope(|scope| {
            scope.spawn(|| {
                if wants_values {
                    values.find_patterns();
                    if !is_binary {
                        values.synthesise();
                    }
                }
            });
            if source.has_losses() {
                losing.find_patterns();
                if data.arity() == 1 && !data.has_cases() && !losing.finding.is_found() {
                    let holds = |term: Term| {
                        !vetoes(&term, Goal::Losing) && data.holds(&term, Goal::Losing)
                    };
                    recurrence = Recurrence::find(data).filter(|it| holds(it.listing()));
                    losing.finding.words = recurrence.as_ref().map(Recurrence::words);
                }
                match losses_end {
                    None => losing.synthesise(),
                    // The next block of losses may lie past the table.
                    Some(last) if last > data.fitted / 50 => losing.find_recurrence(),
                    Some(_) => {}
                }
            }
        });

        let is_plain = source != Source::Unknown && losses_end.is_some_and(is_few);
        let recurs = losing
            .finding
            .formula
            .as_ref()
            .is_some_and(|it| it.calls(Function::Again));
        if losses_end.is_some() && !is_plain && !recurs && !values.finding.is_found() {
            losing.finding = Finding::default();
        }
        if let Some(formula) = losing
            .finding
            .formula
            .clone()
            .filter(|_| is_binary && wants_values)
        {
            values.consider_tidied(each_case(formula, &not));
        }
        if source == Source::Results {
            values.finding.formula = values.finding.formula.map(spelled_out);
        }
        if let Some(formula) = values
            .finding
            .formula
            .clone()
            .filter(|_| source.has_losses())
        {
            losing.consider_tidied(zeros(formula));
        }
        // Only the formula may be proved, so the words must be true of that.
        if let Some(formula) = &losing.finding.formula
            && recurrence
                .take_if(|it| {
                    it.heaps()
                        .iter()
                        .any(|&heap| formula.evaluate(&[heap]) == Ok(0))
                })
                .is_some()
        {
            losing.finding.words = None;
        }
        Self {
            values: values.finding,
            losing: losing.finding,
            recurrence,
        }
    }

    /// For heaps whose values are known to be `head`, and then to repeat it from `start` for ever.
    /// Only formulas built from that period are sure to follow it, so no others are sought.
    pub fn from_period(head: &[i128], start: usize, name: &str) -> Self {
        let twice = Data::of_heaps(name, 0, [head, &head[start..]].concat());
        let [values, losing] = [Goal::Values, Goal::Losing].map(|goal| {
            let periodic =
                Periodic::known(&head.iter().map(|it| goal.reduce(*it)).collect_vec(), start);
            let mut seeker = Seeker::idle(&twice, goal, &|_, _| false);
            seeker.consider(periodic.finding(name, goal));
            seeker.finding
        });
        Self {
            values,
            losing,
            recurrence: None,
        }
    }

    /// From a formula that is known to give the values.
    pub fn from_values(formula: Term) -> Self {
        Self {
            losing: zeros(formula.clone()).into(),
            values: formula.into(),
            recurrence: None,
        }
    }
}

/// Changes the result of a formula. A recurrence can be changed only in its other cases.
fn each_case(term: Term, change: &impl Fn(Term) -> Term) -> Term {
    match term {
        Term::Call(Function::Again, ..) => term,
        Term::Choose(parts) if parts.iter().any(|it| it.calls(Function::Again)) => {
            let [test, yes, no] = *parts;
            Term::choose(test, each_case(yes, change), each_case(no, change))
        }
        _ => change(term),
    }
}

/// With a 1 and a 0 for each case that is a test.
fn spelled_out(term: Term) -> Term {
    let [draw, win] = [0, 1].map(Term::Number);
    match term {
        Term::Choose(parts) => {
            let [test, yes, no] = *parts;
            Term::choose(test, spelled_out(yes), spelled_out(no))
        }
        Term::Binary(Binary::Unequal, ..) => Term::choose(not(term), draw, win),
        _ if build::is_test(&term) => Term::choose(term, win, draw),
        _ => term,
    }
}

fn zeros(values: Term) -> Term {
    each_case(values, &|term| match term {
        Term::Binary(Binary::Xor | Binary::Subtract, sides, _) => {
            Term::Binary(Binary::Equal, sides, 0)
        }
        _ if build::is_test(&term) => not(term),
        _ => with_number(Binary::Equal, term, 0),
    })
}
