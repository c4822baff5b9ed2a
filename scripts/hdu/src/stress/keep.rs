//! Saves a failing input with its answer. Nothing is ever overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::problem::cases;

pub enum Kept {
    Added(PathBuf),
    AlreadyThere(PathBuf),
}

/// Adds `<stem>.in`, and `<stem>.out` if there is an answer, to `folder`, with a number if either name is in use.
pub fn case(text: &[u8], expected: Option<&[u8]>, folder: &Path, stem: &str) -> Result<Kept> {
    let holds = |path: &Path, text: &[u8]| fs::read(path).is_ok_and(|it| it == text);
    for case in cases::find(folder).unwrap_or_default() {
        if holds(&case.input, text) && expected.is_none_or(|it| holds(&case.output, it)) {
            return Ok(Kept::AlreadyThere(case.input));
        }
    }
    let mut input = folder.join(format!("{stem}.in"));
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    let mut number = 1;
    while exists(&input) || exists(&input.with_extension("out")) {
        number += 1;
        input = folder.join(format!("{stem}_{number}.in"));
    }
    let written = fs::create_dir_all(folder).and_then(|()| {
        write_new(&input, text)?;
        expected
            .map_or(Ok(()), |it| write_new(&input.with_extension("out"), it))
            .inspect_err(|_| drop(fs::remove_file(&input)))
    });
    written.with_context(|| format!("cannot save {}", input.display()))?;
    Ok(Kept::Added(input))
}

fn write_new(path: &Path, text: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
