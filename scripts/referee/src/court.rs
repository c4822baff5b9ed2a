//! A referee with its types erased, so that all else is compiled once and not for each problem.

use std::io;

use crate::input::List;
use crate::{Answer, Audit, Draw, Framing, Input, Invalid, Method, Referee, Ruling};

/// An input with more cases than this is answered by the formula, where there is one.
const MOST_SEARCHED: usize = 2000;

/// The parts of a [`Referee`] that do not name its case type.
pub struct Court {
    pub framing: Framing,
    pub most_cases: usize,
    pub bench_cases: Option<usize>,
    pub filled_in: bool,
    pub generate: fn(&mut Draw) -> String,
    pub edges: fn() -> Vec<String>,
    pub whole_domain: fn() -> Vec<String>,
    pub heading: fn(usize) -> String,
    rules: Box<dyn Rules>,
}

/// The ruling on a case and the method that gave it, if either did.
type Ruled = Option<(Ruling, Method)>;

trait Rules {
    fn check(&self, input: &mut Input) -> Result<(), Invalid>;
    fn rule(&mut self, input: &mut Input, first: Method) -> Result<Ruled, Invalid>;
    fn tolerates(&self, cases: &[&str], expected: &str, actual: &str) -> Option<String>;
}

impl<R: Referee> Rules for R {
    fn check(&self, input: &mut Input) -> Result<(), Invalid> {
        R::read(input).map(drop)
    }

    fn rule(&mut self, input: &mut Input, first: Method) -> Result<Ruled, Invalid> {
        let case = R::read(input)?;
        let order = match first {
            Method::Formula => [Method::Formula, Method::Search],
            _ => [Method::Search, Method::Formula],
        };
        Ok(order.into_iter().find_map(|method| match method {
            Method::Formula => Some((self.formula(&case)?, method)),
            _ => Some((self.search(&case)?, method)),
        }))
    }

    fn tolerates(&self, cases: &[&str], expected: &str, actual: &str) -> Option<String> {
        let read = |case: &&str| R::read(&mut Input::new(case)).ok();
        R::tolerates(
            &cases.iter().map(read).collect::<Option<Vec<_>>>()?,
            expected,
            actual,
        )
    }
}

impl From<Invalid> for io::Error {
    fn from(invalid: Invalid) -> Self {
        Self::new(
            io::ErrorKind::InvalidInput,
            format!("invalid input: {invalid}"),
        )
    }
}

impl Court {
    pub fn new<R: Referee + 'static>() -> Self {
        Self {
            framing: R::FRAMING,
            most_cases: R::MOST_CASES,
            bench_cases: R::BENCH_CASES,
            filled_in: R::FILLED_IN,
            generate: R::generate,
            edges: R::edges,
            whole_domain: R::whole_domain,
            heading: R::heading,
            rules: Box::new(R::default()),
        }
    }

    /// The text of each case of a whole input.
    pub fn split<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, Invalid> {
        let text = text.trim_start_matches('\u{feff}');
        let mut input = Input::new(text);
        let count = match self.framing {
            Framing::Counted => input.number("the count of cases", 0..=u32::MAX.into())?,
            _ => 0,
        };
        let mut cases = Vec::new();
        while match self.framing {
            Framing::Counted => (cases.len() as u64) < count,
            Framing::EndedBy(end) => !input.skip(end),
            Framing::ToEndOfFile => !input.at_end(),
        } {
            let start = input.offset();
            self.rules.check(&mut input)?;
            input.require(input.offset() > start, "the referee read an empty case")?;
            cases.push(text[start..input.offset()].trim_ascii_start());
        }
        input.finish()?;
        Ok(cases)
    }

    /// A whole input, from `count` cases that each end in a line break.
    pub fn frame(&self, count: usize, mut lines: String) -> String {
        match self.framing {
            Framing::Counted => lines.insert_str(0, &format!("{count}\n")),
            Framing::EndedBy(end) => lines.extend([end, "\n"]),
            Framing::ToEndOfFile => {}
        }
        lines
    }

    /// The ruling on one case, by the method `first` if that has one.
    pub fn rule(&mut self, case: &str, first: Method) -> io::Result<(Ruling, Method)> {
        let mut input = Input::new(case);
        if let Framing::EndedBy(end) = self.framing {
            let closes = input.skip(end);
            input.require(!closes, "a case must differ from the closing line")?;
        }
        let ruled = self.rules.rule(&mut input, first)?;
        input.finish()?;
        ruled.ok_or_else(|| {
            let case = excerpt(case);
            io::Error::other(format!(
                "the referee has neither a search nor a formula for {case}"
            ))
        })
    }

    /// The lists of a valid case.
    pub fn lists(&self, case: &str) -> Result<Vec<List>, Invalid> {
        let mut input = Input::new(case);
        input.lists = Some(Vec::new());
        self.rules.check(&mut input)?;
        Ok(input.lists.unwrap_or_default())
    }

    /// The method to try first on an input of `count` cases.
    pub fn method_for(count: usize) -> Method {
        if count > MOST_SEARCHED {
            Method::Formula
        } else {
            Method::Search
        }
    }

    /// Adds the ruling on case `number`, counted from 1, to the answer so far.
    pub fn append(&self, answer: &mut Answer, number: usize, (ruling, method): &(Ruling, Method)) {
        answer.output.push_str(&(self.heading)(number));
        if !ruling.text.is_empty() {
            answer.output.extend([&ruling.text, "\n"]);
        }
        let alike = number == 1 || answer.method == *method;
        answer.method = if alike { *method } else { Method::Both };
    }

    pub fn answer(&mut self, cases: &[&str]) -> io::Result<Answer> {
        let mut answer = Answer::empty();
        for (index, case) in cases.iter().enumerate() {
            let ruled = self.rule(case, Self::method_for(cases.len()))?;
            self.append(&mut answer, index + 1, &ruled);
        }
        Ok(answer)
    }

    pub fn tolerates(&mut self, input: &str, actual: &str) -> io::Result<Option<String>> {
        let cases = self.split(input)?;
        let expected = self.answer(&cases)?.output;
        Ok(self
            .rules
            .tolerates(&cases, &expected, &actual.replace("\r\n", "\n")))
    }

    pub fn audit(&mut self, input: &str) -> io::Result<Audit> {
        let mut audit = Audit::default();
        for case in self.split(input)? {
            let (searched, first) = self.rule(case, Method::Search)?;
            let (computed, second) = self.rule(case, Method::Formula)?;
            if searched != computed {
                let [case, searched, computed] =
                    [case, &searched.text, &computed.text].map(excerpt);
                return Err(io::Error::other(format!(
                    "for {case} the referee's search gives {searched} and its formula {computed}"
                )));
            }
            audit.wins += u64::from(searched.wins);
            audit.losses += u64::from(searched.losses);
            audit.compared += u64::from(first != second);
        }
        Ok(audit)
    }
}

/// The start of a text, quoted for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
