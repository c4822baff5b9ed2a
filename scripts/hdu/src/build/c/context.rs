//! What stands round a token of C or C++, as far as the tokens alone can tell.

use bstr::ByteSlice;
use itertools::Itertools;

use crate::build::tokens::Token;

/// A token that is no space or comment, or else the end of a directive.
pub struct Word<'a> {
    pub text: &'a [u8],
    /// Its index among the words, and among all tokens.
    pub at: usize,
    pub token: usize,
    pub line: usize,
    pub is_in_directive: bool,
}

pub struct Code<'a> {
    pub words: Vec<Word<'a>>,
    /// Some `printf` or `scanf` may get its format by way of a macro, a variable or a function.
    passes_formats_on: bool,
}

fn takes_format(name: &[u8]) -> bool {
    name.contains_str("printf") || name.contains_str("scanf")
}

impl<'a> Code<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let (mut words, mut line, mut is_in_directive) = (Vec::new(), 1, false);
        for (token, &Token { kind, text }) in tokens.iter().enumerate() {
            let ends_directive = is_in_directive && text == b"\n";
            is_in_directive = (is_in_directive || text == b"#") && !ends_directive;
            if kind.is_code() || ends_directive {
                words.push(Word {
                    text,
                    at: words.len(),
                    token,
                    line,
                    is_in_directive,
                });
            }
            line += text.find_iter("\n").count();
        }
        let mut code = Self {
            words,
            passes_formats_on: false,
        };
        code.passes_formats_on = (0..code.words.len()).any(|at| {
            let is_literal = |step| code.ahead(at, step).starts_with(b"\"");
            match code.ahead(at, 0) {
                b"include" => is_literal(1),
                [b'"', ..] => false,
                b"printf" | b"scanf" => !is_literal(2),
                name => takes_format(name) && !(2..9).any(is_literal),
            }
        });
        code
    }

    pub fn ahead(&self, at: usize, step: usize) -> &'a [u8] {
        self.words.get(at + step).map_or(b"", |it| it.text)
    }

    pub fn back(&self, at: usize, step: usize) -> &'a [u8] {
        at.checked_sub(step).map_or(b"", |it| self.ahead(it, 0))
    }

    pub fn has(&self, run: &[&[u8]]) -> bool {
        let mut windows = self.words.windows(run.len());
        windows.any(|it| it.iter().map(|word| word.text).eq(run.iter().copied()))
    }

    /// The function that `at` is an argument of, and its tokens since `(` that no inner call holds.
    fn call_around(&self, at: usize) -> Option<(&'a [u8], Vec<&'a [u8]>)> {
        let (mut earlier, mut depth) = (Vec::new(), 0);
        for step in 1..=at {
            match self.back(at, step) {
                b";" | b"\n" => break,
                b"(" if depth == 0 => return Some((self.back(at, step + 1), earlier)),
                b"(" => depth -= 1,
                b")" => depth += 1,
                text if depth == 0 => earlier.insert(0, text),
                _ => {}
            }
        }
        None
    }

    pub fn is_format(&self, at: usize) -> bool {
        match self.call_around(at) {
            Some((name, earlier)) if takes_format(name) => {
                // `sscanf` may have a literal before its format.
                let mut since_literal = earlier.iter().skip_while(|it| !it.starts_with(b"\""));
                name.contains_str("sscanf") || !since_literal.any(|it| *it == b",")
            }
            Some((b"puts" | b"fputs", _)) => false,
            _ => self.passes_formats_on && self.back(at, 1) != b"<",
        }
    }

    /// For each argument after this format of a `scanf`, whether it starts with the name of a `size_t`.
    pub fn sizes_read(&self, at: usize) -> Vec<bool> {
        let is_declared = |name: &[u8], ty: &[u8]| {
            let declarations = self
                .words
                .split(|it| matches!(it.text, b";" | b"(" | b")" | b"{"));
            let mut names = declarations.flat_map(|words| {
                words
                    .iter()
                    .map(|it| it.text)
                    .skip_while(move |it| *it != ty)
                    .tuple_windows()
            });
            names.any(|(before, it)| it == name && (before == ty || before == b","))
        };
        let is_scanf = (self.call_around(at)).is_some_and(|(name, _)| name.contains_str("scanf"));
        let rest = (at..self.words.len()).take_while(|&it| is_scanf && self.ahead(it, 0) != b";");
        let names = rest.filter(|&it| self.ahead(it, 0) == b",");
        let names = names.map(|it| self.ahead(it, 1 + usize::from(self.ahead(it, 1) == b"&")));
        names
            .map(|it| is_declared(it, b"size_t") && !is_declared(it, b"long"))
            .collect()
    }

    /// As are the last digits of `1.5L` and `1e-5L`.
    pub fn is_in_float(&self, at: usize) -> bool {
        let mantissa = self.back(at, 2).to_ascii_lowercase();
        let is_number =
            mantissa.first().is_some_and(u8::is_ascii_digit) || self.back(at, 3) == b".";
        match self.back(at, 1) {
            b"." => true,
            b"+" | b"-" => {
                is_number && matches!(mantissa[..], [.., b'0'..=b'9', b'e' | b'p'] | [b'e'])
            }
            _ => false,
        }
    }
}
