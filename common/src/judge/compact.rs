//! All of input and output for a Rust submission, where source bytes are scarce.

use std::fmt::Display;
use std::io::{self, BufWriter, Empty, Read, StdoutLock, Write};
use std::{panic, process, str};

use proconio::source::Source;

/// Stdin, as a source for proconio's `input!(from source, ...)`.
pub struct Input {
    text: Vec<u8>,
    position: usize,
}

impl Input {
    /// Whether no token is left.
    pub fn is_empty(&mut self) -> bool {
        self.position += self.scan(0, true);
        self.position == self.text.len()
    }

    /// Whether the input has ended, or the next `zeros` tokens are all 0, and are then consumed.
    pub fn take_closing_zeros(&mut self, zeros: usize) -> bool {
        let mut end = 0;
        for _ in 0..zeros {
            let start = self.scan(end, true);
            end = self.scan(start, false);
            let token = &self.text[self.position..][start..end];
            if token.is_empty() || token.iter().any(|&byte| byte != b'0') {
                return self.is_empty();
            }
        }
        self.position += end;
        true
    }

    /// Where the run of blanks, or of other bytes, at `offset` past `position` ends.
    fn scan(&mut self, mut offset: usize, blanks: bool) -> usize {
        loop {
            match self.text.get(self.position + offset).copied() {
                Some(byte) if (byte <= b' ') == blanks => offset += 1,
                None if self.refill() => {}
                _ => return offset,
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> bool {
        self.text.drain(..self.position);
        self.position = 0;
        let length = io::stdin().take(1 << 16).read_to_end(&mut self.text);
        length.unwrap_or(0) > 0
    }
}

impl Source<Empty> for &mut Input {
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            stop(0);
        }
        let length = self.scan(0, false);
        self.position += length;
        str::from_utf8(&self.text[self.position - length..self.position]).ok()
    }

    fn is_empty(&mut self) -> bool {
        Input::is_empty(self)
    }
}

/// Stdout, buffered until the program ends.
pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    /// Writes `text` and ends the line.
    pub fn line(&mut self, text: &str) {
        self.text(text).text("\n");
    }

    /// Writes a whole line of `numbers`, one space apart.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut separator = "";
        for number in numbers {
            self.text(separator).number(number);
            separator = " ";
        }
        self.text("\n");
    }

    /// Writes `text` and stays on the line.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.write_all(text.as_bytes()).unwrap();
        self
    }

    /// Writes `number` and stays on the line.
    pub fn number(&mut self, number: u64) -> &mut Self {
        write!(self.0, "{number}").unwrap();
        self
    }
}

pub(super) fn read<R: io::BufRead>(source: &mut impl Source<R>) -> (&str, Option<u64>) {
    let token = source.next_token().unwrap_or("");
    (token, token.parse().ok())
}

pub(super) fn run(cases: impl FnOnce(&mut Input, &mut Output)) {
    let (text, position) = (Vec::new(), 0);
    let out = BufWriter::new(io::stdout().lock());
    let solve = || cases(&mut Input { text, position }, &mut Output(out));
    // Unwinding drops the output, which flushes it.
    if let Err(code) = panic::catch_unwind(panic::AssertUnwindSafe(solve)) {
        process::exit(*code.downcast_ref().unwrap_or(&101));
    }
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

fn stop(code: i32) -> ! {
    panic::resume_unwind(Box::new(code))
}
