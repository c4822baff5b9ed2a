//! One run of a solution, with what it was given and what it should have printed.

use std::fmt;

use hdu_referee::{Answer, Method};

use crate::judge::{Judgement, Verdict};
use crate::run::Limit;

pub struct Trial {
    pub input: Vec<u8>,
    /// `None` if there is no answer, and only a crash or a limit can fail the run.
    pub answer: Option<Expected>,
    pub judgement: Judgement,
    /// Where there is no answer: how many cases were compared in a run of their own, and how many not.
    pub cases: (u64, u64),
}

#[derive(Clone)]
pub struct Expected {
    pub output: Vec<u8>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Referee(Method),
    Brute,
    Package,
}

impl Trial {
    /// Whether the solution is at fault.
    pub fn fails(&self) -> bool {
        !self.judgement.verdict.is_accepted() && !self.was_starved()
    }

    /// Whether only the clock ran out, and on a busy machine.
    pub fn was_starved(&self) -> bool {
        let Judgement { verdict, usage, .. } = &self.judgement;
        matches!(verdict, Verdict::LimitExceeded(Limit::WallTime)) && usage.was_starved()
    }

    pub fn exceeds_a_limit(&self) -> bool {
        matches!(self.judgement.verdict, Verdict::LimitExceeded(_))
    }

    pub fn is_too_slow(&self) -> bool {
        self.fails() && self.judgement.verdict.code() == "TLE"
    }

    pub fn expected(&self) -> &[u8] {
        self.answer.as_ref().map_or(&[], |it| &it.output)
    }

    pub fn source(&self) -> Option<Source> {
        self.answer.as_ref().map(|it| it.source)
    }
}

impl From<Answer> for Expected {
    fn from(answer: Answer) -> Self {
        Self {
            output: answer.output.into(),
            source: Source::Referee(answer.method),
        }
    }
}

impl Source {
    pub fn method(self) -> Option<Method> {
        match self {
            Self::Referee(method) => Some(method),
            Self::Brute | Self::Package => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Referee(Method::Search) => "a search of the rules",
            Self::Referee(Method::Formula) => "the referee's formula",
            Self::Referee(Method::Both) => {
                "a search of the rules and, where too large, the referee's formula"
            }
            Self::Brute => "the brute force",
            Self::Package => "the problem's own package, since the search cannot go so far",
        })
    }
}
