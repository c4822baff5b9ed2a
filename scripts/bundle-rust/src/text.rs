//! Editing source text without touching the inside of a literal.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

/// Replacements in one text. One that lies inside another is ignored.
pub struct Edits<'a> {
    text: &'a str,
    replacements: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            replacements: Vec::new(),
        }
    }

    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.replacements.push((range, new.into()));
    }

    /// Removes an attribute, and its line if it has one to itself.
    pub fn remove(&mut self, range: Range<usize>) {
        let spaces = self.text[range.end..]
            .bytes()
            .take_while(|&byte| byte == b' ')
            .count();
        let range = self
            .whole_lines(&range)
            .unwrap_or(range.start..range.end + spaces);
        self.replace(range, "");
    }

    /// Removes an item, a field or the like, with its separator and the comments above it.
    pub fn remove_with_comments(&mut self, mut range: Range<usize>) {
        range.end += usize::from(self.text[range.end..].starts_with([',', ';']));
        let Some(mut lines) = self.whole_lines(&range) else {
            return self.replace(range, "");
        };
        for line in self.text[..lines.start].split_inclusive('\n').rev() {
            let content = line.trim();
            // A line that ends a string or a block comment only looks like a comment.
            let ends_something =
                content.ends_with("*/") || content.ends_with("\";") || content.ends_with("#;");
            if !content.starts_with("//") || content.starts_with("//!") || ends_something {
                break;
            }
            lines.start -= line.len();
        }
        self.replace(lines, "");
    }

    fn whole_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let before = self.text[..range.start].rsplit('\n').next()?;
        let after = self.text[range.end..]
            .split_inclusive('\n')
            .next()
            .unwrap_or("");
        let alone =
            before.trim().is_empty() && (after.trim().is_empty() || after.trim().starts_with("//"));
        alone.then(|| range.start - before.len()..range.end + after.len())
    }

    pub fn apply(mut self) -> String {
        self.replacements
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (range, new) in &self.replacements {
            if range.start >= done {
                result += &self.text[done..range.start];
                result += new;
            }
            done = done.max(range.end);
        }
        result + &self.text[done..]
    }
}

pub fn range(node: &(impl ToTokens + ?Sized)) -> Range<usize> {
    let mut tokens = node.to_token_stream().into_iter();
    let first = tokens.next().map_or(0..0, |it| it.span().byte_range());
    first.start
        ..tokens
            .last()
            .map_or(first.end, |it| it.span().byte_range().end)
}

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

pub fn tokens(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error| anyhow!("{error}"))
}

/// Calls `visit` with every token, at any depth, as its siblings and its place among them.
pub fn walk(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree], usize)) {
    let siblings: Vec<TokenTree> = stream.into_iter().collect();
    for (place, token) in siblings.iter().enumerate() {
        visit(&siblings, place);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// A name without the `r#` that it may be written with.
pub fn plain(name: &impl ToString) -> String {
    let name = name.to_string();
    name.strip_prefix("r#").map(str::to_owned).unwrap_or(name)
}

/// Every name and keyword, at any depth.
pub fn words(stream: TokenStream) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    walk(stream, &mut |siblings, place| {
        if let TokenTree::Ident(word) = &siblings[place] {
            words.insert(plain(word));
        }
    });
    words
}

/// The words that come straight after `before` and straight before `after`.
pub fn words_between(before: &[&str], stream: TokenStream, after: &[&str]) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    walk(stream, &mut |siblings, place| {
        if let TokenTree::Ident(word) = &siblings[place]
            && ends_with(&siblings[..place], before)
            && starts_with(&siblings[place + 1..], after)
        {
            words.insert(plain(word));
        }
    });
    words
}

/// Where the statements of a function's body start, after any inner attributes.
pub fn body_start(attributes: &[syn::Attribute], body: &syn::Block) -> usize {
    let mut attributes = attributes.iter();
    let inner = attributes.rfind(|it| matches!(it.style, syn::AttrStyle::Inner(_)));
    (inner.map_or(body.brace_token.span.open().byte_range(), range)).end
}

/// Whether `tokens` begin with these words and single punctuation marks.
pub fn starts_with(tokens: &[TokenTree], words: &[&str]) -> bool {
    tokens.len() >= words.len()
        && tokens.iter().zip(words).all(|(token, word)| match token {
            TokenTree::Ident(ident) => ident == word,
            TokenTree::Punct(punct) => word.chars().eq([punct.as_char()]),
            _ => false,
        })
}

pub fn ends_with(tokens: &[TokenTree], words: &[&str]) -> bool {
    starts_with(&tokens[tokens.len().saturating_sub(words.len())..], words)
}

/// The lines with their ends. A literal that spans several counts as part of its first.
fn lines(text: &str) -> Result<Vec<&str>> {
    let mut literals = Vec::new();
    walk(tokens(text)?, &mut |siblings, place| {
        if let TokenTree::Literal(literal) = &siblings[place] {
            literals.push(literal.span().byte_range());
        }
    });
    literals.retain(|literal| text[literal.clone()].contains('\n'));
    let (mut lines, mut start) = (Vec::new(), 0);
    for (end, _) in text.match_indices('\n') {
        if !literals.iter().any(|literal| literal.contains(&end)) {
            lines.push(&text[start..=end]);
            start = end + 1;
        }
    }
    lines.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    Ok(lines)
}

pub fn indent(text: &str, spaces: usize) -> Result<String> {
    let margin = " ".repeat(spaces);
    Ok(lines(text)?
        .iter()
        .flat_map(|line| [&*margin, line])
        .collect())
}

/// In nested modules, spaces would be a quarter of the file, and take S-Nim past 16,000 bytes.
pub fn with_tabs(text: &str) -> Result<String> {
    let convert = |line: &&str| {
        let rest = line.trim_start_matches("    ");
        "\t".repeat((line.len() - rest.len()) / 4) + rest
    };
    Ok(lines(text)?.iter().map(convert).collect())
}

/// Closes the gaps that removals leave.
pub fn tidy(text: &str) -> Result<String> {
    let (mut result, mut gap) = (String::new(), false);
    for line in lines(text)? {
        if line.trim().is_empty() {
            gap = true;
            continue;
        }
        let at_edge = result.is_empty() || result.ends_with("{\n") || line.trim().starts_with('}');
        if gap && !at_edge {
            result.push('\n');
        }
        gap = false;
        result += line.trim_end();
        result.push('\n');
    }
    Ok(result)
}

pub fn has(attributes: &[syn::Attribute], name: &str) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident(name))
}

/// A library as a module. What pruning leaves may have fields or variants to spare.
pub fn module(name: &str, body: &str) -> Result<String> {
    Ok(format!(
        "\n#[allow(unused)]\nmod {name} {{\n{}\n}}\n",
        indent(body, 4)?
    ))
}
