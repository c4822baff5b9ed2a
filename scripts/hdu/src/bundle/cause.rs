//! Says why a submission failed a run, and what to do about it.

use std::fmt;

use bstr::ByteSlice;

use crate::judge::{Judgement, Verdict};
use crate::run::Limit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Size,
    Answer,
    Panic,
    Time,
    Memory,
    Stack,
    /// A signal or an exit code that says no more.
    Crash,
}

impl Cause {
    pub fn of(judgement: &Judgement) -> Self {
        let stderr = match judgement.verdict {
            Verdict::LimitExceeded(Limit::CpuTime | Limit::WallTime) => return Self::Time,
            Verdict::LimitExceeded(Limit::Memory) => return Self::Memory,
            Verdict::RuntimeError(_) => &judgement.stderr,
            _ => return Self::Answer,
        };
        // What the C says as it aborts, and what Rust's own runtime does.
        let signs = [
            ("out of memory", Self::Memory),
            ("memory allocation of", Self::Memory),
            ("out of Rust stack", Self::Stack),
            ("has overflowed its stack", Self::Stack),
            ("panic", Self::Panic),
        ];
        let found = signs
            .into_iter()
            .find(|(sign, _)| stderr.contains_str(sign));
        found.map_or(Self::Crash, |(_, cause)| cause)
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Size => "Do without the largest parts, or shorten the source.",
            Self::Answer => {
                "See whether the native program is right, with `cargo hdu test` or `stress`."
            }
            Self::Panic => "Run the native program on that input to see where.",
            Self::Time => "Use a faster method, or correct `time-limit-ms` in the manifest.",
            Self::Memory => {
                "Use smaller types, give large vectors their size at once with `with_capacity`, \
                 or correct `memory-limit-kib` in the manifest."
            }
            Self::Stack => "Look for endless recursion, and keep large arrays in a `Vec`.",
            Self::Crash => "See whether the native program does the same on that input.",
        }
    }
}

/// What the file did.
impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Size => "the file is too large",
            Self::Answer => "the file's answer is wrong",
            Self::Panic => "the file panics",
            Self::Time => "the file is too slow",
            Self::Memory => "the file runs out of memory",
            Self::Stack => "the file runs out of stack",
            Self::Crash => "the file fails",
        })
    }
}
