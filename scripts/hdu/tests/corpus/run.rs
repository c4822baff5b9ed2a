//! Runs a program or a submission on one input, and says what is wrong with the result.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

/// Only so that an endless loop is reported.
const PATIENCE: Duration = Duration::from_secs(60);
const PANIC_CODE: i32 = 101;

pub struct Run {
    pub input: PathBuf,
    status: ExitStatus,
    stdout: Vec<u8>,
    stderr: String,
}

impl Run {
    pub fn of(binary: &Path, input: &Path) -> Self {
        let [stdout, stderr] = ["stdout", "stderr"].map(|it| binary.with_extension(it));
        let mut child = Command::new(binary)
            .stdin(File::open(input).unwrap())
            .stdout(File::create(&stdout).unwrap())
            .stderr(File::create(&stderr).unwrap())
            .env_remove("RUST_BACKTRACE")
            .spawn()
            .unwrap();
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if start.elapsed() > PATIENCE {
                child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(2));
        }
        Self {
            input: input.to_owned(),
            status: child.wait().unwrap(),
            stdout: fs::read(stdout).unwrap(),
            stderr: String::from_utf8_lossy(&fs::read(stderr).unwrap()).into_owned(),
        }
    }

    /// What is wrong with this run of the program itself.
    pub fn own_fault(&self) -> Option<String> {
        let crashed = matches!(self.status.code(), None | Some(PANIC_CODE));
        if crashed != self.is_cut_short() {
            return Some(self.report("it must panic on cut_short.in, and only there"));
        }
        let expected = fs::read(self.input.with_extension("out")).ok()?;
        Some(self.report(&difference(&expected, &self.stdout)?))
    }

    /// How this run of a submission departs from the program's.
    pub fn fault_beside(&self, native: &Self) -> Option<String> {
        let is_to_succeed = native.status.success() || self.is_cut_short();
        let ends_wrongly = self.status.success() != is_to_succeed;
        let fault = difference(&native.stdout, &self.stdout)
            .or_else(|| ends_wrongly.then(|| "the exit code is wrong".to_owned()))?;
        Some(self.report(&fault))
    }

    fn is_cut_short(&self) -> bool {
        self.input.ends_with("cut_short.in")
    }

    fn report(&self, fault: &str) -> String {
        let case = self.input.file_name().unwrap().display();
        format!(
            "on {case}: {fault}; {}, stderr {:?}",
            self.status, self.stderr
        )
    }
}

fn difference(expected: &[u8], got: &[u8]) -> Option<String> {
    let [expected, got] = [expected, got].map(String::from_utf8_lossy);
    let lines = (expected.split_inclusive('\n')).zip_longest(got.split_inclusive('\n'));
    let mut pairs = lines.map(|pair| pair.or_default()).enumerate();
    let (index, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    Some(format!("line {} is {got:?}, not {expected:?}", index + 1))
}
