//! Finds test cases: pairs of `<case>.in` and `<case>.out` in one folder.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::judge::compare;

/// A case of which at least one file exists.
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Case {
    /// The expected output as UTF-8. It is an error if either file is missing.
    pub fn expected(&self) -> Result<Vec<u8>> {
        for path in [&self.input, &self.output] {
            ensure!(path.exists(), "{} is missing", path.display());
            ensure!(path.is_file(), "{} is not a file", path.display());
        }
        let bytes = fs::read(&self.output)
            .with_context(|| format!("cannot read {}", self.output.display()))?;
        Ok(compare::decode(bytes))
    }
}

/// The cases in `folder`, by name. Having none is an error, or it would pass silently.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    find_with(folder, &["in", "out"])
}

/// Like `find`, where a file with any of `extensions` is part of a case.
pub fn find_with(folder: &Path, extensions: &[&str]) -> Result<Vec<Case>> {
    gather(folder, extensions, &["out"])
}

/// The cases of a folder that is not ours, with 2 before 10. Only an `.in` makes a case, since
/// `a.out` may be a program; and `.ans` comes first, since an `.out` beside it is a program's output.
pub fn find_loose(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = gather(folder, &["in"], &["ans", "out"])?;
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(cases)
}

fn gather(folder: &Path, signs: &[&str], answers: &[&str]) -> Result<Vec<Case>> {
    let paths = paths_in(folder).context("no cases")?;
    let mut by_stem = BTreeMap::<&OsStr, Vec<&PathBuf>>::new();
    for path in paths.iter().filter(|it| !is_hidden(it)) {
        let stem = path.file_stem().unwrap_or_default();
        by_stem.entry(stem).or_default().push(path);
    }
    let case_of = |(stem, files): (&OsStr, Vec<&PathBuf>)| {
        // Backwards, so that lower case wins.
        let with = |wanted: &str| files.iter().rfind(|it| has_extension(it, wanted)).copied();
        let known = signs.iter().find_map(|it| with(it))?;
        let answer = answers.iter().find_map(|it| with(it));
        Some(Case {
            name: stem.to_string_lossy().into_owned(),
            input: with("in").map_or(known.with_extension("in"), PathBuf::from),
            output: answer.map_or(known.with_extension("out"), PathBuf::from),
        })
    };
    let cases: Vec<_> = by_stem.into_iter().filter_map(case_of).collect();
    ensure!(
        !cases.is_empty(),
        "no cases: {} has no <case>.in and <case>.{}",
        folder.display(),
        answers.iter().rev().join(" or .")
    );
    Ok(cases)
}

pub fn paths_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    paths.with_context(|| format!("cannot read {}", folder.display()))
}

/// As are macOS's `._name` and Emacs's `.#name`.
pub fn is_hidden(path: &Path) -> bool {
    (path.file_name()).is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(wanted))
}

/// Pads each number, so that numbers sort by value.
fn natural_key(name: &str) -> String {
    let parts = name.chars().chunk_by(char::is_ascii_digit);
    let padded = parts.into_iter().map(|(is_number, part)| {
        let (part, width) = (String::from_iter(part), if is_number { 255 } else { 0 });
        format!("{part:0>width$}")
    });
    padded.collect()
}
