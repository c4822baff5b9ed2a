//! The streams and the exit: all that the tests replace, so as to run in one process.

use std::fmt::Arguments;
use std::io::{self, ErrorKind, Read, Write};
pub use std::process::exit;

/// Reads once, so that a person at a terminal gets an answer. 0 at the end.
pub fn read(chunk: &mut [u8]) -> usize {
    loop {
        match io::stdin().read(chunk) {
            Ok(length) => return length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => fail("read the input", &error),
        }
    }
}

pub fn write(bytes: &[u8]) {
    let mut stdout = io::stdout();
    if let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        fail("write the output", &error);
    }
}

pub fn tell(message: Arguments<'_>) {
    // `eprintln!` would panic on a closed stderr, and there is nobody else to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

fn fail(action: &str, error: &io::Error) -> ! {
    // Whoever closed the pipe has all they wanted.
    if error.kind() == ErrorKind::BrokenPipe {
        exit(0);
    }
    tell(format_args!("error: cannot {action}: {error}"));
    exit(1)
}
