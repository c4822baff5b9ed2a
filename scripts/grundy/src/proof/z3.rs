//! Runs the solver, as a program.

use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use hdu_tool::{Search, Tool};

/// A longer reply is nonsense.
const MOST_BYTES: u64 = 1 << 20;

pub struct Z3(Tool);

#[derive(Debug, PartialEq)]
pub enum Reply {
    Unsat,
    /// With the values that the script asked for, where they are from 0 to 2^64 - 1.
    Sat(Vec<Option<u64>>),
    /// What happened instead, to follow "z3".
    Other(&'static str),
}

impl Z3 {
    pub fn find() -> Result<Option<Self>> {
        Ok(Search {
            sign: "Z3",
            ..Search::new("Z3", &["z3"])
        }
        .find()?
        .map(Self))
    }

    /// `script` ends with one `check-sat`. It shares our terminal, so Ctrl-C stops it; and if we
    /// are killed, it stops by itself.
    pub fn ask(&self, script: &str, names: &[String], time: Duration) -> Reply {
        let mut command = self.0.command([
            "-smt2",
            "-in",
            "-memory:1024",
            &format!("-T:{}", time.as_secs() + 2),
        ]);
        let Ok(mut child) = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
        else {
            return Reply::Other("could not be run");
        };
        let (mut input, output) = (
            child.stdin.take().expect("it is piped"),
            child.stdout.take().expect("it is piped"),
        );
        // The words come back only if it has read the whole script.
        let script = format!(
            "{script}(echo \"{END}\")\n(get-value ({}))\n",
            names.join(" ")
        );
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || input.write_all(script.as_bytes()));
        thread::spawn(move || {
            let mut text = String::new();
            let _ = output.take(MOST_BYTES).read_to_string(&mut text);
            sender.send(text)
        });
        let text = receiver.recv_timeout(time);
        let _ = child.kill();
        let _ = child.wait();
        text.map_or(Reply::Other("ran out of time"), |it| read(&it, names.len()))
    }
}

const END: &str = "that is all";

/// An error before the answer may have dropped an assertion, so the answer must come first.
fn read(text: &str, count: usize) -> Reply {
    let mut lines = text.lines().map(str::trim);
    match (lines.next(), lines.next()) {
        (Some("unsat"), Some(END)) => Reply::Unsat,
        (Some("unknown" | "timeout"), _) => Reply::Other("could not decide it"),
        (Some("sat"), Some(END)) => {
            let values: Vec<Option<u64>> = lines
                .filter_map(|line| line.split_once(' '))
                .map(|it| value(it.1.trim_end_matches(')')))
                .collect();
            if values.len() == count {
                Reply::Sat(values)
            } else {
                Reply::Other("gave an answer that makes no sense")
            }
        }
        (None, _) => Reply::Other("ended without an answer"),
        _ => Reply::Other("gave an answer that makes no sense"),
    }
}

fn value(text: &str) -> Option<u64> {
    let (digits, radix) = match text.split_at_checked(2) {
        Some(("#x", digits)) => (digits, 16),
        Some(("#b", digits)) => (digits, 2),
        _ => (text, 10),
    };
    u64::from_str_radix(digits, radix).ok()
}
