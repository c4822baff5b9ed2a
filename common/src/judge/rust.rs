//! The back end of a Rust submission, which people read: short rather than fastest.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, Read, StdoutLock, Write};
use std::{panic, process, thread};

use proconio::source::Source;

pub(super) struct Reader;

impl Reader {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn append_to(&mut self, text: &mut String) -> bool {
        let mut bytes = Vec::new();
        // Never stop inside a character.
        while let Ok(1..) = io::stdin().take(1 << 16).read_to_end(&mut bytes) {
            if bytes.last().is_some_and(u8::is_ascii) {
                break;
            }
        }
        *text += &String::from_utf8_lossy(&bytes);
        !bytes.is_empty()
    }
}

pub(super) fn scan(_: &[u8]) -> Option<usize> {
    None
}

pub(super) use scan as scan_word;

pub(super) fn next_number<R: BufRead>(source: &mut impl Source<R>) -> (&str, Option<u64>) {
    let token = source.next_token().unwrap_or("");
    (token, token.parse().ok())
}

pub(super) struct Writer(BufWriter<StdoutLock<'static>>);

impl Writer {
    pub(super) fn text(&mut self, text: &str, end_line: bool) {
        self.0.write_all(text.as_bytes()).unwrap();
        self.0.write_all(&b"\n"[..end_line.into()]).unwrap();
    }

    pub(super) fn number(&mut self, after_space: bool, number: u64) {
        self.text(if after_space { " " } else { "" }, false);
        write!(self.0, "{number}").unwrap();
    }
}

pub(super) fn catch(solve: impl FnOnce(Writer)) -> thread::Result<()> {
    // Unwinding drops the writer, which flushes it.
    let writer = Writer(BufWriter::new(io::stdout().lock()));
    panic::catch_unwind(panic::AssertUnwindSafe(|| solve(writer)))
}

pub(super) fn finish(result: thread::Result<()>, _: &Reader, _: &str, _: usize) {
    if let Err(code) = result {
        // To exit here would lose what that buffer holds. The bundler's stand-in has this function.
        #[cfg(hdu_own_buffer)]
        if code.downcast_ref() == Some(&0) {
            proconio::end_of_input();
        }
        process::exit(*code.downcast_ref().unwrap_or(&101));
    }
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

fn stop(code: i32) -> ! {
    panic::resume_unwind(Box::new(code))
}
