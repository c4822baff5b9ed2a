//! Buffered answers.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};

use super::{decimal, report};

const FLUSH_BYTES: usize = 1 << 16;
/// The most that one step writes: a number and its separator, or a short text.
const STEP_BYTES: usize = 32;
const SHORT_TEXT: usize = 16;

thread_local! {
    // A read or an abort must flush the output too, and has no `Output` to hand.
    static BUFFER: Cell<Option<&'static RefCell<Buffer>>> = const { Cell::new(None) };
}

/// Stdout, buffered until the program next waits for input, or ends.
///
/// Do not mix it with `println!`, whose text would come out first.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// judge::cases_until_end(|source, out| {
///     proconio::input! { from source, stones: Number }
///     out.text("Heap of ").number(stones).line(":");
///     out.numbers(1..=stones);
/// });
/// ```
pub struct Output(&'static RefCell<Buffer>);

impl Output {
    pub(super) fn new() -> Self {
        let buffer = Buffer {
            bytes: [0; FLUSH_BYTES + STEP_BYTES],
            length: 0,
        };
        let buffer = Box::leak(Box::new(RefCell::new(buffer)));
        BUFFER.set(Some(buffer));
        Self(buffer)
    }

    /// Writes `text` and ends the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn line(&mut self, text: &str) {
        self.0.borrow_mut().text(text.as_bytes(), true);
    }

    /// Writes a whole line of `numbers`, one space apart. O(length).
    /// See [`Output`] for an example.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut spaced = false;
        for number in numbers {
            self.0.borrow_mut().number(spaced, number);
            spaced = true;
        }
        self.line("");
    }

    /// Writes `text` and stays on the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.borrow_mut().text(text.as_bytes(), false);
        self
    }

    /// Writes `number` and stays on the line. O(1). See [`Output`] for an example.
    #[inline]
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0.borrow_mut().number(false, number);
        self
    }
}

pub(super) fn flush() {
    if let Some(buffer) = BUFFER.get() {
        buffer.borrow_mut().send();
    }
}

struct Buffer {
    bytes: [u8; FLUSH_BYTES + STEP_BYTES],
    length: usize,
}

impl Buffer {
    /// Where the next step writes.
    #[inline(always)]
    fn room(&mut self) -> &mut [u8] {
        if self.length >= FLUSH_BYTES {
            self.send();
            // Said again, so that the compiler sees that the room is there.
            self.length = 0;
        }
        &mut self.bytes[self.length..][..STEP_BYTES]
    }

    #[inline(always)]
    fn number(&mut self, after_space: bool, number: u64) {
        let (room, start) = (self.room(), usize::from(after_space));
        room[0] = b' ';
        self.length += start + decimal::write(&mut room[start..], number);
    }

    #[inline(always)]
    fn text(&mut self, text: &[u8], end_line: bool) {
        let length = text.len();
        if length > SHORT_TEXT {
            return self.long_text(text, end_line);
        }
        let room = self.room();
        // Two overlapping copies of a fixed size beat a call to `memcpy`.
        let mut copy_ends = |size: usize| {
            room[..size].copy_from_slice(&text[..size]);
            room[length - size..length].copy_from_slice(&text[length - size..]);
        };
        match length {
            8.. => copy_ends(8),
            4.. => copy_ends(4),
            2.. => copy_ends(2),
            1 => copy_ends(1),
            0 => {}
        }
        room[length] = b'\n';
        self.length += length + usize::from(end_line);
    }

    #[inline(never)]
    fn long_text(&mut self, text: &[u8], end_line: bool) {
        for piece in text
            .chunks(STEP_BYTES)
            .chain(end_line.then_some(&b"\n"[..]))
        {
            self.room()[..piece.len()].copy_from_slice(piece);
            self.length += piece.len();
        }
    }

    #[cold]
    #[inline(never)]
    fn send(&mut self) {
        let mut stdout = io::stdout();
        if let Err(error) = stdout
            .write_all(&self.bytes[..self.length])
            .and_then(|()| stdout.flush())
        {
            report::io_failure("write the output", &error);
        }
        self.length = 0;
    }
}
