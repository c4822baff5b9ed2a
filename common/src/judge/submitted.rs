//! What stands in for `reader` and `report` in a submission. A judge's input
//! needs no decoding, and nobody there reads a message.

use std::fmt::Display;
use std::io::{self, Read};
use std::process;

use super::{output, Input, Output};

pub(super) struct Reader {
    chunk: Vec<u8>,
    /// A byte that is not ASCII has been met. The cases before it are still answered.
    stuck: bool,
}

impl Reader {
    pub(super) fn new() -> Self {
        Self {
            chunk: vec![0; 1 << 16],
            stuck: false,
        }
    }

    pub(super) fn append_to(&mut self, text: &mut String) -> bool {
        if self.stuck {
            stop(2);
        }
        let length = io::stdin().read(&mut self.chunk).unwrap_or(0);
        let mut ascii = &self.chunk[..length];
        if !ascii.is_ascii() {
            self.stuck = true;
            ascii = &ascii[..ascii.iter().take_while(|byte| byte.is_ascii()).count()];
        }
        // SAFETY: ASCII is UTF-8. Validating it again would add 2 KB to the file.
        #[allow(unsafe_code)]
        text.push_str(unsafe { std::str::from_utf8_unchecked(ascii) });
        length > 0
    }
}

#[inline]
pub(super) fn run(cases: impl FnOnce(&mut Input, &mut Output)) {
    cases(&mut Input::new(), &mut Output::new());
    output::flush();
}

/// Refuses the case just read.
pub fn reject(_found: impl Display, _expected: impl Display) -> ! {
    stop(2)
}

pub(super) fn bad_token(_what: &str, _min: u64, _max: u64) -> ! {
    stop(2)
}

pub(super) fn missing_case(_case: u64, _count: u64) -> ! {
    stop(0)
}

pub(super) fn io_failure(_action: &str, _error: &io::Error) -> ! {
    process::exit(1)
}

#[cold]
fn stop(code: i32) -> ! {
    output::flush();
    process::exit(code)
}

/// Nothing unwinds in C, so the translated program calls this before it aborts.
#[allow(unsafe_code)]
#[no_mangle]
extern "C" fn hdu_flush_answers() {
    output::flush();
}
