//! A tool's side of the conversation with a referee.

use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde::de::DeserializeOwned;

use crate::draw::Size;
use crate::wire::{self, Answer, Audit, Fault, Reply, Request};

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
        Self::spawn(Command::new(executable))
    }

    /// Starts any command that serves as a referee.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.map_err(|error| {
            let message = format!(
                "cannot start the referee {}: {error}",
                command.get_program().display()
            );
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
        self.ask(Request::Generate { size, seed })
    }

    /// Cases at the bounds, but few enough for any correct solution to be quick.
    pub fn generate_modest(&mut self, seed: u64) -> io::Result<String> {
        self.ask(Request::Modest { seed })
    }

    /// Whether the statement allows as many cases as an input of [`Size::Max`] holds, rather
    /// than giving no count.
    pub fn count_is_stated(&mut self) -> io::Result<bool> {
        self.ask(Request::CountIsStated)
    }

    /// The cases of `input` in order, as inputs that each hold no more than a modest one.
    pub fn modest_parts(&mut self, input: &str) -> io::Result<Vec<String>> {
        self.ask(Request::ModestParts(input.into()))
    }

    /// The input without what follows its first `count` cases. All of it must be valid.
    pub fn first_cases(&mut self, input: &str, count: usize) -> io::Result<String> {
        let input = input.into();
        self.ask(Request::FirstCases { input, count })
    }

    /// A million cases, or 10 MB of input or output if that comes first, whatever count the
    /// statement allows; and all of them `scale` times over.
    pub fn generate_for_bench(&mut self, seed: u64, scale: u32) -> io::Result<String> {
        self.ask(Request::Bench { seed, scale })
    }

    /// An input with every case there is, if the referee lists them and they fit in one input.
    pub fn whole_domain(&mut self) -> io::Result<Option<String>> {
        self.ask(Request::Domain)
    }

    /// The expected output. The input may hold more cases than the statement allows.
    pub fn answer(&mut self, input: &str) -> io::Result<Answer> {
        self.ask(Request::Answer(input.into()))
    }

    /// The input without the cases that neither the search nor a formula answers: the same text
    /// if there are none, and empty if there is nothing else.
    pub fn answerable(&mut self, input: &str) -> io::Result<String> {
        self.ask(Request::Answerable(input.into()))
    }

    /// The reason, if an output that is not the expected one is one the statement leaves open.
    pub fn tolerates(&mut self, input: &str, output: &[u8]) -> io::Result<Option<String>> {
        let (input, output) = (input.into(), String::from_utf8_lossy(output).into());
        self.ask(Request::Tolerates { input, output })
    }

    /// Counts the outcomes, and fails if the search and the formula disagree on a case. Of more
    /// than 2,000 cases that the formula answers, only about 2,000 are offered to the search.
    pub fn audit(&mut self, input: &str) -> io::Result<Audit> {
        self.ask(Request::Audit(input.into()))
    }

    /// Audits the whole domain, if there is one, and holds it to its known count of losses.
    pub fn audit_whole_domain(&mut self) -> io::Result<Option<Audit>> {
        self.ask(Request::AuditDomain)
    }

    /// Reduces a failing input to the fewest, then smallest, valid cases that still fail.
    ///
    /// `still_fails` is given an input and its expected answer, usually a few hundred times. If it
    /// gives up with `None`, so does this. Unless the reduction is `answered`, as one of a crash
    /// need not be, the answers mean nothing.
    pub fn reduce(
        &mut self,
        input: &str,
        answered: bool,
        still_fails: &mut dyn FnMut(&str, &Answer) -> Option<bool>,
    ) -> io::Result<Option<String>> {
        let input = input.into();
        self.converse(Request::Reduce { input, answered }, still_fails)
    }

    fn ask<T: DeserializeOwned>(&mut self, request: Request) -> io::Result<T> {
        self.converse(request, &mut |_, _| None)
    }

    fn converse<T: DeserializeOwned>(
        &mut self,
        request: Request,
        still_fails: &mut dyn FnMut(&str, &Answer) -> Option<bool>,
    ) -> io::Result<T> {
        let mut sent = wire::send(&mut self.requests, &request);
        loop {
            let reply = sent.and_then(|()| wire::receive(&mut self.replies));
            match reply.map_err(|error| self.explain(error))? {
                Reply::Done(value) => return Ok(serde_json::from_value(value)?),
                Reply::Try(input, answer) => {
                    sent = wire::send(&mut self.requests, &still_fails(&input, &answer));
                }
                Reply::Failed(fault, message) => {
                    let kind = match fault {
                        Fault::InvalidInput => ErrorKind::InvalidInput,
                        Fault::NotFilledIn => ErrorKind::Unsupported,
                        Fault::Other => ErrorKind::Other,
                    };
                    return Err(io::Error::new(kind, message));
                }
            }
        }
    }

    /// A broken pipe is not passed on, since a tool would take it for its own closed output.
    fn explain(&mut self, error: io::Error) -> io::Error {
        if ![ErrorKind::BrokenPipe, ErrorKind::UnexpectedEof].contains(&error.kind()) {
            return error;
        }
        let _ = self.process.kill();
        let status = self
            .process
            .wait()
            .map_or_else(|it| it.to_string(), |it| it.to_string());
        io::Error::other(format!("the referee ended without an answer ({status})"))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
