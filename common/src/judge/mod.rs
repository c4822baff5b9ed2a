//! Reading a judge's cases from stdin and answering them on stdout.
//!
//! Pick the function that matches how the cases are framed, and give it a
//! closure that solves one. Each takes time linear in the input, and memory
//! that does not grow with the number of cases.
//!
//! ```no_run
//! use common::judge::{self, Number, Positive};
//! use common::input;
//!
//! judge::counted_cases(|source, out| {
//!     input! { from source, stones: Number, most: Positive }
//!     out.line(common::bash::outcome(stones, most).pick("first", "second"));
//! });
//! ```
//!
//! Any type that proconio reads will do; this module's markers are faster and
//! check bounds.
//!
//! Bad input ends the process with exit code 2 and one line on stderr, after
//! the answers so far. That needs `panic = "unwind"`, which is the default.

/// All that differs between the three builds. The rest of `judge` uses only these items of it,
/// and it uses nothing of theirs:
///
/// | Item | Job |
/// |---|---|
/// | `Reader::new`, `append_to(text)` | Adds more of stdin to `text`; false once it has ended |
/// | `scan(bytes)` | The length of a leading number, if there is a quick way to tell |
/// | `scan_word(bytes)` | The same for any word |
/// | `next_number(source)` | The next token, and its value if it is a `u64` |
/// | `Writer::text`, `number` | Buffered stdout |
/// | `catch(solve)`, `finish(result, ..)` | Lends a `Writer`; then flushes, reports and perhaps exits |
/// | `ran_out()` | Input was needed and there is none: a submission exits 0 |
/// | `bad_token(expected)`, `reject(found, expected)` | Stops at bad input, with exit code 2 |
#[cfg_attr(not(hdu_submission), path = "native/mod.rs")]
#[cfg_attr(hdu_submission = "c", path = "c.rs")]
#[cfg_attr(hdu_submission = "rust", path = "rust.rs")]
mod back_end;
#[cfg(not(hdu_submission = "rust"))]
mod fast;

mod input;
mod markers;
mod output;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use proconio::source::Readable;

pub use input::Input;
pub use markers::{
    Between, Digits, Grid, Index, List, Number, Pair, Positive, Signed, Size, Within, MAX_LENGTH,
};
pub use output::Output;

/// Solves the input's only case. Empty input gives no output.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// // "7" gives "49".
/// judge::single_case(|source, out| {
///     common::input! { from source, side: Number }
///     out.numbers([side * side]);
/// });
/// ```
#[inline]
pub fn single_case(solve: impl FnOnce(&mut Input, &mut Output)) {
    run(|source, out| {
        if !source.is_empty() {
            solve(source, out);
        }
    });
}

/// Reads a count, then solves that many cases.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// // "2  7 8" gives "49" and "64".
/// judge::counted_cases(|source, out| {
///     common::input! { from source, side: Number }
///     out.numbers([side * side]);
/// });
/// ```
#[inline]
pub fn counted_cases(mut solve: impl FnMut(&mut Input, &mut Output)) {
    run(|source, out| {
        if source.is_empty() {
            return;
        }
        let count = Number::read(&mut &mut *source);
        for case in 0..count {
            if source.is_empty() {
                back_end::ran_out();
                back_end::bad_token(format_args!("case {} of {count}", case + 1));
            }
            solve(source, out);
        }
    });
}

/// Solves cases until the input ends.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// // "7 8" gives "49" and "64".
/// judge::cases_until_end(|source, out| {
///     common::input! { from source, side: Number }
///     out.numbers([side * side]);
/// });
/// ```
#[inline]
pub fn cases_until_end(mut solve: impl FnMut(&mut Input, &mut Output)) {
    run(|source, out| {
        while !source.is_empty() {
            solve(source, out);
        }
    });
}

/// Solves cases until `zeros` zeros stand in the place of one, or the input ends.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// // "0 7  0 0" gives "7".
/// judge::cases_until_zeros(2, |source, out| {
///     common::input! { from source, a: Number, b: Number }
///     out.numbers([a + b]);
/// });
/// ```
#[inline]
pub fn cases_until_zeros(zeros: usize, mut solve: impl FnMut(&mut Input, &mut Output)) {
    run(|source, out| {
        while !source.take_closing_zeros(zeros) {
            solve(source, out);
        }
    });
}

/// Refuses the case just read, for a fault that no single value shows: the
/// program ends with `line N: found <found>, expected <expected>` and exit code 2.
///
/// Call it only while solving a case.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// judge::cases_until_end(|source, out| {
///     common::input! { from source, low: Number, high: Number }
///     if low > high {
///         judge::reject(format_args!("{low} to {high}"), "an ascending range");
///     }
///     out.numbers([high - low]);
/// });
/// ```
#[cold]
pub fn reject(found: impl Display, expected: impl Display) -> ! {
    back_end::reject(found, expected)
}

#[inline]
fn run(cases: impl FnOnce(&mut Input, &mut Output)) {
    let mut source = Input::new();
    let result = back_end::catch(|writer| cases(&mut source, &mut Output(writer)));
    back_end::finish(result, &source.reader, &source.text, source.position);
}
