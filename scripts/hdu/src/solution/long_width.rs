//! Gives `long` the judge's width, where this system's differs.
//!
//! Only the user's own text changes, so system headers keep their types: the word `long`, the
//! suffix `L`, the format `%ld`, and the library's names for its bounds and functions.

use std::ffi::c_long;

use bstr::ByteSlice;
use itertools::Itertools;

use super::tokens::{self, Encoding, Token};

/// The library's name for `long`, for `int` and for `long long`.
const NAMES: [[&str; 3]; 13] = [
    ["LONG_MAX", "INT_MAX", "LLONG_MAX"],
    ["LONG_MIN", "INT_MIN", "LLONG_MIN"],
    ["ULONG_MAX", "UINT_MAX", "ULLONG_MAX"],
    ["labs", "abs", "llabs"],
    ["atol", "atoi", "atoll"],
    ["stol", "stoi", "stoll"],
    ["strtol", "strtol", "strtoll"],
    ["strtoul", "strtoul", "strtoull"],
    ["__builtin_clzl", "__builtin_clz", "__builtin_clzll"],
    ["__builtin_ctzl", "__builtin_ctz", "__builtin_ctzll"],
    ["__builtin_ffsl", "__builtin_ffs", "__builtin_ffsll"],
    [
        "__builtin_parityl",
        "__builtin_parity",
        "__builtin_parityll",
    ],
    [
        "__builtin_popcountl",
        "__builtin_popcount",
        "__builtin_popcountll",
    ],
];
/// The words that may stand beside `long` in one type.
const SPECIFIERS: &str =
    "long int signed unsigned double const volatile static register extern inline constexpr";

#[derive(Clone, Copy, PartialEq)]
pub enum Resize {
    To32,
    To64,
}

impl Resize {
    pub fn to(bits: Option<u32>) -> Option<Self> {
        let bits = bits.filter(|it| *it != c_long::BITS)?;
        Some(if bits == 32 { Self::To32 } else { Self::To64 })
    }

    fn pick<T>(self, for_32: T, for_64: T) -> T {
        if self == Self::To32 { for_32 } else { for_64 }
    }

    /// Defines the type that stands for a lone `long`.
    pub fn flag(self) -> &'static str {
        self.pick("-DHDU_LONG_32", "-DHDU_LONG_64")
    }

    /// `source` with the same lines. `is_kept` is asked about each change, by its line and its
    /// depth in braces. A parameter that is kept keeps the rest of its function as well.
    pub fn apply(
        self,
        source: &[u8],
        encoding: Encoding,
        mut is_kept: impl FnMut(usize, usize) -> bool,
    ) -> Vec<u8> {
        let tokens = tokens::split(source, encoding);
        let code = Code::of(&tokens);
        if code.has(&[b"define", b"long"]) {
            return source.to_vec();
        }
        let mut texts = tokens.iter().map(|it| it.text.to_vec()).collect_vec();
        let (mut braces, mut parentheses, mut kept_function) = (0_usize, 0_usize, None);
        for (at, word) in code.words.iter().enumerate() {
            match word.text {
                b"{" => braces += 1,
                b"}" => braces = braces.saturating_sub(1),
                b"(" => parentheses += 1,
                b")" => parentheses = parentheses.saturating_sub(1),
                _ => {}
            }
            kept_function.take_if(|it| *it >= braces && matches!(word.text, b"}" | b";"));
            match self.change(&code, at).filter(|_| kept_function.is_none()) {
                Some(_) if is_kept(word.line, braces) => {
                    kept_function = (parentheses > 0).then_some(braces);
                }
                Some(text) => texts[word.token] = text,
                None => {}
            }
        }
        texts.concat()
    }

    fn change(self, code: &Code, at: usize) -> Option<Vec<u8>> {
        let word = &code.words[at];
        let is_macro_name = matches!(
            code.back(at, 1),
            b"define" | b"ifdef" | b"ifndef" | b"undef"
        );
        if code.back(at, 1) == b"include" || is_macro_name {
            return None;
        }
        let text = word.text.to_str_lossy();
        let new = match word.text {
            b"long" => self.type_word(code, at)?.into(),
            [b'"', ..] if code.is_format(at) => return self.format(word.text),
            [b'0'..=b'9', ..] if !code.is_in_float(at) => self.number(&text)?,
            // Where `size_t` is as wide as `long` there, `%lu` reads it. Here that fills only half.
            b"&" if self == Self::To32 && code.reads_a_size(at) => {
                format!("({}=0)+&", code.ahead(at, 1).as_bstr())
            }
            _ => {
                let is_used = text.ends_with(char::is_uppercase) || code.ahead(at, 1) == b"(";
                let [_, narrow, wide] = NAMES.iter().find(|it| it[0] == text && is_used)?;
                self.pick(*narrow, *wide).into()
            }
        };
        Some(String::into_bytes(new))
    }

    /// `None` in `long long` and `long double`.
    fn type_word(self, code: &Code, at: usize) -> Option<&'static str> {
        let is_specifier =
            |it: &&Word| SPECIFIERS.split(' ').any(|word| word.as_bytes() == it.text);
        let before = code.words[..at].iter().rev().take_while(is_specifier);
        let others = before.chain(code.words[at + 1..].iter().take_while(is_specifier));
        let others = others.map(|it| it.text).collect_vec();
        let has = |words: &[&str]| words.iter().any(|it| others.contains(&it.as_bytes()));
        Some(match () {
            _ if has(&["long", "double"]) => return None,
            _ if has(&["int", "signed", "unsigned"]) => self.pick("    ", "long long"),
            // `unsigned` may come before the macro.
            _ if code.words[at].is_in_directive => self.pick("int", "long long"),
            // Not `int`, which is often a macro for `long long`.
            _ => "hdu_long",
        })
    }

    fn number(self, text: &str) -> Option<String> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        let suffix = &text[digits.len()..];
        let unsigned = suffix.replace(['l', 'L'], "");
        let plain = digits.replace('\'', "").to_lowercase();
        let (value, most) = match plain.strip_prefix("0x") {
            Some(hex) => (u64::from_str_radix(hex, 16).ok()?, u32::MAX),
            None if unsigned.is_empty() => (plain.parse().ok()?, u32::MAX / 2),
            None => (plain.parse().ok()?, u32::MAX),
        };
        let size = self.pick(if value > most.into() { "LL" } else { "" }, "LL");
        (suffix.len() == unsigned.len() + 1).then(|| format!("{digits}{unsigned}{size}"))
    }

    fn format(self, literal: &[u8]) -> Option<Vec<u8>> {
        let (mut new, mut rest) = (Vec::new(), literal);
        while let Some(percent) = rest.find_byte(b'%') {
            let after = &rest[percent + 1..];
            let flags = after.find_not_byteset("-+ #'.*0123456789");
            let (start, conversion) = rest.split_at(percent + 1 + flags.unwrap_or(after.len()));
            new.extend(start);
            rest = match conversion {
                [b'l', letter, ..] if b"dinouxX".contains(letter) => {
                    new.extend(self.pick("", "ll").bytes());
                    &conversion[1..]
                }
                [b'%', rest @ ..] => {
                    new.push(b'%');
                    rest
                }
                _ => conversion,
            };
        }
        new.extend(rest);
        (new != literal).then_some(new)
    }
}

/// A token that is no space or comment, or else the end of a directive.
struct Word<'a> {
    text: &'a [u8],
    token: usize,
    line: usize,
    is_in_directive: bool,
}

struct Code<'a> {
    words: Vec<Word<'a>>,
    /// Some `printf` or `scanf` may get its format by way of a macro, a variable or a function.
    passes_formats_on: bool,
}

fn takes_format(name: &[u8]) -> bool {
    name.contains_str("printf") || name.contains_str("scanf")
}

impl<'a> Code<'a> {
    fn of(tokens: &[Token<'a>]) -> Self {
        let (mut words, mut line, mut is_in_directive) = (Vec::new(), 1, false);
        for (token, &Token { kind, text }) in tokens.iter().enumerate() {
            let ends_directive = is_in_directive && text == b"\n";
            is_in_directive = (is_in_directive || text == b"#") && !ends_directive;
            if kind.is_code() || ends_directive {
                words.push(Word {
                    text,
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

    fn ahead(&self, at: usize, step: usize) -> &'a [u8] {
        self.words.get(at + step).map_or(b"", |it| it.text)
    }

    fn back(&self, at: usize, step: usize) -> &'a [u8] {
        at.checked_sub(step).map_or(b"", |it| self.ahead(it, 0))
    }

    fn has(&self, run: &[&[u8]]) -> bool {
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

    fn is_format(&self, at: usize) -> bool {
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

    /// Whether this `&` gives `scanf` a variable that was declared a `size_t`.
    fn reads_a_size(&self, at: usize) -> bool {
        let name = self.ahead(at, 1);
        let declares = |start: usize| {
            let rest = (1..).map(|step| self.ahead(start, step));
            let mut rest = rest.take_while(|it| !matches!(*it, b";" | b")" | b""));
            self.ahead(start, 0) == b"size_t" && rest.any(|it| it == name)
        };
        self.back(at, 1) == b","
            && matches!(self.ahead(at, 2), b"," | b")")
            && (self.call_around(at)).is_some_and(|(name, _)| name.contains_str("scanf"))
            && (0..at).any(declares)
    }

    /// As are the last digits of `1.5L` and `1e-5L`.
    fn is_in_float(&self, at: usize) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(resize: Resize, source: &str, expected: &str) {
        let new = resize.apply(source.as_bytes(), Encoding::Utf8, |line, _| line == 9);
        assert_eq!(new.to_str_lossy().replace("     ", " "), expected);
    }

    #[test]
    fn only_a_lone_long_changes() {
        for same in [
            "long long a; long double b; long unsigned\nlong c; long /* long */ const long d;",
            "1LL + 1.5L + 1e-5L + 1.e+5L + 2e5L + 7u + L'x'",
            r#"puts("%ld long"); printf("%s %lld %lf %%ld", "%ld"); cout << "%ld";"#,
            "#define long long long\nlong a;",
            "#include <long.h>\nint labs;",
        ] {
            check(Resize::To32, same, same);
            check(Resize::To64, same, same);
        }
        let source =
            r#"long a = LONG_MAX - 1L; unsigned long b = 5000000000ul; scanf("%ld%*9lu", &a);"#;
        check(
            Resize::To32,
            source,
            r#"hdu_long a = INT_MAX - 1; unsigned  b = 5000000000uLL; scanf("%d%*9u", &a);"#,
        );
        check(
            Resize::To64,
            source,
            r#"hdu_long a = LLONG_MAX - 1LL; unsigned long long b = 5000000000uLL; scanf("%lld%*9llu", &a);"#,
        );
    }

    #[test]
    fn a_directive_ends_a_type_and_may_hold_a_format() {
        check(
            Resize::To32,
            "#define L long\nlong a;\n#define F \"%ld\"\nprintf(F, a);",
            "#define L int\nhdu_long a;\n#define F \"%d\"\nprintf(F, a);",
        );
    }

    #[test]
    fn a_kept_parameter_keeps_its_function() {
        let function = format!(
            "{}void f(long a) {{\nprintf(\"%ld\", a); }}\n",
            "\n".repeat(8)
        );
        check(
            Resize::To32,
            &format!("{function}long b;"),
            &format!("{function}hdu_long b;"),
        );
    }
}
