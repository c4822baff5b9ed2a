//! The messages between a client and a referee: a line of field lengths, then the fields.

use std::io::{self, BufRead, Write};

/// Tells a message from whatever a referee prints while it is being debugged.
const MARK: &str = "hdu-referee";

pub fn send(to: &mut dyn Write, fields: &[&str]) -> io::Result<()> {
    let lengths: Vec<String> = fields.iter().map(|field| field.len().to_string()).collect();
    to.write_all(format!("\n{MARK} {}\n", lengths.join(" ")).as_bytes())?;
    for field in fields {
        to.write_all(field.as_bytes())?;
    }
    to.flush()
}

/// The next message. Other lines are passed on to standard error.
pub fn receive(from: &mut dyn BufRead) -> io::Result<Vec<String>> {
    loop {
        let mut line = String::new();
        if from.read_line(&mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if let Some(lengths) = line.strip_prefix(MARK) {
            let field = |length| {
                let mut bytes = vec![0; parse(length)?];
                from.read_exact(&mut bytes)?;
                String::from_utf8(bytes).map_err(|_| garbled())
            };
            return lengths.split_whitespace().map(field).collect();
        }
        if line != "\n" {
            let _ = io::stderr().write_all(line.as_bytes());
        }
    }
}

pub fn parse<T: std::str::FromStr>(field: &str) -> io::Result<T> {
    field.parse().map_err(|_| garbled())
}

/// The one of `choices` that was sent in its `Debug` form.
pub fn choose<T: std::fmt::Debug, const N: usize>(field: &str, choices: [T; N]) -> io::Result<T> {
    choices
        .into_iter()
        .find(|choice| format!("{choice:?}") == field)
        .ok_or_else(garbled)
}

pub fn garbled() -> io::Error {
    io::Error::other("the referee and the tool do not understand each other; rebuild both")
}
