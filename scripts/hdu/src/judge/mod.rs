//! The fourth step: judges a run's output. Nothing here prints.

pub mod checker;
pub mod compare;
pub mod diff;
mod judgement;
pub mod own_file;
mod standard;
mod verdict;

pub use self::judgement::*;
pub use self::standard::Standard;
pub use self::verdict::Verdict;
