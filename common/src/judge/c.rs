//! The back end of a C submission. A judge's input needs no decoding, nobody
//! there reads a message, and nothing unwinds.

use std::convert::Infallible;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::{process, str};

use super::fast;
pub(super) use super::fast::{next_number, scan, scan_word, Writer};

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
        text.push_str(str::from_utf8(ascii).unwrap_or(""));
        length > 0
    }
}

#[inline]
pub(super) fn catch(solve: impl FnOnce(Writer)) -> Result<(), Infallible> {
    solve(Writer::new(|bytes| io::stdout().write_all(bytes).unwrap()));
    Ok(())
}

pub(super) fn finish(_: Result<(), Infallible>, _: &Reader, _: &str, _: usize) {
    fast::flush();
}

/// A judge's data may be cut short, and the answers so far still count.
pub(super) fn ran_out() {
    stop(0)
}

pub(super) fn bad_token(_expected: impl Display) -> ! {
    stop(2)
}

pub(super) fn reject(_found: impl Display, _expected: impl Display) -> ! {
    stop(2)
}

#[cold]
#[allow(unsafe_code)]
fn stop(code: i32) -> ! {
    extern "C" {
        /// Empties the solution's own `BufWriter`s, as unwinding would.
        fn hdu_flush_writers();
    }
    // SAFETY: a submission's `std` defines it so, and the program ends here.
    unsafe { hdu_flush_writers() };
    fast::flush();
    process::exit(code)
}

/// The translated program calls this, by its name, before it aborts.
#[allow(unsafe_code)]
#[no_mangle]
extern "C" fn hdu_flush_answers() {
    fast::flush();
}
