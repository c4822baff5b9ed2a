//! Finds a problem's test cases: pairs of `<case>.in` and `<case>.out` in one folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::compare;

/// A case of which at least one file exists.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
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
    let case_of = |path: &PathBuf| {
        let extension = path.extension()?.to_str()?;
        let name = path.file_stem()?.to_string_lossy().into_owned();
        extensions.contains(&extension).then(|| Case {
            name,
            input: path.with_extension("in"),
            output: path.with_extension("out"),
        })
    };
    let paths = paths_in(folder).context("no cases")?;
    let cases: BTreeSet<Case> = paths.iter().filter_map(case_of).collect();
    ensure!(
        !cases.is_empty(),
        "no cases: {} has no <case>.in and <case>.out",
        folder.display()
    );
    Ok(cases.into_iter().collect())
}

pub fn paths_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    paths.with_context(|| format!("cannot read {}", folder.display()))
}
