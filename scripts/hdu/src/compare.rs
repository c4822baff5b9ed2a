//! Compares a program's output with the expected one.
//!
//! `cargo hdu` runs unoptimised and outputs reach megabytes, so this file leans on slice
//! equality, which is `memcmp` in any profile, and on plain loops.

use std::borrow::Cow;

use crate::diff::{Diff, Excerpt, Spaces};
use crate::verdict::Verdict;

/// AC if the two differ at most in CRLF, PE if only in white space, otherwise WA.
pub fn outputs(expected: &[u8], actual: &[u8]) -> Verdict {
    if expected == actual {
        return Verdict::Accepted;
    }
    let (expected, actual) = (without_crlf(expected), without_crlf(actual));
    if expected == actual {
        return Verdict::Accepted;
    }
    let diff = |in_expected, in_actual, spaces| Diff {
        expected: Excerpt::new(&expected, in_expected, spaces),
        actual: Excerpt::new(&actual, in_actual, spaces),
    };
    let same = common_prefix(&expected, &actual);
    match visible_difference(&expected, &actual, same) {
        Some((left, right)) => Verdict::WrongAnswer(diff(left, right, Spaces::Plain)),
        None => Verdict::PresentationError(diff(same, same, Spaces::Marked)),
    }
}

/// Undoes what Windows tools do to a saved file: a byte-order mark, and UTF-16.
pub fn decode(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = |text: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = text.as_chunks();
        let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        units.extend(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER as u16));
        String::from_utf16_lossy(&units).into_bytes()
    };
    match bytes.as_slice() {
        [0xEF, 0xBB, 0xBF, text @ ..] => text.to_vec(),
        [0xFF, 0xFE, text @ ..] => utf16(text, u16::from_le_bytes),
        [0xFE, 0xFF, text @ ..] => utf16(text, u16::from_be_bytes),
        _ => bytes,
    }
}

fn without_crlf(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    let mut copy = text.to_vec();
    let bytes = copy.as_mut_slice();
    let (mut read, mut kept) = (0, 0);
    while read < text.len() {
        if text[read] == b'\r' && read + 1 < text.len() && text[read + 1] == b'\n' {
            read += 1;
        }
        bytes[kept] = text[read];
        kept += 1;
        read += 1;
    }
    copy.truncate(kept);
    Cow::Owned(copy)
}

fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    const BLOCK: usize = 4096;
    let blocks = left.chunks_exact(BLOCK).zip(right.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    let bytes = left[start..].iter().zip(&right[start..]);
    start + bytes.take_while(|(a, b)| a == b).count()
}

/// Where in each text, from `start` on, they first differ in more than white space.
fn visible_difference(left: &[u8], right: &[u8], start: usize) -> Option<(usize, usize)> {
    let skip_space = |text: &[u8], mut at: usize| {
        while at < text.len() && matches!(text[at], b' ' | b'\t'..=b'\r') {
            at += 1;
        }
        at
    };
    let (mut in_left, mut in_right) = (start, start);
    loop {
        (in_left, in_right) = (skip_space(left, in_left), skip_space(right, in_right));
        match (in_left < left.len(), in_right < right.len()) {
            (false, false) => return None,
            (true, true) if left[in_left] == right[in_right] => {}
            _ => return Some((in_left, in_right)),
        }
        (in_left, in_right) = (in_left + 1, in_right + 1);
    }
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
            let verdict = outputs(expected.as_bytes(), actual.as_bytes());
            assert_eq!(verdict.code(), code, "{expected:?} against {actual:?}");
        }
    }

    #[test]
    fn a_wrong_answer_is_shown_past_harmless_spaces() {
        let Verdict::WrongAnswer(diff) = outputs(b"a\nb\nc\n", b"a \nb \nx \n") else {
            panic!("not WA");
        };
        assert_eq!(diff.expected.lines, [(3, "c".to_owned())]);
        assert_eq!(diff.actual.lines, [(3, "x ".to_owned())]);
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
