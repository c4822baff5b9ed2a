//! `grundy guess`.

mod emitted;
mod files;
mod games;
mod misleading;
mod parameters;
mod piped;

use serde_json::Value;

pub use self::emitted::compile;
use crate::run;

/// The report on a table of one's own.
#[track_caller]
fn piped(values: impl IntoIterator<Item: std::fmt::Display>, options: &str) -> Value {
    let line = format!("guess - --format json {options}");
    let (code, stdout, stderr) = run(&line, &itertools::join(values, " "));
    assert_eq!(code, 0, "{stderr}");
    serde_json::from_str(&stdout).unwrap()
}

/// 0 at each loss, and 1 elsewhere.
fn outcomes(count: u64, losses: &[u64]) -> impl Iterator<Item = u64> {
    (0..count).map(|n| u64::from(!losses.contains(&n)))
}

#[track_caller]
fn says(report: &Value, words: &str) {
    let said = report["words"].as_str().unwrap();
    assert!(said.contains(words), "{report}");
}
