//! Stdin and stdout, with the methods of std's. C's stdio buffers the output.

use std::fmt;
use std::io::{self, BufRead, Lines, Read, Write};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::host;

const CTRL_Z: u8 = 0x1A;
const BUFFER_BYTES: usize = 1 << 16;

static mut BUFFER: [u8; BUFFER_BYTES] = [0; BUFFER_BYTES];
/// The program may read from `START` to `END`. From there to `FILLED` is held back.
static START: AtomicUsize = AtomicUsize::new(0);
static END: AtomicUsize = AtomicUsize::new(0);
static FILLED: AtomicUsize = AtomicUsize::new(0);
static LOCKED: AtomicBool = AtomicBool::new(false);

/// Some judges' files end with DOS's end mark or with zeros, perhaps before a last line
/// break. Such a tail is held back, and comes through only if something else follows it.
fn refill(buffer: &mut [u8; BUFFER_BYTES]) {
    let held = END.load(Relaxed)..FILLED.load(Relaxed);
    let mut filled = held.len();
    buffer.copy_within(held, 0);
    filled += host::read(&mut buffer[filled..]);
    let mut end = filled;
    for at in (0..filled).rev() {
        match buffer[at] {
            CTRL_Z | 0 => end = at,
            b'\r' | b'\n' => {}
            _ => break,
        }
    }
    if end == 0 && filled == BUFFER_BYTES {
        end = filled;
    }
    START.store(0, Relaxed);
    END.store(end, Relaxed);
    FILLED.store(filled, Relaxed);
}

#[derive(Debug)]
pub struct Stdin(());

#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    #[inline]
    pub fn lock(&self) -> StdinLock<'static> {
        // With the real stdin this would be a deadlock.
        assert!(!LOCKED.swap(true, Relaxed));
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, line: &mut String) -> io::Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Drop for StdinLock<'_> {
    fn drop(&mut self) {
        LOCKED.store(false, Relaxed);
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let buffer = &raw mut BUFFER;
        // SAFETY: there is one lock at a time, and this borrows it exclusively.
        let buffer = unsafe { &mut *buffer };
        if START.load(Relaxed) >= END.load(Relaxed) {
            refill(buffer);
        }
        Ok(&buffer[START.load(Relaxed)..END.load(Relaxed)])
    }

    fn consume(&mut self, amount: usize) {
        START.fetch_add(amount, Relaxed);
    }
}

impl Read for StdinLock<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let before = bytes.len();
        while let chunk @ [_, ..] = self.fill_buf()? {
            let length = chunk.len();
            bytes.extend_from_slice(chunk);
            self.consume(length);
        }
        Ok(bytes.len() - before)
    }

    fn read_to_string(&mut self, text: &mut String) -> io::Result<usize> {
        let mut bytes = Vec::new();
        let length = self.read_to_end(&mut bytes)?;
        let read = String::from_utf8(bytes).map_err(|_| io::ErrorKind::InvalidData)?;
        if text.is_empty() {
            *text = read;
        } else {
            text.push_str(&read);
        }
        Ok(length)
    }
}

impl Read for Stdin {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        self.lock().read_to_end(bytes)
    }

    fn read_to_string(&mut self, text: &mut String) -> io::Result<usize> {
        self.lock().read_to_string(text)
    }
}

#[derive(Debug)]
pub struct Stdout(());

#[derive(Debug)]
pub struct StdoutLock<'a>(PhantomData<&'a ()>);

pub fn stdout() -> Stdout {
    Stdout(())
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

macro_rules! write_to_host {
    ($($stream:ty),*) => {$(
        impl Write for $stream {
            #[inline]
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            #[inline]
            fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
                host::write(bytes);
                Ok(())
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
    )*};
}
write_to_host!(Stdout, &Stdout, StdoutLock<'_>);

impl fmt::Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        host::write(text.as_bytes());
        Ok(())
    }
}

struct Printer;

pub fn print(arguments: fmt::Arguments<'_>, end_line: bool) {
    assert!(fmt::write(&mut Printer, arguments).is_ok());
    if end_line {
        host::write(b"\n");
    }
}
