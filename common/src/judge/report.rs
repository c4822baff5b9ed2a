//! Running the cases, and telling a person what went wrong with them.

use std::any::Any;
use std::fmt::{Arguments, Display};
use std::io::{self, ErrorKind, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process;

use super::{output, Input, Output};

const IO_FAILURE: i32 = 1;
const BAD_INPUT: i32 = 2;
const QUOTED_CHARACTERS: usize = 40;

/// What unwinds from a bad value to [`run`], which knows the line.
struct BadInput {
    /// `None` stands for the token just read.
    found: Option<String>,
    expected: String,
}

/// Refuses the case just read, for a fault that no single value shows: the
/// program ends with `line N: found <found>, expected <expected>` and exit code 2.
///
/// Call it only while solving a case.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// judge::cases_until_end(|source, out| {
///     proconio::input! { from source, low: Number, high: Number }
///     if low > high {
///         judge::reject(format_args!("{low} to {high}"), "an ascending range");
///     }
///     out.numbers([high - low]);
/// });
/// ```
#[cold]
pub fn reject(found: impl Display, expected: impl Display) -> ! {
    unwind(Some(found.to_string()), expected.to_string())
}

#[cold]
pub(super) fn bad_token(what: &str, min: u64, max: u64) -> ! {
    unwind(None, format!("{what} from {min} to {max}"))
}

#[cold]
pub(super) fn missing_case(case: u64, count: u64) -> ! {
    unwind(None, format!("case {case} of {count}"))
}

#[cold]
pub(super) fn io_failure(action: &str, error: &io::Error) -> ! {
    // Whoever closed the pipe has all they wanted.
    if error.kind() == ErrorKind::BrokenPipe {
        process::exit(0);
    }
    tell(format_args!("error: cannot {action}: {error}"));
    process::exit(IO_FAILURE)
}

#[inline]
pub(super) fn run(cases: impl FnOnce(&mut Input, &mut Output)) {
    silence_proconio();
    let mut out = Output::new();
    let mut source = Input::new();
    let result = panic::catch_unwind(AssertUnwindSafe(|| cases(&mut source, &mut out)));
    output::flush();
    match result {
        Ok(()) => warn_of_leftovers(&source),
        Err(payload) => fail(&source, payload),
    }
}

fn unwind(found: Option<String>, expected: String) -> ! {
    // Unlike `panic!`, this prints nothing.
    panic::resume_unwind(Box::new(BadInput { found, expected }))
}

fn fail(source: &Input, payload: Box<dyn Any + Send>) -> ! {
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
    let read = source.text[..source.position].trim_end_matches(is_blank);
    let unread = &source.text[read.len()..];
    let found = found.unwrap_or_else(|| match read.rsplit(is_blank).next() {
        Some("") | None => "the end of the input".to_owned(),
        Some(token) => quote(token),
    });
    let line = source.reader.line_before(unread);
    tell(format_args!(
        "error: line {line}: found {found}, expected {expected}"
    ));
    process::exit(BAD_INPUT)
}

fn warn_of_leftovers(source: &Input) {
    let unread = source.text[source.position..].trim_start_matches(is_blank);
    if let Some(token) = unread
        .split(is_blank)
        .next()
        .filter(|token| !token.is_empty())
    {
        let (line, token) = (source.reader.line_before(unread), quote(token));
        tell(format_args!(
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

fn tell(message: Arguments<'_>) {
    // `eprintln!` would panic on a closed stderr, and there is nobody else to tell.
    let _ = writeln!(io::stderr(), "{message}");
}
