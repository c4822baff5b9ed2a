//! The quick writer and number reader that the native and C back ends share.

mod decimal;

use std::cell::{Cell, RefCell};

pub(super) use decimal::{next_number, scan, scan_word};

const FLUSH_BYTES: usize = 1 << 16;
/// The most that one step writes: a number and its separator, or a short text.
const STEP_BYTES: usize = 32;
const SHORT_TEXT: usize = 16;

thread_local! {
    // A read or an abort must flush the output too, and has no `Writer` to hand.
    static BUFFER: Cell<Option<&'static RefCell<Buffer>>> = const { Cell::new(None) };
}

pub(super) struct Writer(&'static RefCell<Buffer>);

impl Writer {
    /// `write` sends bytes on to stdout.
    pub(super) fn new(write: fn(&[u8])) -> Self {
        let buffer = Buffer {
            bytes: [0; FLUSH_BYTES + STEP_BYTES],
            length: 0,
            write,
        };
        let buffer = Box::leak(Box::new(RefCell::new(buffer)));
        BUFFER.set(Some(buffer));
        Self(buffer)
    }

    #[inline(always)]
    pub(super) fn text(&mut self, text: &str, end_line: bool) {
        self.0.borrow_mut().text(text.as_bytes(), end_line);
    }

    #[inline(always)]
    pub(super) fn number(&mut self, after_space: bool, number: u64) {
        self.0.borrow_mut().number(after_space, number);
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
    write: fn(&[u8]),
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
        (self.write)(&self.bytes[..self.length]);
        self.length = 0;
    }
}
