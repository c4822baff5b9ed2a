//! Tables with a shape of their own, which no short expression needs to have.

mod beatty;
pub mod finite;
mod periodic;
mod recurrence;
mod tiles;

pub use self::periodic::Periodic;
pub use self::recurrence::Recurrence;
use super::Finding;
use super::data::{Data, Goal};

/// What may hold, still to be tested.
pub fn candidates(data: &Data, goal: Goal) -> Vec<Finding> {
    let repeating = match data.arity() {
        1 => Periodic::of(data, goal).map(|it| it.finding(&data.names[0], goal)),
        _ => tiles::formula(data, goal).map(Finding::from),
    };
    repeating
        .into_iter()
        .chain(beatty::candidates(data, goal))
        .collect()
}
