//! A fresh copy of `hdu` that starts one program, watches it and reports on it.
//!
//! On Linux a child's peak memory includes that of the process that spawned it, so a runner
//! that has held a large output would give false MLEs. The launcher has held nothing. It
//! also outlives Ctrl-C, sees that the runner is gone, and cleans up.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use super::system::{self, ProcessTree};
use super::{Ending, Limits, Program, STDERR, STDOUT, Usage};

const HIDDEN_FLAG: &str = "--internal-launcher";
const POLL_INTERVAL: Duration = Duration::from_millis(5);

static RUNNER_IS_GONE: AtomicBool = AtomicBool::new(false);

/// The launcher's reply, as JSON on its stdout.
type Reply = Result<(Ending, Usage), String>;

/// The runner's side: runs `program` through a launcher, with its output kept in `scratch`.
pub(super) fn launch(
    program: &Program,
    input: &Path,
    scratch: &Path,
    limits: Limits,
) -> Result<(Ending, Usage)> {
    let mut command = Command::new(env::current_exe().context("cannot find hdu's own file")?);
    command.args([HIDDEN_FLAG, &serde_json::to_string(&limits)?]);
    command.args([input, scratch, &program.path]);
    command.args(&program.arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    system::shield_from_interrupt(&mut command);

    let mut launcher = command.spawn().context("cannot start the launcher")?;
    // Never written to. It closes when this process ends, however that happens.
    let _lifeline = launcher.stdin.take();
    let output = launcher.wait_with_output()?;
    let status = output.status;
    ensure!(status.success(), "the launcher failed ({status})");
    serde_json::from_slice::<Reply>(&output.stdout)?.map_err(anyhow::Error::msg)
}

/// The launcher's side. Does nothing unless this process was started by `launch`.
pub fn serve_if_asked() -> Option<Result<ExitCode>> {
    let mut arguments = env::args_os().skip(1);
    (arguments.next()? == HIDDEN_FLAG).then(|| serve(&arguments.collect::<Vec<_>>()))
}

fn serve(arguments: &[OsString]) -> Result<ExitCode> {
    let [limits, input, scratch, path, arguments @ ..] = arguments else {
        bail!("{HIDDEN_FLAG} is for hdu's own use");
    };
    let limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let program = Program {
        path: PathBuf::from(path),
        arguments: arguments.to_vec(),
    };
    let scratch = Path::new(scratch);
    let reply: Reply =
        supervise(&program, input.as_ref(), scratch, limits).map_err(|it| format!("{it:#}"));
    if RUNNER_IS_GONE.load(Relaxed) {
        fs::remove_file(scratch.join(STDOUT))?;
        fs::remove_file(scratch.join(STDERR))?;
        fs::remove_dir(scratch)?;
    } else {
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn supervise(
    program: &Program,
    input: &Path,
    scratch: &Path,
    limits: Limits,
) -> Result<(Ending, Usage)> {
    let stdin = File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
    let stdout = File::create_new(scratch.join(STDOUT))?;
    let stderr = File::create_new(scratch.join(STDERR))?;
    let mut command = Command::new(&program.path);
    command.args(&program.arguments).stdin(stdin);
    command.stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    // Printing a backtrace takes enough memory to turn an RE into an MLE.
    command.env_remove("RUST_BACKTRACE");
    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let exceeded = |usage| limits.exceeded_by(usage, size(&stdout) + size(&stderr));

    let tree = ProcessTree::spawn(&mut command, limits.stack_kib)
        .with_context(|| format!("cannot start {}", program.path.display()))?;
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        RUNNER_IS_GONE.store(true, Relaxed);
    });

    // The wait blocks, so the wall time is exact; only the watchdog polls.
    let (finished, stopped_by) = thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let (tree, exceeded) = (&tree, &exceeded);
        let watchdog = scope.spawn(move || {
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let limit = exceeded(usage_so_far(tree));
                if limit.is_some() || RUNNER_IS_GONE.load(Relaxed) {
                    tree.kill();
                    return limit;
                }
            }
            None
        });
        let finished = tree.wait();
        drop(running);
        tree.kill();
        (finished, watchdog.join().expect("the watchdog panicked"))
    });

    let (status, usage) = finished.context("cannot wait for the program")?;
    let ending = match exceeded(usage).or(stopped_by) {
        Some(limit) => Ending::Exceeded(limit),
        None if status.success() => Ending::Success,
        None => Ending::Failure(status.to_string(), status.code()),
    };
    Ok((ending, usage))
}

/// CPU time is known only at the end; until then the clock stands in for it.
fn usage_so_far(tree: &ProcessTree) -> Usage {
    Usage {
        cpu_time: Duration::ZERO,
        wall_time: tree.started.elapsed(),
        peak_kib: tree.resident_kib(),
    }
}
