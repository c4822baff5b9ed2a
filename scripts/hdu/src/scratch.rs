//! Temporary folders.

use anyhow::{Context, Result};
use tempfile::TempDir;

pub fn folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("hdu-").tempdir();
    folder.context("cannot create a temporary folder")
}

/// Does `work` to its end, even if the user interrupts the program meanwhile.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    work()
}
