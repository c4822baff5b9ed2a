//! Gives `long` the judge's width, where this system's differs.
//!
//! Only the user's own text changes, so system headers keep their types: the word `long`, the
//! suffix `L`, the format `%ld`, and the library's names for its bounds and functions.

use std::ffi::c_long;

use bstr::ByteSlice;
use itertools::Itertools;

use super::context::{Code, Word};
use crate::build::tokens::{self, Encoding};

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
            [b'"', ..] if code.is_format(at) => {
                return self.format(word.text, &code.sizes_read(at));
            }
            [b'0'..=b'9', ..] if !code.is_in_float(at) => self.number(&text)?,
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
        let is_macro_name = |it: &&Word| {
            code.words
                .get(it.at.wrapping_sub(1))
                .is_some_and(|it| it.text == b"define")
        };
        let before = code.words[..at]
            .iter()
            .rev()
            .take_while(|it| is_specifier(it) && !is_macro_name(it));
        let others = before.chain(code.words[at + 1..].iter().take_while(is_specifier));
        let others = others.map(|it| it.text).collect_vec();
        let has = |words: &[&str]| words.iter().any(|it| others.contains(&it.as_bytes()));
        Some(match () {
            _ if has(&["long", "double"]) => return None,
            // It holds what `find` gives, which is as wide as `long` on a 32-bit judge.
            _ if has(&["unsigned"]) && code.has(&[b"npos"]) => return None,
            _ if has(&["int", "signed", "unsigned"]) => self.pick("    ", "long long"),
            // `unsigned` may come before the macro.
            _ if code.words[at].is_in_directive
                && !code.has(&[b"define", b"int", b"long", b"long"]) =>
            {
                self.pick("int", "long long")
            }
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

    /// `sizes` says of each argument whether it is a `size_t`, which `%lu` must go on filling.
    fn format(self, literal: &[u8], sizes: &[bool]) -> Option<Vec<u8>> {
        let (mut new, mut rest, mut sizes) = (Vec::new(), literal, sizes.iter());
        while let Some(percent) = rest.find_byte(b'%') {
            let after = &rest[percent + 1..];
            let flags = after.find_not_byteset("-+ #'.*0123456789");
            let (start, conversion) = rest.split_at(percent + 1 + flags.unwrap_or(after.len()));
            new.extend(start);
            let is_stored = !after.starts_with(b"*") && !conversion.starts_with(b"%");
            let is_size = is_stored && sizes.next() == Some(&true);
            rest = match conversion {
                [b'l', letter, ..] if b"dinouxX".contains(letter) && !is_size => {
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
            r#"unsigned long at = text.find('x') == npos; size_t n, m[2]; scanf("%d%lu", &a, &m[0]);"#,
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
    fn int_may_be_a_macro() {
        check(Resize::To32, "#define int long\n", "#define int int\n");
        let wide = "#define int long long\n#define L ";
        check(
            Resize::To32,
            &format!("{wide}long\n"),
            &format!("{wide}hdu_long\n"),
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
