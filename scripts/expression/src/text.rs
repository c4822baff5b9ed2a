//! Reading what a person typed, and pointing at their mistakes.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// A place in one argument, with full-width forms already made ASCII.
#[derive(Clone)]
pub struct Cursor {
    characters: Vec<char>,
    typed: Vec<char>,
    /// Where the text came from, if not from the command line.
    pub file: Option<String>,
    pub position: usize,
    what: &'static str,
    pub example: &'static str,
}

/// One character for one, so that columns still match what was typed.
pub fn to_ascii(character: char) -> char {
    to_half_width(character).to_ascii_lowercase()
}

fn to_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        '。' => '.',
        '、' => ',',
        '《' => '<',
        '》' => '>',
        '—' | '−' => '-',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

fn half_width(characters: &[char]) -> String {
    characters.iter().copied().map(to_half_width).collect()
}

/// A whole argument that is one number.
pub fn number(text: &str) -> Result<u64> {
    let mut cursor = Cursor::new(text, "number", "1000");
    let number = cursor.number()?;
    cursor.finish("only digits")?;
    Ok(number)
}

impl Cursor {
    pub fn new(text: &str, what: &'static str, example: &'static str) -> Self {
        Self {
            characters: text.chars().map(to_ascii).collect(),
            typed: text.chars().collect(),
            file: None,
            position: 0,
            what,
            example,
        }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// The text with its own capitals and spaces, and its lines joined.
    pub fn one_line(&self) -> String {
        let lines = self.typed.split(|&it| it == '\n').map(half_width);
        let lines = lines.map(|line| line.trim().to_owned());
        itertools::join(lines.filter(|line| !line.is_empty()), " ")
    }

    /// Skips spaces, and gives the position after them.
    pub fn next_place(&mut self) -> usize {
        self.take_run(|character| character == ' ');
        self.position
    }

    /// The next character that is not a space.
    pub fn peek(&mut self) -> Option<char> {
        let place = self.next_place();
        self.characters.get(place).copied()
    }

    pub fn take(&mut self, symbol: &str) -> bool {
        self.peek();
        let found =
            self.characters[self.position..].starts_with(&symbol.chars().collect::<Vec<char>>());
        self.position += if found { symbol.chars().count() } else { 0 };
        found
    }

    pub fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let rest = self.characters[self.position..].iter().copied();
        let run: String = rest.take_while(|&character| belongs(character)).collect();
        self.position += run.chars().count();
        run
    }

    /// The letters, digits and underscores that come next, with their own capitals.
    pub fn name(&mut self) -> String {
        let start = self.next_place();
        self.take_run(|it| it.is_alphanumeric() || it == '_');
        half_width(&self.typed[start..self.position])
    }

    /// What stands between the quotes that come next, if any do, as it was typed.
    pub fn quoted(&mut self) -> Result<Option<String>> {
        let Some(quote @ ('\'' | '"')) = self.peek() else {
            return Ok(None);
        };
        self.position += 1;
        let start = self.position;
        self.take_run(|it| it != quote);
        let text = String::from_iter(&self.typed[start..self.position]);
        self.expect(&quote.to_string()).map(|()| Some(text))
    }

    pub fn take_name(&mut self, name: &str) -> bool {
        let start = self.next_place();
        let found = self.name().eq_ignore_ascii_case(name);
        if !found {
            self.position = start;
        }
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.take(symbol) {
            Ok(())
        } else {
            Err(self.mistake(self.position, format_args!("expected `{symbol}`")))
        }
    }

    pub fn number(&mut self) -> Result<u64> {
        let start = self.next_place();
        let digits = self.take_run(|character| character.is_ascii_digit());
        let cause = || format!("expected a whole number from 0 to {}", u64::MAX);
        digits.parse().map_err(|_| self.mistake(start, cause()))
    }

    pub fn finish(&mut self, expected: &str) -> Result<()> {
        self.peek().map_or(Ok(()), |found| {
            let cause = format!("found `{found}`, expected {expected}");
            Err(self.mistake(self.position, cause))
        })
    }

    pub fn mistake(&self, position: usize, cause: impl Display) -> Error {
        let Self { what, example, .. } = self;
        // What is missing at the end belongs to the last line that has any text.
        let end_of_text = self.characters.iter().rposition(|&it| it != ' ');
        let position = match end_of_text {
            Some(last) if self.typed[last..].contains(&'\n') => position.min(last + 1),
            _ => position,
        };
        let breaks = || self.typed[..position].iter().positions(|&it| it == '\n');
        let start = breaks().next_back().map_or(0, |at| at + 1);
        let length = self.typed[start..]
            .iter()
            .take_while(|&&it| it != '\n' && it != '\r');
        let text = String::from_iter(&self.characters[start..start + length.count()]);
        let (line, column) = (breaks().count() + 1, position - start + 1);
        let place = match &self.file {
            Some(file) => format!("in {file} at line {line}, column {column}"),
            None if self.typed.contains(&'\n') => format!("at line {line}, column {column}"),
            None => format!("at column {column}"),
        };
        let indent = " ".repeat(String::from_iter(&self.characters[start..position]).width());
        anyhow!("bad {what} {place}: {cause}\n  {text}\n  {indent}^\nFor example: {example}")
    }
}
