//! The third step: runs a program under limits and measures it.
//!
//! Its three streams are files, so no pipe can fill up, whatever it reads or writes.

mod jvm;
pub mod launcher;
mod limits;
pub mod parallel;
mod program;
pub mod referee;
mod sanitizer;
pub mod scratch;
mod stack;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code, reason = "calls to the operating system")]
mod system;
mod watch;

use serde::{Deserialize, Serialize};

pub use self::limits::{Limit, Limits, Usage};
pub use self::program::Program;
pub use self::sanitizer::found_bad_access;

#[derive(Clone, Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// A non-zero exit code or a signal, in words, and the code.
    Failure(String, Option<i32>),
    Exceeded(Limit),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// Cut off at the output limit.
    pub stdout: Vec<u8>,
    /// Its end, if it is over the output limit.
    pub stderr: Vec<u8>,
    /// Whether it took anything from its stdin.
    pub has_read: bool,
    /// What else the user should know of the run. A warning has the same words each time.
    pub warnings: Vec<String>,
}
