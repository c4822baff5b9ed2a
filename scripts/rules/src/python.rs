//! The Python process that runs a rule file.
//!
//! A request is its length, and a marshalled list: a method of `driver.py`, the milliseconds for
//! one call, the most traced steps or 0, and the method's arguments. A reply is a status, the steps
//! taken, a length and a body. The status is `+`, `-` for an exception, `!` for a limit, or `x`
//! for a limit after which the process has gone.

use std::fmt;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hdu_tool::Tool;

use crate::marshal;

/// The driver goes on with the same reader, whose buffer may already hold the first request.
const START: &str =
    "import marshal, os; requests = open(os.dup(0), 'rb'); exec(marshal.load(requests))";
/// The driver cannot stop a call that stays inside Python's own library.
const GRACE: Duration = Duration::from_secs(1);

/// The error that a limit was passed, as opposed to a fault in the file.
#[derive(Debug)]
pub struct Exceeded {
    pub(crate) message: String,
    /// One call or one line of play passed it, which a small case can do only by a mistake.
    pub looks_endless: bool,
}

impl fmt::Display for Exceeded {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Exceeded {}

/// What went wrong in a call.
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
    /// The position, if it is known.
    pub key: Vec<u8>,
    pub is_limit: bool,
}

pub struct Python {
    /// With the time at which to kill it.
    process: Arc<Mutex<(Child, Option<Instant>)>>,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    pub has_ended: bool,
    /// The time limit of a call whose reply has not been read.
    pub awaited: Option<Duration>,
}

impl Python {
    pub fn start(python: &Tool) -> Result<Self> {
        let mut command = python.command([""; 0]);
        // Isolated, or an `ast.py` in the current folder would be imported.
        command.args(["-I", "-B", "-X", "utf8", "-c", START]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().context("cannot run Python")?;
        let mut requests = child.stdin.take().expect("stdin is piped");
        let replies = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let mut driver = Vec::new();
        marshal::bytes(b'u', include_bytes!("driver.py"), &mut driver);
        // If this fails, so does the first request, with the cause.
        let _ = requests.write_all(&driver);

        let process = Arc::new(Mutex::new((child, None)));
        let watched = Arc::downgrade(&process);
        thread::spawn(move || {
            while let Some(process) = watched.upgrade() {
                if let (child, Some(deadline)) = &mut *lock(&process)
                    && *deadline < Instant::now()
                {
                    let _ = child.kill();
                }
                thread::sleep(Duration::from_millis(100));
            }
        });
        Ok(Self {
            process,
            requests,
            replies,
            has_ended: false,
            awaited: None,
        })
    }

    /// Starts a call of `method` with `count` marshalled `arguments`.
    pub fn send(
        &mut self,
        method: &str,
        (time, most_steps): (Duration, u64),
        count: usize,
        arguments: &[u8],
    ) {
        let mut request = vec![0; 4];
        marshal::start(b'[', 3 + count, &mut request);
        marshal::bytes(b'u', method.as_bytes(), &mut request);
        marshal::number(time.as_millis() as i128, &mut request);
        marshal::number(most_steps.into(), &mut request);
        request.extend(arguments);
        let length = request.len() as u32 - 4;
        request[..4].copy_from_slice(&length.to_le_bytes());
        // If this fails, so does the reply.
        let _ = self.requests.write_all(&request);
        self.awaited = Some(time);
    }

    /// The reply to the call that was sent, and its steps.
    pub fn receive(&mut self) -> Result<(Vec<u8>, u64), Fault> {
        let time = self.awaited.take().unwrap_or_default();
        let deadline = Instant::now() + time + GRACE;
        lock(&self.process).1 = Some(deadline);
        let reply = self.read_reply();
        lock(&self.process).1 = None;
        self.has_ended = matches!(reply, Err(_) | Ok((b'x', ..)));
        match reply {
            Ok((b'+', steps, body)) => Ok((body, steps)),
            Ok((status, _, body)) => {
                let (line, cause, key) = serde_json::from_slice(&body).unwrap_or_default();
                Err(Fault {
                    line,
                    cause,
                    key,
                    is_limit: status != b'-',
                })
            }
            Err(_) => {
                let is_limit = deadline < Instant::now();
                let cause = match is_limit {
                    true => {
                        format!("this has not finished after the limit of {time:?} for one call")
                    }
                    false => "Python ended without an answer; it must be 3.8 or later".into(),
                };
                Err(Fault {
                    line: None,
                    cause,
                    key: Vec::new(),
                    is_limit,
                })
            }
        }
    }

    fn read_reply(&mut self) -> io::Result<(u8, u64, Vec<u8>)> {
        let mut header = [0; 9];
        self.replies.read_exact(&mut header)?;
        let [steps, length] = [0, 4].map(|at| marshal::Reader(&header[at..]).header() as u32);
        let mut body = vec![0; length as usize];
        self.replies.read_exact(&mut body)?;
        Ok((header[0], steps.into(), body))
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Python {
    fn drop(&mut self) {
        let child = &mut lock(&self.process).0;
        let _ = child.kill();
        let _ = child.wait();
    }
}
