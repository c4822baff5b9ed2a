//! Stdin and stdout, with the methods of std's. C's stdio buffers the output.

use std::fmt;
use std::io::{self, BufRead, Lines, Read, Write};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::host;

const CTRL_Z: u8 = 0x1A;
const BUFFER_BYTES: usize = 1 << 16;

static mut BUFFER: [u8; BUFFER_BYTES] = [0; BUFFER_BYTES];
static START: AtomicUsize = AtomicUsize::new(0);
static END: AtomicUsize = AtomicUsize::new(0);
static LOCKED: AtomicBool = AtomicBool::new(false);
/// The program asked for more input than there was.
static STARVED: AtomicBool = AtomicBool::new(false);

/// Called on an abort. Input that ends early is the judge's fault, and the answers so far count.
#[unsafe(no_mangle)]
extern "C" fn hdu_forgive_short_input() {
    if STARVED.load(Relaxed) {
        host::exit(0);
    }
}

fn read_from_host(buffer: &mut [u8]) -> usize {
    let mut length = host::read(buffer).min(buffer.len());
    // Some judges' files end with DOS's end mark, perhaps before a last line break.
    for at in (0..length).rev() {
        match buffer[at] {
            CTRL_Z | 0 => length = at,
            b'\r' | b'\n' => {}
            _ => break,
        }
    }
    STARVED.store(length == 0, Relaxed);
    length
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
            START.store(0, Relaxed);
            END.store(read_from_host(buffer), Relaxed);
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
        if buffer.len() >= BUFFER_BYTES && START.load(Relaxed) >= END.load(Relaxed) {
            return Ok(read_from_host(buffer));
        }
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
        // Reaching the end was the aim, so a later abort is a real one.
        STARVED.store(false, Relaxed);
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
