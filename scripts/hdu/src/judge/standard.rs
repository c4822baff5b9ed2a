//! What a run is held to.

use std::sync::Arc;

use crate::judge::checker::Checker;
use crate::judge::compare::Comparison;
use crate::problem::judges::Judge;
use crate::run::Limits;

#[derive(Clone)]
pub struct Standard {
    pub judge: &'static Judge,
    pub limits: Limits,
    pub comparison: Comparison,
    /// Judges the output in place of `comparison`. Leave it out where there is no answer to give it.
    pub checker: Option<Arc<Checker>>,
}

impl Standard {
    /// What most of the judge's problems are held to.
    pub fn usual(judge: &'static Judge) -> Self {
        Self {
            judge,
            limits: judge.limits,
            comparison: judge.comparison,
            checker: None,
        }
    }

    pub fn with_limits(&self, limits: Limits) -> Self {
        Self {
            limits,
            ..self.clone()
        }
    }
}
