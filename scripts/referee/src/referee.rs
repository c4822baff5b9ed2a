//! What a referee says about its problem.

use std::borrow::Cow;

use crate::{Draw, Input, Invalid};

/// How an input tells where its cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The first line is the number of cases.
    Counted,
    /// This line, such as `0 0`, follows the last case.
    EndedBy(&'static str),
    /// The cases run to the end of the file.
    ToEndOfFile,
}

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

/// One problem, as its statement gives it. The value holds what is worth keeping between
/// cases, usually a [`Search`](crate::Search).
pub trait Referee: Default {
    /// One case, as [`read`](Self::read) returns it.
    type Case;

    /// How the input tells where its cases end.
    const FRAMING: Framing;

    /// The most cases in a generated input: the stated count, or fewer where a case is costly.
    /// An input with more is still answered.
    const MOST_CASES: usize = usize::MAX;

    /// The cases in a benchmark's input, where a million cases or 10 MB is not what is wanted.
    const BENCH_CASES: Option<usize> = None;

    /// False in the template, which then refuses every request.
    const FILLED_IN: bool = true;

    /// Reads one case and checks it against the stated bounds.
    fn read(input: &mut Input) -> Result<Self::Case, Invalid>;

    /// The text of one random case, without its last line break.
    ///
    /// A case that [`read`](Self::read) refuses, or whose outcome is not the wanted one, is
    /// drawn again, so only a rare outcome needs aiming at: see [`Draw::wants_loss`].
    fn generate(draw: &mut Draw) -> String;

    /// Cases that chance would miss, for every input of [`Size::Edge`](crate::Size::Edge).
    fn edges() -> Vec<String> {
        Vec::new()
    }

    /// Every case there is, if they are few enough to test them all.
    fn whole_domain() -> Vec<String> {
        Vec::new()
    }

    /// Answers by playing the literal rules, or gives `None` for a case that is too large.
    fn search(&mut self, case: &Self::Case) -> Option<Ruling>;

    /// Answers the cases that are too large to search.
    fn formula(&mut self, _case: &Self::Case) -> Option<Ruling> {
        None
    }

    /// What is printed before the answer to a case, such as `Case 1: `. Numbers start at 1.
    fn heading(_number: usize) -> String {
        String::new()
    }

    /// Why `actual` is as good as `expected`, where the statement leaves the output open.
    /// Both are whole outputs, with `\n` for a line break.
    fn tolerates(_cases: &[Self::Case], _expected: &str, _actual: &str) -> Option<String> {
        None
    }
}
