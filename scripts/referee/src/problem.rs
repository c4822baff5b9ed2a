//! A referee as a declaration: how cases are framed, their shape, the output and the rules.

use std::io;

use crate::court::Court;
use crate::draw::Draw;
use crate::input::Input;
use crate::rules::{Facts, Framing, Ruled, Rules};
use crate::ruling::{Finding, Method, Ruling, Words};
use crate::search::Search;
use crate::shape::{MOST_LISTED, Shape, text_of};

/// A corner of nested lists can be far larger than any edge input should be.
const LARGEST_CORNER: usize = 3_000_000;
/// How much text is offered at once, when a case is shrunk.
const SHRINK_BYTES: usize = 2_000_000;

type Answers<Case> = Box<dyn FnMut(&Case, Words) -> Ruling>;
type Test<Case> = Box<dyn Fn(&Case) -> bool>;
type Tolerates<Case> = fn(&[Case], &str, &str) -> Option<String>;

/// One problem, as its statement gives it.
///
/// ```no_run
/// use hdu_referee::{Problem, number};
///
/// Problem::counted(number("n", 1..=1000).small(20))
///     .words("Yes", "No")
///     .moves(|&stones| (1..=stones.min(2)).map(move |take| stones - take).collect())
///     .serve();
/// ```
#[must_use = "a referee ends by calling `serve`"]
pub struct Problem<S: Shape> {
    facts: Facts,
    game: Game<S>,
}

struct Game<S: Shape> {
    shape: S,
    words: Words,
    edges: Vec<S::Value>,
    search: Option<Answers<S::Value>>,
    formula: Option<Answers<S::Value>>,
    searched: Option<Test<S::Value>>,
    listed: Option<Test<S::Value>>,
    tolerates: Tolerates<S::Value>,
}

impl<S: Shape> Problem<S> {
    /// The first line is the number of cases.
    pub fn counted(case: S) -> Self {
        Self::framed(Framing::Counted, case)
    }

    /// This line, such as `0 0`, follows the last case.
    pub fn ended_by(line: &'static str, case: S) -> Self {
        Self::framed(Framing::EndedBy(line), case)
    }

    /// The cases run to the end of the file.
    pub fn to_end_of_file(case: S) -> Self {
        Self::framed(Framing::ToEndOfFile, case)
    }

    /// The input is one case.
    pub fn single(case: S) -> Self {
        let mut problem = Self::to_end_of_file(case).most_cases(1).bench_cases(1);
        problem.facts.single = true;
        problem
    }

    fn framed(framing: Framing, shape: S) -> Self {
        let facts = Facts {
            framing,
            single: false,
            most_cases: usize::MAX,
            modest_cases: None,
            bench_cases: None,
            filled_in: true,
            heading: |_| String::new(),
            numbers_cases: false,
            losses_in_domain: None,
        };
        let game = Game {
            shape,
            words: Words {
                won: "Yes",
                lost: "No",
                between_queries: "\n",
            },
            edges: Vec::new(),
            search: None,
            formula: None,
            searched: None,
            listed: None,
            tolerates: |_, _, _| None,
        };
        Self { facts, game }
    }

    /// Marks a draft, which refuses every request.
    pub fn not_filled_in(mut self) -> Self {
        self.facts.filled_in = false;
        self
    }

    /// The most cases in a generated input: the stated count, or fewer where a case is costly.
    /// An input with more is still answered.
    pub fn most_cases(mut self, count: usize) -> Self {
        self.facts.most_cases = count;
        self
    }

    /// How many cases a solution is timed on, where 100 would not suit a plain but correct one.
    /// The largest input is then taken as a guess, even with [`most_cases`](Self::most_cases).
    pub fn modest_cases(mut self, count: usize) -> Self {
        self.facts.modest_cases = Some(count);
        self
    }

    /// The cases in a benchmark's input, where a million cases or 10 MB is not what is wanted.
    pub fn bench_cases(mut self, count: usize) -> Self {
        self.facts.bench_cases = Some(count);
        self
    }

    /// What is printed when the opener wins, and when the opener loses, if not `Yes` and `No`.
    pub fn words(mut self, won: &'static str, lost: &'static str) -> Self {
        (self.game.words.won, self.game.words.lost) = (won, lost);
        self
    }

    /// What stands between the words for the queries of one case, if not a line break.
    pub fn between_queries(mut self, separator: &'static str) -> Self {
        self.game.words.between_queries = separator;
        self
    }

    /// What is printed before the answer to a case, such as `Case 1: `. Numbers start at 1.
    pub fn heading(mut self, heading: fn(usize) -> String) -> Self {
        self.facts.heading = heading;
        self
    }

    /// Cases that chance would miss and that are not at the bounds: exceptions and overflows.
    pub fn edges(mut self, cases: impl IntoIterator<Item = S::Value>) -> Self {
        self.game.edges.extend(cases);
        self
    }

    /// The rules, where a case is a position: all that one turn can leave. No move loses.
    pub fn moves(self, moves: impl Fn(&S::Value) -> Vec<S::Value> + 'static) -> Self {
        let mut search = Search::default();
        self.search(move |case| search.wins(case.clone(), &moves))
    }

    /// Like [`moves`](Self::moves), when the one who makes the last move loses.
    pub fn misere_moves(self, moves: impl Fn(&S::Value) -> Vec<S::Value> + 'static) -> Self {
        let mut search = Search::default();
        self.search(move |case| search.wins_misere(case.clone(), &moves))
    }

    /// The rules in any other form: answers a case by playing them, as with a [`Search`].
    pub fn search<F: Finding>(mut self, mut search: impl FnMut(&S::Value) -> F + 'static) -> Self {
        self.game.search = Some(Box::new(move |case, words| search(case).ruling(words)));
        self
    }

    /// Which cases the search can finish, if not just those within the shape's `small` bounds.
    pub fn searched_when(mut self, test: impl Fn(&S::Value) -> bool + 'static) -> Self {
        self.game.searched = Some(Box::new(test));
        self
    }

    /// Answers the cases that are too large to search. `verify` compares the two.
    pub fn formula<F: Finding>(
        mut self,
        mut formula: impl FnMut(&S::Value) -> F + 'static,
    ) -> Self {
        self.game.formula = Some(Box::new(move |case, words| formula(case).ruling(words)));
        self
    }

    /// Tests only this part of the whole domain.
    pub fn listed_when(mut self, test: impl Fn(&S::Value) -> bool + 'static) -> Self {
        self.game.listed = Some(Box::new(test));
        self
    }

    /// How many cases of the whole domain the opener loses, where that is known from elsewhere.
    pub fn losses_in_domain(mut self, count: u64) -> Self {
        self.facts.losses_in_domain = Some(count);
        self
    }

    /// Gives the reason why an output is as good as the expected one, where the statement leaves
    /// it open. `tolerates` gets the cases, the expected output and the actual one.
    pub fn tolerates(mut self, tolerates: Tolerates<S::Value>) -> Self {
        self.game.tolerates = tolerates;
        self
    }

    /// Answers requests on standard input until that is closed.
    pub fn serve(self) {
        crate::serve::run(self.into_court());
    }

    pub(crate) fn into_court(self) -> Court {
        Court::new(self.facts, Box::new(self.game))
    }
}

impl<S: Shape> Game<S> {
    fn text(&self, case: &S::Value) -> String {
        text_of(&self.shape, case)
    }

    fn read(&self, case: &str) -> Option<S::Value> {
        self.shape.read(&mut Input::new(case)).ok()
    }
}

impl<S: Shape> Rules for Game<S> {
    fn check(&self, input: &mut Input) -> io::Result<()> {
        Ok(self.shape.read(input).map(drop)?)
    }

    fn rule(&mut self, input: &mut Input, order: [Method; 2]) -> io::Result<Ruled> {
        let case = self.shape.read(input)?;
        Ok(order.into_iter().find_map(|method| {
            let searchable = || match &self.searched {
                Some(test) => test(&case),
                None => !input.large,
            };
            let answer = match method {
                Method::Formula => self.formula.as_mut()?,
                _ if searchable() => self.search.as_mut()?,
                _ => return None,
            };
            Some((answer(&case, self.words), method))
        }))
    }

    fn generate(&mut self, draw: &mut Draw) -> io::Result<String> {
        Ok(self.text(&self.shape.draw(draw)))
    }

    fn edges(&self) -> Vec<String> {
        self.edges.iter().map(|case| self.text(case)).collect()
    }

    fn corners(&self) -> Vec<String> {
        let texts = self
            .shape
            .corners()
            .into_iter()
            .map(|case| self.text(&case));
        texts.filter(|text| text.len() <= LARGEST_CORNER).collect()
    }

    fn each_case(&self, visit: &mut dyn FnMut(&str, bool)) {
        let is_listed = |case: &S::Value| self.listed.as_ref().is_none_or(|test| test(case));
        if self.shape.count() <= MOST_LISTED {
            self.shape
                .each(&mut |case| visit(&self.text(&case), is_listed(&case)));
        }
    }

    fn smaller(&self, case: &str) -> Vec<String> {
        let mut texts = Vec::new();
        if let Some(value) = self.read(case) {
            self.shape.shrink(&value, &mut |smaller| {
                texts.push(self.text(&smaller));
                texts.len() * case.len() > SHRINK_BYTES
            });
        }
        texts
    }

    fn tolerates(&self, cases: &[&str], expected: &str, actual: &str) -> Option<String> {
        let cases: Vec<S::Value> = cases
            .iter()
            .map(|case| self.read(case))
            .collect::<Option<_>>()?;
        (self.tolerates)(&cases, expected, actual)
    }
}
