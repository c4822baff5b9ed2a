//! Buffered answers.

use std::cell::RefCell;
use std::io::{self, Write};

use super::{decimal, report};

const FLUSH_BYTES: usize = 1 << 16;
/// The most that one step may write past `FLUSH_BYTES`.
const STEP_BYTES: usize = 32;
const SHORT_TEXT: usize = 16;

struct Buffer {
    bytes: [u8; FLUSH_BYTES + STEP_BYTES],
    length: usize,
}

thread_local! {
    // Not in `Output`, since a read or an abort must flush it too.
    static BUFFER: RefCell<Buffer> = const { RefCell::new(Buffer { bytes: [0; FLUSH_BYTES + STEP_BYTES], length: 0 }) };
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
pub struct Output(());

impl Output {
    pub(super) fn new() -> Self {
        Self(())
    }

    /// Writes `text` and ends the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn line(&mut self, text: &str) {
        write_text(text.as_bytes(), true);
    }

    /// Writes a whole line of `numbers`, one space apart. O(length).
    /// See [`Output`] for an example.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut gap = 0;
        for number in numbers {
            step(|room| {
                room[0] = b' ';
                gap + decimal::write(&mut room[gap..], number)
            });
            gap = 1;
        }
        self.line("");
    }

    /// Writes `text` and stays on the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        write_text(text.as_bytes(), false);
        self
    }

    /// Writes `number` and stays on the line. O(1). See [`Output`] for an example.
    #[inline]
    pub fn number(&mut self, number: u64) -> &mut Self {
        step(|room| decimal::write(room, number));
        self
    }
}

#[inline(always)]
fn write_text(text: &[u8], end_line: bool) {
    if text.len() > SHORT_TEXT {
        return write_long_text(text, end_line);
    }
    step(|room| {
        // Two overlapping copies of a fixed size beat a call to `memcpy`.
        let length = text.len();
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
        length + usize::from(end_line)
    });
}

#[inline(never)]
fn write_long_text(text: &[u8], end_line: bool) {
    for piece in text
        .chunks(STEP_BYTES)
        .chain(end_line.then_some(&b"\n"[..]))
    {
        step(|room| {
            room[..piece.len()].copy_from_slice(piece);
            piece.len()
        });
    }
}

/// `write` fills the start of the room that it is given, and says how much of it counts.
#[inline(always)]
fn step(write: impl FnOnce(&mut [u8]) -> usize) {
    let is_full = BUFFER.with(|buffer| {
        let Buffer { bytes, length } = &mut *buffer.borrow_mut();
        // The remainder changes nothing, and shows the compiler that the room is there.
        *length += write(&mut bytes[*length % FLUSH_BYTES..][..STEP_BYTES]);
        *length >= FLUSH_BYTES
    });
    if is_full {
        flush();
    }
}

#[cold]
#[inline(never)]
pub(super) fn flush() {
    BUFFER.with_borrow_mut(|Buffer { bytes, length }| {
        let mut stdout = io::stdout();
        if let Err(error) = stdout
            .write_all(&bytes[..*length])
            .and_then(|()| stdout.flush())
        {
            report::io_failure("write the output", &error);
        }
        *length = 0;
    });
}
