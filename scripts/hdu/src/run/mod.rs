//! Runs a program under limits and measures it.
//!
//! Its three streams are files, so no pipe can fill up, whatever it reads or writes.

pub mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code, reason = "calls to the operating system")]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

const DEFAULT_OUTPUT_BYTES: u64 = 16 << 20;
const STDERR_BYTES_KEPT: u64 = 4096;
/// The files that receive a program's output.
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time. On the clock a program gets twice as long.
    pub time: Duration,
    pub memory_kib: u64,
    /// For stdout and stderr together.
    pub output_bytes: u64,
    /// Otherwise the stack is the system's. On Windows only the linker can set it.
    pub stack_kib: Option<u64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limit {
    CpuTime,
    WallTime,
    Memory,
    Output,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usage {
    /// User and system time together.
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// Peak resident memory, where the system can tell.
    pub peak_kib: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// A non-zero exit code or a signal, in words, and the code.
    Failure(String, Option<i32>),
    Exceeded(Limit),
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// Cut off at the output limit.
    pub stdout: Vec<u8>,
    /// Only the last few KiB.
    pub stderr: Vec<u8>,
    /// What else the user should know of the run. A warning has the same words each time.
    pub warnings: Vec<String>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
        }
    }

    /// The limits for this program, where a problem sets `limits`.
    pub fn allowed(&self, limits: Limits) -> Limits {
        limits
    }

    /// Runs the program on the file `input`, and then kills whatever it started.
    /// An error means that it could not be run, not that it misbehaved.
    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        let scratch = crate::scratch::folder()?;
        let (ending, usage) = launcher::launch(self, input, scratch.path(), limits)?;
        let (stdout, stderr) = read_output(scratch.path(), limits.output_bytes)
            .context("cannot read the program's output")?;
        Ok(Run {
            ending,
            usage,
            stdout,
            stderr,
            warnings: Vec::new(),
        })
    }
}

impl Limits {
    /// What HDU gives most problems.
    pub const USUAL: Self = Self::new(Duration::from_secs(1), 32768);

    pub const fn new(time: Duration, memory_kib: u64) -> Self {
        Self {
            time,
            memory_kib,
            output_bytes: DEFAULT_OUTPUT_BYTES,
            stack_kib: None,
        }
    }

    /// Raises the output limit so that an answer of this size fits, even with CRLF.
    pub fn with_room_for(mut self, answer_bytes: u64) -> Self {
        self.output_bytes += 2 * answer_bytes;
        self
    }

    /// Memory and output come first, since a program that hoards or floods is also slow.
    fn exceeded_by(&self, usage: Usage, output_bytes: u64) -> Option<Limit> {
        if usage.peak_kib.is_some_and(|peak| peak > self.memory_kib) {
            Some(Limit::Memory)
        } else if output_bytes > self.output_bytes {
            Some(Limit::Output)
        } else if usage.cpu_time > self.time {
            Some(Limit::CpuTime)
        } else if usage.wall_time > 2 * self.time {
            Some(Limit::WallTime)
        } else {
            None
        }
    }
}

/// The start of stdout and the end of stderr.
fn read_output(scratch: &Path, stdout_bytes: u64) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let file = File::open(scratch.join(STDOUT))?;
    file.take(stdout_bytes).read_to_end(&mut stdout)?;

    let mut file = File::open(scratch.join(STDERR))?;
    let start = file.metadata()?.len().saturating_sub(STDERR_BYTES_KEPT);
    file.seek(SeekFrom::Start(start))?;
    file.take(STDERR_BYTES_KEPT).read_to_end(&mut stderr)?;
    Ok((stdout, stderr))
}
