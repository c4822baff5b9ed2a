//! The messages between a client and a referee: JSON, one to a line.

use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::draw::Size;
use crate::ruling::Method;

/// Tells a message from whatever a referee prints while it is being debugged.
const MARK: &str = "hdu-referee ";

#[derive(Serialize, Deserialize)]
pub enum Request {
    Generate { size: Size, seed: u64 },
    Modest { seed: u64 },
    ModestParts(String),
    FirstCases { input: String, count: usize },
    CountIsStated,
    Bench { seed: u64, scale: u32 },
    Domain,
    AuditDomain,
    Answer(String),
    Answerable(String),
    Audit(String),
    Tolerates { input: String, output: String },
    Reduce { input: String, answered: bool },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(serde_json::Value),
    /// A question during a reduction, to which the client says whether this still fails,
    /// or `null` to end the reduction.
    Try(String, Answer),
    Failed(Fault, String),
}

#[derive(Serialize, Deserialize)]
pub enum Fault {
    InvalidInput,
    NotFilledIn,
    Other,
}

/// The expected output for a whole input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// What a solution must print.
    pub output: String,
    /// How it was found.
    pub method: Method,
}

impl Answer {
    pub(crate) fn empty() -> Self {
        Self {
            output: String::new(),
            method: Method::Search,
        }
    }
}

/// What [`Client::audit`](crate::Client::audit) counted in an input.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Audit {
    /// Positions that the opener wins.
    pub wins: u64,
    /// Positions that the opener loses.
    pub losses: u64,
    /// All the cases.
    pub cases: u64,
    /// Cases that the search answered.
    pub searched: u64,
    /// Cases that both the search and the formula answered.
    pub compared: u64,
    /// Cases that neither answered.
    pub unanswered: u64,
    /// Cases of a whole domain that the referee does not list, and `cases` does not count.
    pub left_out: u64,
}

pub fn send(to: &mut dyn Write, message: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(message)?;
    to.write_all(format!("\n{MARK}{json}\n").as_bytes())?;
    to.flush()
}

/// The next message. Other lines are passed on to standard error.
pub fn receive<T: DeserializeOwned>(from: &mut dyn BufRead) -> io::Result<T> {
    loop {
        let mut line = Vec::new();
        if from.read_until(b'\n', &mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if let Some(json) = line.strip_prefix(MARK.as_bytes()) {
            let garbled = "the referee and the tool do not understand each other; rebuild both";
            return serde_json::from_slice(json).map_err(|_| io::Error::other(garbled));
        }
        if line != b"\n" {
            let _ = io::stderr().write_all(&line);
        }
    }
}
