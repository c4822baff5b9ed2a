//! Runs the `grundy` binary as a user would.

mod answers;
mod commands;
mod files;
mod guess;
mod proofs;
mod refusals;
mod why;
mod written;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grundy"));
    // Only the tests of proofs ask z3, so that the rest are the same with and without it.
    command.args(shlex::split(line).unwrap()).env("Z3", "no-z3");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit code, stdout and stderr.
fn run(line: &str, typed: &str) -> (i32, String, String) {
    let mut child = command(line).spawn().unwrap();
    let typing = child.stdin.as_mut().unwrap();
    typing.write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

#[track_caller]
fn json(line: &str) -> Value {
    let (_, stdout, stderr) = run(&format!("{line} --format json"), "");
    serde_json::from_str(&stdout).unwrap_or_else(|_| panic!("{line}: {stdout}{stderr}"))
}
