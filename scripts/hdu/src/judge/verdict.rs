//! What a judge says of one run.

use crate::judge::compare::Comparison;
use crate::judge::diff::{Diff, Kind};
use crate::run::{Ending, Limit, Run};

pub enum Verdict {
    Accepted,
    /// It differs only where the statement leaves the output open, for this reason.
    Tolerated(String),
    WrongAnswer(Diff),
    PresentationError(Diff),
    /// A checker's word on the output: AC, WA or PE.
    Checked {
        code: &'static str,
        message: Vec<String>,
    },
    LimitExceeded(Limit),
    /// With the exit code or the signal, in words.
    RuntimeError(String),
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8]) -> Self {
        Self::comparing(run, expected, Comparison::Exact)
    }

    /// The output counts only if the program kept to its limits and exited with 0.
    pub fn comparing(run: &Run, expected: &[u8], comparison: Comparison) -> Self {
        match &run.ending {
            Ending::Success => match comparison.difference(expected, &run.stdout) {
                None => Self::Accepted,
                Some(diff) if diff.kind == Kind::Text => Self::WrongAnswer(diff),
                Some(diff) => Self::PresentationError(diff),
            },
            Ending::Exceeded(limit) => Self::LimitExceeded(*limit),
            Ending::Failure(status, _) => Self::RuntimeError(status.clone()),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.code() == "AC"
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted | Self::Tolerated(_) => "AC",
            Self::WrongAnswer(_) => "WA",
            Self::PresentationError(_) => "PE",
            Self::Checked { code, .. } => code,
            Self::LimitExceeded(Limit::CpuTime | Limit::WallTime) => "TLE",
            Self::LimitExceeded(Limit::Memory) => "MLE",
            Self::LimitExceeded(Limit::Output) => "OLE",
            Self::RuntimeError(_) => "RE",
        }
    }
}
