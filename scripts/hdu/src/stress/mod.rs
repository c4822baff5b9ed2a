//! Looks for an input that a program fails, and makes it small.

mod examiner;
mod guard;
mod helper;
pub mod keep;
mod log;
mod package;
mod reduce;
mod schedule;
pub mod seeded;
pub mod show;
pub mod sized;
mod stand_in;
mod trial;

pub use self::examiner::{Examiner, referee_failed, start};
pub use self::guard::Guard;
pub use self::helper::Helper;
pub use self::log::{Failure, Log, Turn};
pub use self::package::Package;
pub use self::schedule::InputSize;

pub const DEFAULT_SEED: u64 = 1;
