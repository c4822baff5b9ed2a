//! Writes submissions, and tells them from files that are the user's own.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bstr::ByteSlice;

pub const SEAL_BYTES: usize = " [01234567]".len();

/// Ends the first line, which is a comment, with a checksum that any edit will break.
pub fn sealed(text: &str) -> String {
    let checksum = crc32fast::hash(text.replace('\r', "").as_bytes());
    text.replacen('\n', &format!(" [{checksum:08x}]\n"), 1)
}

fn is_as_written(bytes: &[u8]) -> bool {
    let text = bytes.to_str_lossy().replace('\r', "");
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let heading = first.rsplit_once(" [").map(|it| it.0);
    heading.is_some_and(|heading| sealed(&format!("{heading}\n{rest}")) == text)
}

/// An earlier run's file must not outlive a failure and pass for this run's.
pub fn remove_earlier(path: &Path) -> Result<()> {
    let shown = path.display();
    let is_file = match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        found => found
            .with_context(|| format!("cannot replace {shown}"))?
            .is_file(),
    };
    ensure!(
        is_file && fs::read(path).is_ok_and(|bytes| is_as_written(&bytes)),
        "{shown} is in the way: `bundle` did not write it, or it has been edited since. \
         Move it, or choose another --out"
    );
    fs::remove_file(path).with_context(|| format!("cannot replace {shown}"))
}

/// Leaves the whole file or none of it, and replaces nothing.
pub fn save(text: &str, folder: &Path, path: &Path) -> Result<()> {
    let written = fs::create_dir_all(folder).and_then(|()| {
        // Not tempfile's own way, which only the owner could read.
        let mut file = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        file.write_all(text.as_bytes())?;
        Ok(file.persist_noclobber(path).map(drop)?)
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}
