//! Finds a problem's test cases: pairs of `<case>.in` and `<case>.out` in one folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.with_context(|| format!("no cases: cannot read {}", folder.display()))?;
    let cases: BTreeSet<Case> = entries
        .iter()
        .filter_map(|entry| case_of(&entry.path()))
        .collect();
    ensure!(
        !cases.is_empty(),
        "no cases: {} has no <case>.in and <case>.out",
        folder.display()
    );
    Ok(cases.into_iter().collect())
}

fn case_of(path: &Path) -> Option<Case> {
    let extension = path.extension()?;
    let name = path.file_stem()?.to_string_lossy().into_owned();
    (extension == "in" || extension == "out").then(|| Case {
        name,
        input: path.with_extension("in"),
        output: path.with_extension("out"),
    })
}
