//! Compares a program's output with the expected one.

use std::fmt;
use std::str::FromStr;

use bstr::ByteSlice;
use encoding_rs::Encoding;

use crate::diff::{Diff, Spaces, excerpt};

/// Which outputs count as the expected one.
#[derive(Clone, Copy, Default)]
pub enum Comparison {
    #[default]
    Exact,
}

impl FromStr for Comparison {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text == "exact")
            .then_some(Self::Exact)
            .ok_or("expected exact")
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("exact")
    }
}

/// Where two outputs differ in more than CRLF, if they do.
pub fn outputs(expected: &[u8], actual: &[u8]) -> Option<Diff> {
    if expected == actual {
        return None;
    }
    let [expected, actual] = [expected, actual].map(|text| text.replace("\r\n", "\n"));
    if expected == actual {
        return None;
    }
    let same = common_prefix(&expected, &actual);
    let mut pairs = visible(&expected, same).zip(visible(&actual, same));
    let (in_expected, in_actual, spaces) = match pairs.find(|(left, right)| left.1 != right.1) {
        Some((left, right)) => (left.0, right.0, Spaces::Plain),
        None => (same, same, Spaces::Marked),
    };
    Some(Diff {
        only_white_space: spaces == Spaces::Marked,
        expected: excerpt(&expected, in_expected, spaces),
        actual: excerpt(&actual, in_actual, spaces),
    })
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

/// Each byte from `start` on that is not white space, with its place, and then the end.
fn visible(text: &[u8], start: usize) -> impl Iterator<Item = (usize, Option<&u8>)> {
    let places = (start..=text.len()).map(|at| (at, text.get(at)));
    places.filter(|(_, byte)| !matches!(byte, Some(b' ' | b'\t'..=b'\r')))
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
            let verdict = diff.map_or("AC", |it| if it.only_white_space { "PE" } else { "WA" });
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
