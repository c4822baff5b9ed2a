//! What a search offers, and the test that it must pass before it is printed.

use super::data::{Data, Goal};
use crate::expression::{Expression, Term};

pub struct Candidate {
    /// Text that may yet be too long to parse, or wrong.
    pub formula: Option<String>,
    pub words: Option<String>,
}

impl Candidate {
    pub fn bare(formula: String) -> Self {
        Self {
            formula: Some(formula),
            words: None,
        }
    }
}

/// Text that `check` accepts, with the tree that it reads from it.
#[derive(Clone)]
pub struct Formula {
    pub text: String,
    pub term: Term,
}

impl Formula {
    /// Tidies the text, and reads it again, so that what is tested is what is printed.
    pub fn read(text: &str, names: &[&str]) -> Option<Self> {
        let parse = |text: &str| {
            Expression::parse(text, names, "")
                .ok()
                .map(Expression::into_term)
        };
        let text = parse(text)?.display(names);
        Some(Self {
            term: parse(&text)?,
            text,
        })
    }

    pub fn is_right(&self, goal: Goal, point: &[u64], target: u64) -> bool {
        let result = self.term.evaluate(point);
        result.is_ok_and(|result| goal.is_met(result, target))
    }

    pub fn holds(&self, data: &Data, goal: Goal) -> bool {
        data.rows()
            .all(|(point, target)| self.is_right(goal, point, target))
    }
}
