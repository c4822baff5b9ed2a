//! Builds expressions, smallest first, until one explains the data.

use super::data::{Data, Goal};
use crate::expression::Term;

/// The shortest expression found that holds at every point.
pub fn find(_data: &Data, _goal: Goal) -> Option<Term> {
    None
}
