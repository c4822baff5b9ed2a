//! Reading what a person typed, and pointing at their mistakes.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};

/// A place in one argument, with full-width forms already made ASCII.
pub struct Cursor {
    characters: Vec<char>,
    pub position: usize,
    what: &'static str,
    pub example: &'static str,
}

/// One character for one, so that columns still match what was typed.
pub fn to_ascii(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        '。' => '.',
        '、' => ',',
        '—' | '−' => '-',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
    .to_ascii_lowercase()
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
            position: 0,
            what,
            example,
        }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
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
        self.position += if found { symbol.len() } else { 0 };
        found
    }

    pub fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let rest = self.characters[self.position..].iter().copied();
        let run: String = rest.take_while(|&character| belongs(character)).collect();
        self.position += run.chars().count();
        run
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
        let (column, text, indent) = (position + 1, self.text(), " ".repeat(position));
        anyhow!(
            "bad {what} at column {column}: {cause}\n  {text}\n  {indent}^\nFor example: {example}"
        )
    }
}
