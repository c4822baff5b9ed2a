//! Looks for an input that a program fails, and makes it small.

mod examiner;
mod helper;
pub mod keep;
mod log;
mod reduce;
mod schedule;
pub mod seeded;
pub mod show;
pub mod sized;
mod stand_in;
mod trial;

pub use self::examiner::{Examiner, referee_failed, start};
pub use self::helper::Helper;
pub use self::log::{Failure, Log};
pub use self::schedule::InputSize;

pub const DEFAULT_SEED: u64 = 1;
