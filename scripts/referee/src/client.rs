//! A tool's side of the conversation with a referee.

use std::fmt;
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::{Size, wire};

/// What gave the expected answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The search over the literal rules.
    Search,
    /// The referee's own formula.
    Formula,
    /// The search for some cases, the formula for the others.
    Both,
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Search => "search",
            Self::Formula => "formula",
            Self::Both => "search and formula",
        })
    }
}

/// The expected output for a whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    fn received(output: String, method: &str) -> io::Result<Self> {
        let method = wire::choose(method, [Method::Search, Method::Formula, Method::Both])?;
        Ok(Self { output, method })
    }
}

/// What [`Client::audit`] counted in an input.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Audit {
    /// Positions that the opener wins.
    pub wins: u64,
    /// Positions that the opener loses.
    pub losses: u64,
    /// Cases that both the search and the formula answered.
    pub compared: u64,
}

/// One running referee, which keeps its memo between requests and ends when this is dropped.
///
/// An error's kind is [`InvalidInput`](ErrorKind::InvalidInput) for input outside the
/// statement, and [`Unsupported`](ErrorKind::Unsupported) for a referee that is not filled in
/// yet. After these, and after a panic in the referee, the client can still be used.
pub struct Client {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Client {
    /// Starts a built referee.
    pub fn start(executable: &Path) -> io::Result<Self> {
        let started = Command::new(executable)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = started.map_err(|error| {
            let message = format!("cannot start the referee {}: {error}", executable.display());
            io::Error::new(error.kind(), message)
        })?;
        let requests = process.stdin.take().expect("stdin is piped");
        let replies = BufReader::new(process.stdout.take().expect("stdout is piped"));
        Ok(Self {
            process,
            requests,
            replies,
        })
    }

    /// A valid input, which depends only on the size and the seed.
    pub fn generate(&mut self, size: Size, seed: u64) -> io::Result<String> {
        let [input] = self.ask(&["generate", &format!("{size:?}"), &seed.to_string()])?;
        Ok(input)
    }

    /// A million cases, or 10 MB of input or output if that comes first, whatever count the
    /// statement allows; and all of them `scale` times over.
    pub fn generate_for_bench(&mut self, seed: u64, scale: u32) -> io::Result<String> {
        let [input] = self.ask(&["bench", &seed.to_string(), &scale.to_string()])?;
        Ok(input)
    }

    /// An input with every case there is, if the referee lists them.
    pub fn whole_domain(&mut self) -> io::Result<Option<String>> {
        let [input] = self.ask(&["domain"])?;
        Ok(Some(input).filter(|input| !input.is_empty()))
    }

    /// The expected output. The input may hold more cases than the statement allows.
    pub fn answer(&mut self, input: &str) -> io::Result<Answer> {
        let [output, method] = self.ask(&["answer", input])?;
        Answer::received(output, &method)
    }

    /// The reason, if an output that is not the expected one is one the statement leaves open.
    pub fn tolerates(&mut self, input: &str, output: &[u8]) -> io::Result<Option<String>> {
        let reply = self.exchange(&["tolerates", input, &String::from_utf8_lossy(output)])?;
        Ok(reply.into_iter().nth(1))
    }

    /// Counts the outcomes, and fails if the search and the formula disagree on a case.
    pub fn audit(&mut self, input: &str) -> io::Result<Audit> {
        let [wins, losses, compared] = self
            .ask(&["audit", input])?
            .map(|count| wire::parse(&count));
        Ok(Audit {
            wins: wins?,
            losses: losses?,
            compared: compared?,
        })
    }

    /// Reduces a failing input to the fewest, then smallest, valid cases that still fail.
    ///
    /// `still_fails` is given an input and its expected answer, usually a few hundred times.
    pub fn reduce(
        &mut self,
        input: &str,
        still_fails: &mut dyn FnMut(&str, &Answer) -> bool,
    ) -> io::Result<String> {
        let mut reply = self.exchange(&["reduce", input])?;
        loop {
            match &mut reply[..] {
                [kind, input, output, method] if kind == "try" => {
                    let fails =
                        still_fails(input, &Answer::received(std::mem::take(output), method)?);
                    reply = self.exchange(&[&fails.to_string()])?;
                }
                [_, reduced] => return Ok(std::mem::take(reduced)),
                _ => return Err(wire::garbled()),
            }
        }
    }

    fn ask<const N: usize>(&mut self, request: &[&str]) -> io::Result<[String; N]> {
        let fields: Vec<String> = self.exchange(request)?.into_iter().skip(1).collect();
        fields.try_into().map_err(|_| wire::garbled())
    }

    fn exchange(&mut self, request: &[&str]) -> io::Result<Vec<String>> {
        let reply =
            wire::send(&mut self.requests, request).and_then(|()| wire::receive(&mut self.replies));
        match reply.as_deref() {
            Ok([first, kind, message]) if first == "error" => {
                let kind = wire::choose(kind, [ErrorKind::InvalidInput, ErrorKind::Unsupported]);
                Err(io::Error::new(
                    kind.unwrap_or(ErrorKind::Other),
                    message.clone(),
                ))
            }
            // Not passed on as a broken pipe, which a tool takes for its own closed output.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof
                ) =>
            {
                let _ = self.process.kill();
                let status = self.process.wait()?;
                Err(io::Error::other(format!(
                    "the referee ended without an answer ({status})"
                )))
            }
            _ => reply,
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
