//! The back end for a person's machine: it decodes what they saved, and says what is wrong with it.

#[cfg_attr(test, path = "fake_process.rs")]
pub(super) mod process;
mod reader;
mod tidy;

use std::any::Any;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use super::fast;
pub(super) use super::fast::{next_number, scan, scan_word, Writer};
pub(super) use reader::Reader;

const BAD_INPUT: i32 = 2;
const QUOTED_CHARACTERS: usize = 40;

/// What unwinds from a bad value to [`finish`], which knows the line.
struct BadInput {
    /// `None` stands for the token just read.
    found: Option<String>,
    expected: String,
}

pub(super) fn reject(found: impl Display, expected: impl Display) -> ! {
    unwind(Some(found.to_string()), expected.to_string())
}

pub(super) fn bad_token(expected: impl Display) -> ! {
    unwind(None, expected.to_string())
}

/// Whoever wanted the input goes on to say what it expected.
pub(super) fn ran_out() {}

#[inline]
pub(super) fn catch(solve: impl FnOnce(Writer)) -> thread::Result<()> {
    silence_proconio();
    panic::catch_unwind(AssertUnwindSafe(|| solve(Writer::new(process::write))))
}

/// `text` has been read up to `position`.
pub(super) fn finish(result: thread::Result<()>, reader: &Reader, text: &str, position: usize) {
    fast::flush();
    match result {
        Ok(()) => warn_of_leftovers(reader, &text[position..]),
        Err(payload) => fail(reader, text, position, payload),
    }
}

fn unwind(found: Option<String>, expected: String) -> ! {
    // Unlike `panic!`, this prints nothing.
    panic::resume_unwind(Box::new(BadInput { found, expected }))
}

fn fail(reader: &Reader, text: &str, position: usize, payload: Box<dyn Any + Send>) -> ! {
    let BadInput { found, expected } = match payload.downcast::<BadInput>() {
        Ok(bad_input) => *bad_input,
        Err(payload) => match expected_by_proconio(&*payload) {
            Some(expected) => BadInput {
                found: None,
                expected,
            },
            // A bug, which the panic hook has already reported as one.
            None => panic::resume_unwind(payload),
        },
    };
    let read = text[..position].trim_end_matches(is_blank);
    let unread = &text[read.len()..];
    let found = found.unwrap_or_else(|| match read.rsplit(is_blank).next() {
        Some("") | None => "the end of the input".to_owned(),
        Some(token) => quote(token),
    });
    let line = reader.line_before(unread);
    process::tell(format_args!(
        "error: line {line}: found {found}, expected {expected}"
    ));
    process::exit(BAD_INPUT)
}

fn warn_of_leftovers(reader: &Reader, unread: &str) {
    let unread = unread.trim_start_matches(is_blank);
    if let Some(token) = unread
        .split(is_blank)
        .next()
        .filter(|token| !token.is_empty())
    {
        let (line, token) = (reader.line_before(unread), quote(token));
        process::tell(format_args!(
            "warning: line {line}: ignored the data after the last case, from {token} on"
        ));
    }
}

/// proconio's own types report bad input by panicking.
fn silence_proconio() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if expected_by_proconio(info.payload()).is_none() {
            report_bug(info);
        }
    }));
}

fn expected_by_proconio(payload: &(dyn Any + Send)) -> Option<String> {
    let message: &str = payload.downcast_ref::<String>()?;
    if message.starts_with("failed to get the next token") {
        Some("the rest of the case".to_owned())
    } else if message.starts_with("attempted to read the value") {
        Some("a number counted from 1".to_owned())
    } else {
        let details = message.strip_prefix("failed to parse the input")?;
        let (_, rest) = details.split_once(" to the value of type `")?;
        Some(format!("a value of type {}", rest.split_once('`')?.0))
    }
}

fn is_blank(character: char) -> bool {
    character <= ' '
}

fn quote(token: &str) -> String {
    match token.char_indices().nth(QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("{:?}...", &token[..cut]),
        None => format!("{token:?}"),
    }
}
