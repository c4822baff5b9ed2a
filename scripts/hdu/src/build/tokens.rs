//! Splits C, C++ or Java source, in UTF-8 or GBK, just finely enough to adapt it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use bstr::ByteSlice;

use crate::judge::compare;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    /// A name, a keyword or a number.
    Word,
    /// A string or a character, with its quotes.
    Literal,
    RawString,
    /// What follows `#include`, with its quotes or angle brackets.
    Header,
    Symbol,
}

impl Kind {
    pub fn is_code(self) -> bool {
        !matches!(self, Self::Space | Self::Comment)
    }
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a [u8],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Utf8,
    Gbk,
}

impl Encoding {
    pub fn of(source: &[u8]) -> Self {
        str::from_utf8(source).map_or(Self::Gbk, |_| Self::Utf8)
    }

    pub fn decode(self, text: &[u8]) -> String {
        let encoding = match self {
            Self::Utf8 => encoding_rs::UTF_8,
            Self::Gbk => encoding_rs::GBK,
        };
        encoding.decode_without_bom_handling(text).0.into_owned()
    }

    /// How many bytes at the start of `text` must stay together.
    /// The second byte of a GBK character may be a backslash.
    pub fn step(self, text: &[u8]) -> usize {
        match (self, text) {
            (Self::Gbk, [0x81..=0xFE, 0x40..=0xFE, ..]) => 2,
            _ => 1,
        }
    }
}

/// The source without a byte-order mark, and with the line ends of any system as `\n`.
pub fn read(file: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let source = compare::decode(bytes).replace("\r\n", "\n");
    Ok(source.replace("\r", "\n"))
}

/// Every byte of `source` is in exactly one token.
pub fn split(mut source: &[u8], encoding: Encoding) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    while !source.is_empty() {
        let mut code = tokens
            .iter()
            .rev()
            .filter(|it| it.kind.is_code())
            .map(|it| it.text);
        let is_header = matches!(source[0], b'<' | b'"')
            && code.next() == Some(b"include")
            && code.next() == Some(b"#");
        let (kind, length) = match is_header {
            true => (
                Kind::Header,
                2 + source[1..].find_byteset(">\"\n").unwrap_or(source.len()),
            ),
            false => first(source, encoding),
        };
        let (text, rest) = source.split_at(length.min(source.len()));
        tokens.push(Token { kind, text });
        source = rest;
    }
    tokens
}

fn first(text: &[u8], encoding: Encoding) -> (Kind, usize) {
    if let Some(length) = raw_string(text) {
        return (Kind::RawString, length);
    }
    let is_word = |byte: &u8| match byte {
        0x80.. => encoding == Encoding::Utf8,
        _ => byte.is_ascii_alphanumeric() || b"_$".contains(byte),
    };
    match text {
        [b'/', b'/', ..] => (Kind::Comment, until(b'\n', text, encoding)),
        [b'/', b'*', rest @ ..] => (Kind::Comment, 4 + rest.find("*/").unwrap_or(rest.len())),
        [quote @ (b'"' | b'\''), ..] => {
            let end = until(*quote, text, encoding);
            (
                Kind::Literal,
                end + usize::from(text.get(end) == Some(quote)),
            )
        }
        [b'\\', b'\n', ..] => (Kind::Space, 2),
        [byte, ..] if byte.is_ascii_whitespace() => (Kind::Space, 1),
        [start, ..] if is_word(start) => {
            // A number may have digit separators, as in 1'000.
            let continues = |byte: &&u8| is_word(byte) || start.is_ascii_digit() && **byte == b'\'';
            (Kind::Word, text.iter().take_while(continues).count())
        }
        _ => (Kind::Symbol, encoding.step(text)),
    }
}

/// Where the first unescaped `end` or line end is, after the first byte.
fn until(end: u8, text: &[u8], encoding: Encoding) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != end && text[at] != b'\n' {
        at += match &text[at..] {
            [b'\\', rest @ ..] => 1 + encoding.step(rest),
            rest => encoding.step(rest),
        };
    }
    at
}

fn raw_string(text: &[u8]) -> Option<usize> {
    let rest = text.strip_prefix(b"R\"")?;
    let delimiter = &rest[..rest.iter().take(17).position(|&byte| byte == b'(')?];
    let closing = [b")", delimiter, b"\""].concat();
    Some(2 + rest.find(&closing)? + closing.len())
}
