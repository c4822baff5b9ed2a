//! Compares a program's output with the expected one.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use bstr::ByteSlice;
use encoding_rs::Encoding;

use crate::judge::diff::{Diff, Kind, Spaces, excerpt};

const USUAL_ERROR: f64 = 1e-6;

/// Which outputs count as the expected one.
#[derive(Clone, Copy)]
pub enum Comparison {
    /// Byte for byte, but for CRLF.
    Exact,
    /// Like `Exact`, but white space at the end of a line or of the output is ignored.
    Lines,
    /// The same words, with any white space between them.
    Tokens,
    /// Like `Tokens`, but a real number may have this absolute or relative error.
    Float(f64),
}

impl FromStr for Comparison {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text, text.strip_prefix("float:")) {
            ("exact", _) => Ok(Self::Exact),
            ("lines", _) => Ok(Self::Lines),
            ("tokens", _) => Ok(Self::Tokens),
            ("float", _) => Ok(Self::Float(USUAL_ERROR)),
            (_, Some(error)) => (error.parse().ok())
                .filter(|it| (0.0..1.0).contains(it))
                .map(Self::Float)
                .ok_or("expected an EPS of at least 0 and below 1, as in float:1e-4"),
            _ => Err("expected exact, lines, tokens, float or float:EPS"),
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exact => formatter.write_str("exact"),
            Self::Lines => formatter.write_str("lines"),
            Self::Tokens => formatter.write_str("tokens"),
            Self::Float(error) => write!(formatter, "float:{error:e}"),
        }
    }
}

impl Comparison {
    /// Where two outputs differ in a way that counts, if they do.
    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Diff> {
        if expected == actual {
            return None;
        }
        let texts = [expected, actual].map(|text| text.replace("\r\n", "\n"));
        let texts @ [expected, actual] = [&*texts[0], &*texts[1]];
        if expected == actual {
            return None;
        }
        let same = common_prefix(expected, actual);
        let places = match self {
            Self::Lines if trimmed_lines(expected).eq(trimmed_lines(actual)) => return None,
            Self::Exact | Self::Lines => wrong_byte(texts, same),
            Self::Tokens => Some(wrong_token(texts, same, |_, _| false)?),
            Self::Float(error) => Some(wrong_token(texts, same, |a, b| is_near(a, b, error))?),
        };
        let (kind, spaces) = match places {
            Some(_) => (Kind::Text, Spaces::Plain),
            None if trimmed_lines(expected).eq(trimmed_lines(actual)) => {
                (Kind::TrailingSpace, Spaces::Marked)
            }
            None => (Kind::Space, Spaces::Marked),
        };
        let [in_expected, in_actual] = places.map_or([same; 2], |it| level(texts, it));
        Some(Diff {
            kind,
            expected: excerpt(expected, in_expected, spaces),
            actual: excerpt(actual, in_actual, spaces),
        })
    }
}

/// Where two outputs differ in more than CRLF, if they do.
pub fn outputs(expected: &[u8], actual: &[u8]) -> Option<Diff> {
    Comparison::Exact.difference(expected, actual)
}

/// Undoes what Windows tools do to a saved file: a byte-order mark, and UTF-16.
pub fn decode(bytes: Vec<u8>) -> Vec<u8> {
    match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into_bytes(),
        None => bytes,
    }
}

/// By blocks, since slice equality is fast even in the unoptimised build that `cargo hdu` runs.
fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 4096;
    let blocks = left.chunks_exact(BLOCK).zip(right.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    let bytes = left[start..].iter().zip(&right[start..]);
    start + bytes.take_while(|(a, b)| a == b).count()
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The first difference in more than white space. The texts share their first `same` bytes.
fn wrong_byte(texts: [&[u8]; 2], same: usize) -> Option<[usize; 2]> {
    let [expected, actual] = texts.map(|text| {
        let places = (same..=text.len()).map(|at| (at, text.get(at)));
        places.filter(|(_, byte)| !byte.is_some_and(is_space))
    });
    let (left, right) = expected.zip(actual).find(|(a, b)| a.1 != b.1)?;
    Some([left.0, right.0])
}

/// The first tokens that are neither equal nor `alike`.
fn wrong_token(
    [expected, actual]: [&[u8]; 2],
    same: usize,
    alike: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<[usize; 2]> {
    let start = expected[..same].iter().rposition(is_space).unwrap_or(0);
    let (mut left, mut right) = (start..start, start..start);
    loop {
        (left, right) = (token(expected, left.end), token(actual, right.end));
        let (a, b) = (&expected[left.clone()], &actual[right.clone()]);
        if a != b && !alike(a, b) {
            // A long token may differ only far from its start.
            let shared = common_prefix(a, b);
            return Some([left.start + shared, right.start + shared]);
        }
        if a.is_empty() {
            return None;
        }
    }
}

/// The first token from `start` on, which is empty at the end of the text.
fn token(text: &[u8], mut start: usize) -> Range<usize> {
    while start < text.len() && is_space(&text[start]) {
        start += 1;
    }
    let mut end = start;
    while end < text.len() && !is_space(&text[end]) {
        end += 1;
    }
    start..end
}

/// Two integers must be equal: a count that is off by one is wrong, however large it is.
fn is_near(expected: &[u8], actual: &[u8], error: f64) -> bool {
    let number = |token| {
        let number = str::from_utf8(token).ok()?.parse::<f64>().ok();
        number.filter(|it| it.is_finite())
    };
    let (Some(wanted), Some(got)) = (number(expected), number(actual)) else {
        return false;
    };
    if [expected, actual]
        .iter()
        .all(|it| it.find_byteset(".eE").is_none())
    {
        // `%.0f` prints a small negative number as -0.
        return wanted == 0.0 && got == 0.0;
    }
    // Parsing rounds, which must not fail an error of exactly EPS.
    (wanted - got).abs() <= (error + 2.0 * f64::EPSILON) * wanted.abs().max(1.0)
}

/// Where one line stops short, the next thing in that text is on a later line. This moves its
/// place back to the end of the short line.
fn level(texts: [&[u8]; 2], places: [usize; 2]) -> [usize; 2] {
    let line_ends = |side: usize| {
        let before = &texts[side][..places[side]];
        let gap = before.iter().rposition(|it| !is_space(it)).unwrap_or(0);
        before[gap..].find_iter("\n").map(move |at| gap + at)
    };
    let unfinished = (0..2).filter(|&side| places[side] < texts[side].len());
    let fewest = unfinished.map(|side| line_ends(side).count()).min();
    [0, 1].map(|side| (fewest.and_then(|it| line_ends(side).nth(it))).unwrap_or(places[side]))
}

fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().lines().map(<[u8]>::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_crlf_is_forgiven_and_other_white_space_is_pe() {
        for (expected, actual, code) in [
            ("", "", "AC"),
            ("1 2\n3\n", "1 2\r\n3\r\n", "AC"),
            ("1 2\r\n3\n", "1 2\n3\r\n", "AC"),
            ("1 2\n", "1 2", "PE"),
            ("1 2\n", "1 2 \n", "PE"),
            ("1 2\n", "1\t2\n", "PE"),
            ("1 2\n", "1 2\n\n", "PE"),
            ("1 2\n", "1 2\r", "PE"),
            ("1 2\n", "1 2\r\r\n", "PE"),
            ("LWW\n", "L W W\n", "PE"),
            ("1 2\n", "", "WA"),
            ("1 2\n", "1 2\n3\n", "WA"),
            ("Yes\n", "yes\n", "WA"),
            ("1\n", "\u{feff}1\n", "WA"),
        ] {
            let diff = outputs(expected.as_bytes(), actual.as_bytes());
            let verdict = diff.map_or("AC", |it| if it.kind == Kind::Text { "WA" } else { "PE" });
            assert_eq!(verdict, code, "{expected:?} against {actual:?}");
        }
    }

    #[test]
    fn a_wrong_answer_is_shown_past_harmless_spaces() {
        let diff = outputs(b"a\nb\nc\n", b"a \nb \nx \n").unwrap();
        assert_eq!(diff.expected, [(3, "c".to_owned())]);
        assert_eq!(diff.actual, [(3, "x ".to_owned())]);
    }

    #[test]
    fn tokens_and_floats_forgive_only_what_they_name() {
        let huge = "9".repeat(400);
        for (how, expected, actual, passes) in [
            ("lines", "1 2\n3\n", "1 2 \r\n3\n\n", true),
            ("lines", "1 2\n3\n", "1 2 3\n", false),
            ("tokens", "1 2\n3\n", " 1\t2 3", true),
            ("tokens", "\n", "", true),
            ("tokens", "12\n", "1 2\n", false),
            ("tokens", "1 23\n", "1 2", false),
            ("tokens", "1\n", "1\n2\n", false),
            ("tokens", "1.0\n", "1.00\n", false),
            ("float", "Case 1: 0.5\n", "Case 1:  0.5000009", true),
            ("float", "Case 1: 0.5\n", "case 1: 0.5\n", false),
            ("float", "0.5", "0.500001", true),
            ("float", "0.5", "0.5000011", false),
            ("float", "0.5 1", "0.5", false),
            ("float", "-2000000.0", "-2000002", true),
            ("float", "-2000000.0", "-2000002.1", false),
            ("float", "0.000", "-0.000", true),
            ("float", "0", "-0", true),
            ("float", "1500", "1.5e3", true),
            ("float", "1000000007", "1000000008", false),
            ("float", "9007199254740993", "9007199254740992", false),
            ("float", &huge, &format!("{huge}9.0"), false),
            ("float", "1.0", "nan", false),
            ("float", "inf", "1e308", false),
            ("float", "inf", "1e999", false),
            ("float", "nan 1.0", "nan 1", true),
            ("float:1e-2", "3.14159", "3.14", true),
            ("float:0", "0.1", "0.10", true),
            ("float:0", "0.1", "0.1000000001", false),
        ] {
            let how: Comparison = how.parse().unwrap();
            let diff = how.difference(expected.as_bytes(), actual.as_bytes());
            assert_eq!(diff.is_none(), passes, "{how}: {expected:?}, {actual:?}");
        }
    }

    #[test]
    fn a_bad_eps_is_refused() {
        for eps in ["", "x", "-1e-6", "nan", "inf", "6"] {
            assert!(
                format!("float:{eps}").parse::<Comparison>().is_err(),
                "{eps}"
            );
        }
    }

    #[test]
    fn a_line_that_stops_short_is_the_one_shown() {
        for how in [Comparison::Exact, Comparison::Tokens] {
            for (long, short, number, text) in [
                ("1 2\n", "1\n", 1, "1"),
                ("0\n1 2\n3\n", "0\n1 \n3\n", 2, "1 "),
                ("12\n3\n", "1\n3\n", 1, "1"),
                ("1\n2\n3\n", "1\n\n3\n", 2, ""),
                ("1\n2\n", "\n2\n", 1, ""),
            ] {
                let (long, short) = (long.as_bytes(), short.as_bytes());
                let line = (number, text.to_owned());
                assert_eq!(how.difference(long, short).unwrap().actual[0], line);
                assert_eq!(how.difference(short, long).unwrap().expected[0], line);
            }
        }
    }

    #[test]
    fn the_common_prefix_is_exact_around_a_block() {
        let left = vec![0; 9000];
        for at in [0, 4095, 4096, 4097, 8999] {
            let mut right = left.clone();
            right[at] = 1;
            assert_eq!(common_prefix(&left, &right), at);
            assert_eq!(common_prefix(&left, &left[..at]), at);
        }
    }
}
