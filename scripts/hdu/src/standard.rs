//! What a run is held to.

use crate::compare::Comparison;
use crate::run::Limits;

#[derive(Clone)]
pub struct Standard {
    pub limits: Limits,
    pub comparison: Comparison,
}

impl Standard {
    pub fn new(limits: Limits, comparison: Comparison) -> Self {
        Self { limits, comparison }
    }

    pub fn with_limits(&self, limits: Limits) -> Self {
        Self {
            limits,
            ..self.clone()
        }
    }
}
