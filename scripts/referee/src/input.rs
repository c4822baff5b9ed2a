//! Reads a case within its bounds, and notes where its lists are so that they can be shortened.

use std::iter::successors;
use std::ops::{Range, RangeInclusive};
use std::{fmt, io};

/// Why a text is not valid input, and on which line.
#[derive(Debug)]
pub struct Invalid(String);

impl fmt::Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Invalid {}

impl From<Invalid> for io::Error {
    fn from(invalid: Invalid) -> Self {
        let message = format!("invalid input: {invalid}");
        Self::new(io::ErrorKind::InvalidInput, message)
    }
}

/// Where a list stands in the text.
pub(crate) struct List {
    /// The number that goes down when items are removed.
    pub count: Option<Range<usize>>,
    pub items: Vec<Range<usize>>,
}

/// The tokens of an input. Each `name` is the statement's, for error messages.
pub struct Input<'a> {
    text: &'a str,
    last: Range<usize>,
    /// Present only while a single case is being shrunk.
    pub(crate) lists: Option<Vec<List>>,
    /// Whether a shape has read more than a small input would hold.
    pub(crate) large: bool,
}

impl<'a> Input<'a> {
    #[doc(hidden)]
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            last: 0..0,
            lists: None,
            large: false,
        }
    }

    /// A number within `bounds`.
    pub fn number(&mut self, name: &str, bounds: RangeInclusive<u64>) -> Result<u64, Invalid> {
        self.within(name, bounds)
    }

    /// A number of any type within `bounds`.
    pub fn within<T>(&mut self, name: &str, bounds: RangeInclusive<T>) -> Result<T, Invalid>
    where
        T: std::str::FromStr + PartialOrd + fmt::Display,
    {
        let token = self.word(name)?;
        match token.parse() {
            Ok(value) if bounds.contains(&value) => Ok(value),
            _ => Err(self.invalid(&format!(
                "{name} must be a number from {} to {}, not {token:?}",
                bounds.start(),
                bounds.end()
            ))),
        }
    }

    /// A token as it stands.
    pub fn word(&mut self, name: &str) -> Result<&'a str, Invalid> {
        let next = token_after(self.text, self.last.end);
        if next.is_empty() {
            return Err(self.invalid(&format!("the input ends before {name}")));
        }
        self.last = next.clone();
        Ok(&self.text[next])
    }

    /// A length within `lengths`, then that many items.
    pub fn list<T>(
        &mut self,
        name: &str,
        lengths: RangeInclusive<u64>,
        item: impl FnMut(&mut Self) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        let length = self.number(name, lengths)?;
        self.items(Some(self.last.clone()), Some(length), item)
    }

    /// Items whose number follows from an earlier number of the case, as a tree's edges do.
    pub fn repeat<T>(
        &mut self,
        times: u64,
        item: impl FnMut(&mut Self) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        self.items(Some(self.count_of(times)), Some(times), item)
    }

    /// What to lower when such items are removed: an equal number before them, or else the first.
    pub(crate) fn count_of(&self, times: u64) -> Range<usize> {
        let shrinking = self.lists.is_some();
        let before = if shrinking {
            &self.text[..self.last.end]
        } else {
            ""
        };
        let equal = tokens(before).find(|token| before[token.clone()].parse() == Ok(times));
        equal.unwrap_or_else(|| token_after(before, 0))
    }

    pub(crate) fn last_token(&self) -> Range<usize> {
        self.last.clone()
    }

    /// Items up to a closing `0`.
    pub fn until_zero<T>(
        &mut self,
        item: impl FnMut(&mut Self) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        self.items(None, None, item)
    }

    /// Refuses the case unless a rule holds that bounds cannot express.
    pub fn require(&self, holds: bool, rule: &str) -> Result<(), Invalid> {
        if holds {
            Ok(())
        } else {
            Err(self.invalid(rule))
        }
    }

    pub(crate) fn items<T>(
        &mut self,
        count: Option<Range<usize>>,
        length: Option<u64>,
        mut item: impl FnMut(&mut Self) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        let (mut values, mut items) = (Vec::new(), Vec::new());
        while length.map_or_else(|| !self.skip("0"), |length| (values.len() as u64) < length) {
            let before = self.last.end;
            values.push(item(self)?);
            if self.lists.is_some() {
                items.push(token_after(self.text, before).start..self.last.end);
            }
        }
        if let Some(lists) = &mut self.lists {
            lists.push(List { count, items });
        }
        Ok(values)
    }

    /// Passes over `tokens` if they come next.
    pub(crate) fn skip(&mut self, tokens: &str) -> bool {
        let mut last = self.last.clone();
        for token in tokens.split_ascii_whitespace() {
            last = token_after(self.text, last.end);
            if &self.text[last.clone()] != token {
                return false;
            }
        }
        self.last = last;
        true
    }

    pub(crate) fn at_end(&self) -> bool {
        token_after(self.text, self.last.end).is_empty()
    }

    #[doc(hidden)]
    pub fn finish(&mut self) -> Result<(), Invalid> {
        if self.at_end() {
            return Ok(());
        }
        let token = self.word("")?;
        Err(self.invalid(&format!("{token:?} follows the last case")))
    }

    /// The offset just past the last token read.
    pub(crate) fn offset(&self) -> usize {
        self.last.end
    }

    /// The error that the last token read shows.
    pub fn invalid(&self, cause: &str) -> Invalid {
        let line = 1 + self.text[..self.last.start].matches('\n').count();
        Invalid(format!("line {line}: {cause}"))
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let next = |last: &Range<usize>| Some(token_after(text, last.end));
    successors(Some(token_after(text, 0)), next).take_while(|token| !token.is_empty())
}

/// The place of the first token from `offset` on, which is empty at the end of the text.
fn token_after(text: &str, offset: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    let mut start = offset;
    while start < bytes.len() && bytes[start] <= b' ' {
        start += 1;
    }
    let mut end = start;
    while end < bytes.len() && bytes[end] > b' ' {
        end += 1;
    }
    start..end
}
