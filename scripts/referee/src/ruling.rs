//! The answer to one case.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The expected output of one case, and the outcomes behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub(crate) text: Cow<'static, str>,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

impl Ruling {
    /// A case that prints `text`, given without its last line break.
    pub fn new(opener_wins: bool, text: impl Into<Cow<'static, str>>) -> Self {
        Self::of_queries(&[opener_wins], text)
    }

    /// A case that prints one of two words.
    pub fn pick(opener_wins: bool, if_won: &'static str, if_lost: &'static str) -> Self {
        Self::new(opener_wins, if opener_wins { if_won } else { if_lost })
    }

    /// A case that asks about several positions. An empty `text` prints no line.
    pub fn of_queries(opener_wins: &[bool], text: impl Into<Cow<'static, str>>) -> Self {
        let wins = opener_wins.iter().filter(|&&won| won).count();
        Self {
            text: text.into(),
            wins: wins as u32,
            losses: (opener_wins.len() - wins) as u32,
        }
    }
}

/// What a problem prints for the outcomes that its rules find.
#[derive(Clone, Copy)]
pub struct Words {
    pub won: &'static str,
    pub lost: &'static str,
    pub between_queries: &'static str,
}

/// What a search or a formula may give.
///
/// | Type | Is printed as |
/// |---|---|
/// | `bool` | One of the problem's words: whether the opener wins |
/// | `Vec<bool>` | A word for each query of the case |
/// | `u64`, `u32`, `usize` | A count, such as that of the winning moves; 0 is a loss |
/// | `i64`, `i32` | A score, which is neither a win nor a loss |
/// | `&str`, `String` | Any text, which is neither |
/// | [`Ruling`] | Any text, with who wins |
pub trait Finding {
    #[doc(hidden)]
    fn ruling(self, words: Words) -> Ruling;
}

impl Finding for bool {
    fn ruling(self, words: Words) -> Ruling {
        Ruling::pick(self, words.won, words.lost)
    }
}

impl Finding for Vec<bool> {
    fn ruling(self, words: Words) -> Ruling {
        let word = |&won: &bool| if won { words.won } else { words.lost };
        Ruling::of_queries(&self, self.iter().map(word).join(words.between_queries))
    }
}

macro_rules! counts {
    ($($count:ty),*) => {$(
        impl Finding for $count {
            fn ruling(self, _: Words) -> Ruling {
                Ruling::new(self > 0, self.to_string())
            }
        }
    )*};
}
counts!(u64, u32, usize);

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Finding for $text {
            fn ruling(self, _: Words) -> Ruling {
                let text = self.to_string();
                Ruling::of_queries(&[], text.strip_suffix('\n').unwrap_or(&text).to_owned())
            }
        }
    )*};
}
texts!(i64, i32, &str, String);

impl Finding for Ruling {
    fn ruling(self, _: Words) -> Ruling {
        self
    }
}

/// What gave the expected answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// The search over the literal rules.
    Search,
    /// The referee's own formula.
    Formula,
    /// The search for some cases, the formula for the others.
    Both,
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Search => "search",
            Self::Formula => "formula",
            Self::Both => "search and formula",
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Finding, Problem, number};

    fn printed<F: Finding + 'static>(search: fn(&u64) -> F) -> String {
        let problem = Problem::single(number("n", 1..=9)).search(search);
        problem.into_court().answer(&["3"]).unwrap().output
    }

    #[test]
    fn a_search_may_give_any_text_count_or_score() {
        assert_eq!(printed(|_| "Draw"), "Draw\n");
        assert_eq!(printed(|n| format!("Yes\n{n}\n")), "Yes\n3\n");
        assert_eq!(printed(|&n| (0..n).count()), "3\n");
        assert_eq!(printed(|_| -1), "-1\n");
    }
}
