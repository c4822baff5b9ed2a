//! A referee as a trait, for input that no [`Shape`](crate::Shape) describes.

use std::io;

use crate::draw::Draw;
use crate::input::{Input, Invalid};
use crate::rules::{Facts, Framing, Ruled, Rules};
use crate::ruling::{Method, Ruling};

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

    /// See [`Problem::modest_cases`](crate::Problem::modest_cases).
    const MODEST_CASES: Option<usize> = None;

    /// The cases in a benchmark's input, where a million cases or 10 MB is not what is wanted.
    const BENCH_CASES: Option<usize> = None;

    /// False in a draft, which then refuses every request.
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

/// The `main` of a [`Referee`]: answers requests on standard input until that is closed.
pub fn serve<R: Referee + 'static>() {
    let facts = Facts {
        framing: R::FRAMING,
        single: false,
        most_cases: R::MOST_CASES,
        modest_cases: R::MODEST_CASES,
        bench_cases: R::BENCH_CASES,
        filled_in: R::FILLED_IN,
        heading: R::heading,
        numbers_cases: false,
        losses_in_domain: None,
    };
    crate::serve::serve_rules(facts, Box::new(None::<R>));
}

/// The value is taken out while it works, so that a panic discards its half-written memo.
impl<R: Referee> Rules for Option<R> {
    fn check(&self, input: &mut Input) -> io::Result<()> {
        Ok(R::read(input).map(drop)?)
    }

    fn rule(&mut self, input: &mut Input, order: [Method; 2]) -> io::Result<Ruled> {
        let case = R::read(input)?;
        let mut referee = self.take().unwrap_or_default();
        let ruled = order.into_iter().find_map(|method| match method {
            Method::Formula => Some((referee.formula(&case)?, method)),
            _ => Some((referee.search(&case)?, method)),
        });
        *self = Some(referee);
        Ok(ruled)
    }

    fn generate(&mut self, draw: &mut Draw) -> io::Result<String> {
        Ok(R::generate(draw))
    }

    fn edges(&self) -> Vec<String> {
        R::edges()
    }

    fn each_case(&self, visit: &mut dyn FnMut(&str, bool)) {
        R::whole_domain().iter().for_each(|case| visit(case, true));
    }

    fn tolerates(&self, cases: &[&str], expected: &str, actual: &str) -> Option<String> {
        let read = |case: &&str| R::read(&mut Input::new(case)).ok();
        let cases: Vec<R::Case> = cases.iter().map(read).collect::<Option<_>>()?;
        R::tolerates(&cases, expected, actual)
    }
}
