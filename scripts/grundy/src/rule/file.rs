//! A rule kept in a file.

use std::fs::File;
use std::io::Read;

use anyhow::{Context, Result, ensure};

const MAX_BYTES: u64 = 100_000;

pub fn read(path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the rule in `{path}`"))?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{path} is past the limit of {MAX_BYTES} bytes for a rule"
    );
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "{path} is not in UTF-8, or UTF-16 with a byte-order mark; save it with the encoding UTF-8"
    );
    ensure!(
        !text.trim().is_empty(),
        "{path} is empty, and should hold a rule"
    );
    Ok(text.into_owned())
}
