//! The names that a piece of code mentions. Tokens are read rather than a syntax
//! tree, so that the arguments and bodies of macros count too.

use proc_macro2::{TokenStream, TokenTree};

use crate::text::{ends_with, plain, starts_with};

#[derive(Clone)]
pub enum Mention {
    /// `a::b::c`, or a lone name.
    Path(Vec<String>),
    /// `a::b!`.
    Macro(Vec<String>),
    /// `.name(..)`, `<T>::name` or `$type::name`: an item of some type.
    Member(String),
    /// `fn name`, which may override a trait's method.
    Definition(String),
}

pub fn mentions(stream: TokenStream) -> Vec<Mention> {
    let mut found = Vec::new();
    collect(stream, &mut found);
    found
}

fn collect(stream: TokenStream, found: &mut Vec<Mention>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut place = 0;
    while let Some(token) = tokens.get(place) {
        let before = &tokens[..place];
        place += 1;
        match token {
            TokenTree::Group(group) => collect(group.stream(), found),
            TokenTree::Literal(literal) if !ends_with(before, &["doc", "="]) => {
                found.extend(format_captures(&literal.to_string()));
            }
            TokenTree::Ident(name) if name == "use" && !starts_with(&tokens[place..], &["<"]) => {
                let length = tokens[place..]
                    .iter()
                    .take_while(|token| token.to_string() != ";")
                    .count();
                let tree = tokens[place..place + length]
                    .iter()
                    .filter(|token| token.to_string() != "$");
                if let Ok(tree) = syn::parse2(tree.cloned().collect()) {
                    let imports = crate::imports::flatten(&tree);
                    found.extend(
                        imports
                            .iter()
                            .map(|import| Mention::Path(import.target().to_vec())),
                    );
                    place += length;
                }
            }
            TokenTree::Ident(name) => {
                let mut path = vec![plain(name)];
                while let (true, Some(TokenTree::Ident(next))) = (
                    starts_with(&tokens[place..], &[":", ":"]) && !is_keyword(&path[0]),
                    tokens.get(place + 2),
                ) {
                    path.push(plain(next));
                    place += 3;
                }
                found.extend(classify(before, path, &tokens[place..]));
            }
            _ => {}
        }
    }
}

/// Those that may stand before a path such as `::std::mem::swap`.
fn is_keyword(word: &str) -> bool {
    [
        "as", "dyn", "for", "if", "impl", "in", "let", "match", "mut", "return", "while",
    ]
    .contains(&word)
}

fn classify(before: &[TokenTree], mut path: Vec<String>, after: &[TokenTree]) -> Option<Mention> {
    let has_arguments =
        matches!(after.first(), Some(TokenTree::Group(_))) || starts_with(after, &[":", ":"]);
    let is_variable = ends_with(before, &["$"]) && path[0] != "crate";
    if ends_with(before, &["."]) && !ends_with(before, &[".", "."]) {
        has_arguments.then(|| Mention::Member(path.remove(0)))
    } else if ends_with(before, &["fn"]) {
        path.pop().map(Mention::Definition)
    } else if ends_with(before, &[">", ":", ":"]) || is_variable && path.len() > 1 {
        path.pop().map(Mention::Member)
    } else if is_variable || ends_with(before, &["'"]) {
        None
    } else if starts_with(after, &["!"]) && !starts_with(after, &["!", "="]) {
        Some(Mention::Macro(path))
    } else {
        Some(Mention::Path(path))
    }
}

/// The `NAME` and `WIDTH` of `"{NAME:WIDTH$}"`.
fn format_captures(literal: &str) -> impl Iterator<Item = Mention> {
    let fields = literal
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    fields
        .flat_map(|field| field.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .map(|name| Mention::Path(vec![name.trim_start_matches(char::is_numeric).to_owned()]))
}
