//! A fresh copy of `hdu` that starts one program, watches it and reports on it.
//!
//! On Linux a child's peak memory includes that of the process that spawned it, so a runner
//! that has held a large output would give false MLEs. The launcher has held nothing. It
//! also outlives Ctrl-C, sees that the runner is gone, and cleans up.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use super::system::{self, ProcessTree};
use super::watch::Watch;
use super::{Ending, Limit, Limits, Run, Usage};
use crate::run::scratch;

const HIDDEN_FLAG: &str = "--internal-launcher";
/// Windows keeps a process's peak memory, and each look costs more there.
const POLL_INTERVAL: Duration = Duration::from_millis(if cfg!(windows) { 40 } else { 5 });
/// The files that receive a program's output.
const STDOUT: &str = "stdout";
const STDERR: &str = "stderr";
const BUSY: &str = "the machine is busy: the clock ran out and the CPU time did not, \
    so the program was given longer";

static RUNNER_IS_GONE: AtomicBool = AtomicBool::new(false);

/// The launcher's reply, as JSON on its stdout: the fields of a `Run` that are in no file.
type Reply = Result<(Ending, Usage, bool), String>;

/// The runner's side: runs a program through a launcher, with its own folder and variables.
pub fn launch(program: &Command, input: &Path, limits: Limits) -> Result<Run> {
    let scratch = scratch::folder()?;
    let mut command = Command::new(env::current_exe().context("cannot find hdu's own file")?);
    command.args([HIDDEN_FLAG, &serde_json::to_string(&limits)?]);
    let folder = program.get_current_dir().unwrap_or(Path::new(""));
    command.args([input, scratch.path(), folder]);
    command.arg(program.get_program()).args(program.get_args());
    command.envs(
        program
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    system::shield_from_interrupt(&mut command);

    let mut launcher = command.spawn().context("cannot start the launcher")?;
    // Never written to. It closes when this process ends, however that happens.
    let _lifeline = launcher.stdin.take();
    let output = launcher.wait_with_output()?;
    let status = output.status;
    ensure!(status.success(), "the launcher failed ({status})");
    let reply: Reply = serde_json::from_slice(&output.stdout)?;
    let (ending, usage, has_read) = reply.map_err(anyhow::Error::msg)?;
    let (stdout, stderr) = read_output(scratch.path(), limits.output_bytes)
        .context("cannot read the program's output")?;
    Ok(Run {
        ending,
        usage,
        stdout,
        stderr,
        has_read,
        warnings: Vec::from_iter(usage.was_starved().then(|| BUSY.into())),
    })
}

/// The start of stdout and the end of stderr.
fn read_output(scratch: &Path, most_bytes: u64) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let file = File::open(scratch.join(STDOUT))?;
    file.take(most_bytes).read_to_end(&mut stdout)?;

    let mut file = File::open(scratch.join(STDERR))?;
    let start = file.metadata()?.len().saturating_sub(most_bytes);
    file.seek(SeekFrom::Start(start))?;
    file.take(most_bytes).read_to_end(&mut stderr)?;
    Ok((stdout, stderr))
}

/// The launcher's side. Does nothing unless this process was started by `launch`.
pub fn serve_if_asked() -> Option<Result<ExitCode>> {
    let mut arguments = env::args_os().skip(1);
    (arguments.next()? == HIDDEN_FLAG).then(|| serve(&arguments.collect::<Vec<_>>()))
}

fn serve(arguments: &[OsString]) -> Result<ExitCode> {
    let [limits, input, scratch, folder, path, arguments @ ..] = arguments else {
        bail!("{HIDDEN_FLAG} is for hdu's own use");
    };
    let limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let mut command = Command::new(path);
    command.args(arguments);
    if !folder.is_empty() {
        command.current_dir(folder);
    }
    let scratch = Path::new(scratch);
    let reply: Reply =
        supervise(command, input.as_ref(), scratch, limits).map_err(|it| format!("{it:#}"));
    if RUNNER_IS_GONE.load(Relaxed) {
        scratch::remove_with_siblings(scratch);
    } else {
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn supervise(
    mut command: Command,
    input: &Path,
    scratch: &Path,
    limits: Limits,
) -> Result<(Ending, Usage, bool)> {
    let mut stdin =
        File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
    let stdout = File::create_new(scratch.join(STDOUT))?;
    let stderr = File::create_new(scratch.join(STDERR))?;
    command.stdin(stdin.try_clone()?);
    command.stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    // Printing a backtrace takes enough memory to turn an RE into an MLE.
    command.env_remove("RUST_BACKTRACE");
    // Or the order of a set of strings changes from run to run, and a seed repeats nothing.
    command.env("PYTHONHASHSEED", "0");
    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let exceeded = |usage| limits.exceeded_by(usage, size(&stdout) + size(&stderr));

    let tree = ProcessTree::spawn(&mut command, limits.stack_kib)
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        RUNNER_IS_GONE.store(true, Relaxed);
    });

    let mut watch = Watch::new(limits);
    // The wait blocks, so the wall time is exact; only the watchdog polls.
    let (finished, stopped_by) = thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let (tree, exceeded, watch) = (&tree, &exceeded, &mut watch);
        let watchdog = scope.spawn(move || {
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let usage = watch.add(tree.usage());
                let may_finish = !limits.stops_on_time && !limits.is_late(usage);
                let limit =
                    exceeded(usage).filter(|it| !may_finish || !matches!(it, Limit::CpuTime));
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
    let usage = watch.add(usage);
    let ending = match exceeded(usage).or(stopped_by) {
        Some(limit) => Ending::Exceeded(limit),
        None if status.success() => Ending::Success,
        None => Ending::Failure(status.to_string(), status.code()),
    };
    Ok((
        ending,
        usage,
        stdin.stream_position().is_ok_and(|it| it > 0),
    ))
}
