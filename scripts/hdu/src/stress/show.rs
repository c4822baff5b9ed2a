//! Puts a failure into words.

use bstr::ByteSlice;

use super::trial::{Expected, Trial};
use crate::judge::Verdict;
use crate::judge::diff::{self, Spaces};

const LINES_SHOWN: usize = 20;
const BYTES_SHOWN: usize = 160;

/// The input and both outputs, each cut short if it is long.
pub fn texts(trial: &Trial) -> String {
    let spaces = match trial.judgement.verdict {
        Verdict::PresentationError(_) => Spaces::Marked,
        _ => Spaces::Plain,
    };
    let expected = match &trial.answer {
        Some(Expected { output, source }) => {
            block(&format!("Expected, from {source}"), output, spaces)
        }
        None => {
            "Expected: unknown, since this is too large to search and there is no formula\n".into()
        }
    };
    block("Input", &trial.input, Spaces::Plain)
        + &expected
        + &block("Got", &trial.judgement.output, spaces)
}

pub fn is_abridged(trial: &Trial) -> bool {
    let is_long = |text: &[u8]| {
        let mut lines = text.lines_with_terminator().enumerate();
        lines.any(|(index, line)| index >= LINES_SHOWN || line.len() > BYTES_SHOWN)
    };
    is_long(&trial.input) || is_long(trial.expected()) || is_long(&trial.judgement.output)
}

pub fn block(heading: &str, text: &[u8], spaces: Spaces) -> String {
    if text.is_empty() {
        return format!("{heading}: nothing\n");
    }
    let mut block = format!("{heading}:\n");
    for line in text.lines_with_terminator().take(LINES_SHOWN) {
        // CRLF counts as LF, so showing it would mislead.
        let line = line.replace("\r\n", "\n");
        block += &format!("    {}\n", diff::printable(&line, BYTES_SHOWN, spaces));
    }
    match text.lines_with_terminator().skip(LINES_SHOWN).count() {
        0 => block,
        more => format!("{block}    ... and {more} more lines\n"),
    }
}
