//! Reading a judge's cases from stdin and answering them on stdout.
//!
//! Pick the function that matches how the cases are framed, and give it a
//! closure that solves one. Each takes time linear in the input, and memory
//! that does not grow with the number of cases.
//!
//! ```no_run
//! use common::judge::{self, Number, Positive};
//! use proconio::input;
//!
//! judge::counted_cases(|source, out| {
//!     input! { from source, stones: Number, most: Positive }
//!     out.line(common::bash::outcome(stones, most).pick("first", "second"));
//! });
//! ```
//!
//! Any type that proconio reads will do; this module's markers are faster and
//! check bounds. To read twice in one case, write `from &mut *source`.
//!
//! Bad input ends the process with exit code 2 and one line on stderr, after
//! the answers so far. That needs `panic = "unwind"`, which is the default.

#[cfg(hdu_submission = "rust")]
mod compact;
#[cfg(not(hdu_submission = "rust"))]
mod decimal;
#[cfg(not(hdu_submission))]
mod decoder;
#[cfg(not(hdu_submission = "rust"))]
mod input;
mod markers;
#[cfg(not(hdu_submission = "rust"))]
mod output;
#[cfg(not(hdu_submission))]
mod reader;
#[cfg(not(hdu_submission))]
mod report;
#[cfg(all(hdu_submission, not(hdu_submission = "rust")))]
mod submitted;

use proconio::source::Readable;

#[cfg(hdu_submission = "rust")]
use compact::{self as decimal, self as input, self as output, self as report};
#[cfg(not(hdu_submission))]
use reader::Reader;
#[cfg(all(hdu_submission, not(hdu_submission = "rust")))]
use submitted::{self as report, Reader};

pub use input::Input;
pub use markers::{Between, Digits, List, Number, Pair, Positive, Within, MAX_LENGTH};
pub use output::Output;
pub use report::reject;

/// Reads a count, then solves that many cases.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// // "2  7 8" gives "49" and "64".
/// judge::counted_cases(|source, out| {
///     proconio::input! { from source, side: Number }
///     out.numbers([side * side]);
/// });
/// ```
#[inline]
pub fn counted_cases(mut solve: impl FnMut(&mut Input, &mut Output)) {
    report::run(|source, out| {
        let count = if source.is_empty() {
            0
        } else {
            Number::read(&mut &mut *source)
        };
        for case in 0..count {
            if source.is_empty() {
                report::missing_case(case + 1, count);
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
///     proconio::input! { from source, side: Number }
///     out.numbers([side * side]);
/// });
/// ```
#[inline]
pub fn cases_until_end(mut solve: impl FnMut(&mut Input, &mut Output)) {
    report::run(|source, out| {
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
///     proconio::input! { from source, a: Number, b: Number }
///     out.numbers([a + b]);
/// });
/// ```
#[inline]
pub fn cases_until_zeros(zeros: usize, mut solve: impl FnMut(&mut Input, &mut Output)) {
    report::run(|source, out| {
        while !source.take_closing_zeros(zeros) {
            solve(source, out);
        }
    });
}
