//! Buffered answers.

use std::cell::RefCell;
use std::io::{self, Write};
use std::mem::ManuallyDrop;

use super::{decimal, report};

const FLUSH_BYTES: usize = 1 << 16;

thread_local! {
    // Not in `Output`, since a read or an abort must flush it too. Having no
    // destructor spares a check on every use.
    static BUFFER: RefCell<ManuallyDrop<Vec<u8>>> = const { RefCell::new(ManuallyDrop::new(Vec::new())) };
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
        write(|bytes| {
            bytes.extend_from_slice(text.as_bytes());
            bytes.push(b'\n');
        });
    }

    /// Writes a whole line of `numbers`, one space apart. O(length).
    /// See [`Output`] for an example.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for (index, number) in numbers.into_iter().enumerate() {
            write(|bytes| {
                if index > 0 {
                    bytes.push(b' ');
                }
                decimal::append(bytes, number);
            });
        }
        write(|bytes| bytes.push(b'\n'));
    }

    /// Writes `text` and stays on the line. O(length). See [`Output`] for an example.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        write(|bytes| bytes.extend_from_slice(text.as_bytes()));
        self
    }

    /// Writes `number` and stays on the line. O(1). See [`Output`] for an example.
    #[inline]
    pub fn number(&mut self, number: u64) -> &mut Self {
        write(|bytes| decimal::append(bytes, number));
        self
    }
}

#[inline(always)]
fn write(append: impl FnOnce(&mut Vec<u8>)) {
    BUFFER.with(|buffer| {
        let mut bytes = buffer.borrow_mut();
        append(&mut bytes);
        if bytes.len() >= FLUSH_BYTES {
            send(&mut bytes);
        }
    });
}

pub(super) fn flush() {
    BUFFER.with(|buffer| send(&mut buffer.borrow_mut()));
}

#[cold]
fn send(bytes: &mut Vec<u8>) {
    let mut stdout = io::stdout();
    if let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        report::io_failure("write the output", &error);
    }
    bytes.clear();
}
