//! Splits a whole input into its cases, and answers or audits them.

use std::io;

use crate::input::{Input, Invalid, List};
use crate::rules::{Facts, Framing, Ruled, Rules};
use crate::ruling::{Method, Ruling};
use crate::wire::{Answer, Audit};

/// An input with more cases than this is answered by the formula, where there is one.
const MOST_SEARCHED: usize = 2000;

pub struct Court {
    pub facts: Facts,
    pub rules: Box<dyn Rules>,
    /// The valid corners, once they have been asked for.
    pub corners: Option<Vec<String>>,
}

impl Court {
    pub fn new(facts: Facts, rules: Box<dyn Rules>) -> Self {
        Self {
            facts,
            rules,
            corners: None,
        }
    }

    /// The text of each case of a whole input.
    pub fn split<'a>(&self, text: &'a str) -> io::Result<Vec<&'a str>> {
        let text = text.trim_start_matches('\u{feff}');
        let mut input = Input::new(text);
        let count = match self.facts.framing {
            Framing::Counted => input.number("the count of cases", 0..=u32::MAX.into())?,
            _ => 0,
        };
        let mut cases = Vec::new();
        while match self.facts.framing {
            _ if self.facts.single => cases.is_empty(),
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
        match self.facts.framing {
            Framing::Counted => lines.insert_str(0, &format!("{count}\n")),
            Framing::EndedBy(end) => lines.extend([end, "\n"]),
            Framing::ToEndOfFile => {}
        }
        lines
    }

    /// A reader at the start of one case.
    fn open<'a>(&self, case: &'a str) -> Result<Input<'a>, Invalid> {
        let mut input = Input::new(case);
        if let Framing::EndedBy(end) = self.facts.framing {
            let closes = input.skip(end);
            input.require(!closes, "a case must differ from the closing line")?;
        }
        Ok(input)
    }

    pub fn is_valid(&self, case: &str) -> bool {
        self.open(case)
            .is_ok_and(|mut input| self.rules.check(&mut input).is_ok())
    }

    /// The ruling on one case, by the method `first` if that has one.
    pub fn rule(&mut self, case: &str, first: Method) -> io::Result<Ruled> {
        let order = match first {
            Method::Formula => [Method::Formula, Method::Search],
            _ => [Method::Search, Method::Formula],
        };
        let mut input = self.open(case)?;
        let ruled = self.rules.rule(&mut input, order)?;
        input.finish()?;
        Ok(ruled)
    }

    pub fn must_rule(&mut self, case: &str, first: Method) -> io::Result<(Ruling, Method)> {
        self.rule(case, first)?.ok_or_else(|| {
            let case = excerpt(case);
            io::Error::other(format!(
                "the referee has neither a search nor a formula for {case}"
            ))
        })
    }

    /// The lists of a valid case.
    pub fn lists(&self, case: &str) -> io::Result<Vec<List>> {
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
        answer.output.push_str(&(self.facts.heading)(number));
        if self.facts.numbers_cases {
            answer
                .output
                .extend([&ruling.text.replace("{case}", &number.to_string()), "\n"]);
        } else if !ruling.text.is_empty() {
            answer.output.extend([&ruling.text, "\n"]);
        }
        let alike = number == 1 || answer.method == *method;
        answer.method = if alike { *method } else { Method::Both };
    }

    pub fn answer(&mut self, cases: &[&str]) -> io::Result<Answer> {
        let mut answer = Answer::empty();
        for (index, case) in cases.iter().enumerate() {
            let ruled = self.must_rule(case, Self::method_for(cases.len()))?;
            self.append(&mut answer, index + 1, &ruled);
        }
        Ok(answer)
    }

    pub fn answerable(&mut self, input: &str) -> io::Result<String> {
        let (cases, mut kept) = (self.split(input)?, Vec::new());
        for &case in &cases {
            kept.extend(self.rule(case, Method::Formula)?.map(|_| case));
        }
        Ok(match kept.len() {
            count if count == cases.len() => input.to_owned(),
            0 => String::new(),
            count => self.frame(count, kept.join("\n") + "\n"),
        })
    }

    pub fn tolerates(&mut self, input: &str, actual: &str) -> io::Result<Option<String>> {
        let cases = self.split(input)?;
        let (expected, actual) = (self.answer(&cases)?.output, actual.replace("\r\n", "\n"));
        Ok(self.rules.tolerates(&cases, &expected, &actual))
    }

    pub fn audit(&mut self, cases: &[&str]) -> io::Result<Audit> {
        let mut audit = Audit::default();
        // Odd, so that it does not fall into step with the rows of a domain.
        let stride = cases.len().div_ceil(MOST_SEARCHED) | 1;
        for (index, case) in cases.iter().enumerate() {
            audit.cases += 1;
            let Some((ruling, method)) = self.rule(case, Method::Formula)? else {
                audit.unanswered += 1;
                continue;
            };
            audit.wins += u64::from(ruling.wins);
            audit.losses += u64::from(ruling.losses);
            if method == Method::Search {
                audit.searched += 1;
            } else if index % stride == 0
                && let (searched, Method::Search) = self.must_rule(case, Method::Search)?
            {
                if searched != ruling {
                    let [case, searched, computed] =
                        [case, &*searched.text, &ruling.text].map(excerpt);
                    return Err(io::Error::other(format!(
                        "for {case} the referee's search gives {searched} and its formula {computed}"
                    )));
                }
                audit.searched += 1;
                audit.compared += 1;
            }
        }
        Ok(audit)
    }

    /// The cases that the referee lists, each ended by `separator`; how many they are; and
    /// how many it leaves out.
    pub fn domain(&self, separator: &str) -> (String, usize, u64) {
        let (mut text, mut count, mut left_out) = (String::new(), 0, 0);
        self.rules.each_case(&mut |case, listed| match listed {
            _ if self.open(case).is_err() => {}
            true => {
                text.extend([case, separator]);
                count += 1;
            }
            false => left_out += 1,
        });
        (text, count, left_out)
    }

    pub fn audit_domain(&mut self) -> io::Result<Option<Audit>> {
        let (text, count, left_out) = self.domain("\0");
        let audit = self.audit(&text.split_terminator('\0').collect::<Vec<_>>())?;
        match self.facts.losses_in_domain {
            Some(known) if known != audit.losses => Err(io::Error::other(format!(
                "the referee finds {} losses in its whole domain, and says that there are {known}",
                audit.losses
            ))),
            _ => Ok((count > 0).then_some(Audit { left_out, ..audit })),
        }
    }
}

/// The start of a text, quoted for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
