//! What a judge says of one run.

use crate::compare;
use crate::diff::Diff;
use crate::run::{Ending, Limit, Run};

pub enum Verdict {
    Accepted,
    /// It differs only where the statement leaves the output open, for this reason.
    Tolerated(String),
    WrongAnswer(Diff),
    PresentationError(Diff),
    LimitExceeded(Limit),
    RuntimeError {
        status: String,
        stderr: Vec<u8>,
    },
}

impl Verdict {
    /// The output counts only if the program kept to its limits and exited with 0.
    pub fn of(run: &Run, expected: &[u8]) -> Self {
        match &run.ending {
            Ending::Success => match compare::outputs(expected, &run.stdout) {
                None => Self::Accepted,
                Some(diff) if diff.only_white_space => Self::PresentationError(diff),
                Some(diff) => Self::WrongAnswer(diff),
            },
            Ending::Exceeded(limit) => Self::LimitExceeded(*limit),
            Ending::Failure(status, _) => Self::RuntimeError {
                status: status.clone(),
                stderr: run.stderr.clone(),
            },
        }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted | Self::Tolerated(_))
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted | Self::Tolerated(_) => "AC",
            Self::WrongAnswer(_) => "WA",
            Self::PresentationError(_) => "PE",
            Self::LimitExceeded(Limit::CpuTime | Limit::WallTime) => "TLE",
            Self::LimitExceeded(Limit::Memory) => "MLE",
            Self::LimitExceeded(Limit::Output) => "OLE",
            Self::RuntimeError { .. } => "RE",
        }
    }
}
