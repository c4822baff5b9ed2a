//! Takes out the calls that wait for a key, which keep a window open on Windows.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use bstr::ByteSlice;

use super::place::Place;

const PAUSE: &str = "system(\"pause\") is skipped here. On a Windows judge it prints \
    \"Press any key to continue\" into your output, or is refused: remove it before you submit";
const GETCH: &str = "getch() is skipped here. On a Windows judge it waits for a key \
    that never comes: remove it before you submit";

#[derive(Default)]
pub struct KeyWaits {
    pub has_conio: bool,
    /// One for each call that was taken out.
    warnings: Vec<String>,
}

impl KeyWaits {
    /// The warning to give, if `word` and the `next` tokens start such a call.
    pub fn find(&self, word: &str, next: [&[u8]; 2], place: &Place) -> Option<&'static str> {
        let is_call = !matches!(place.code.last(), Some(&(b"int" | b"char")));
        match (word, next) {
            ("system", [b"(", command]) if command.to_ascii_lowercase().starts_with(b"\"pause") => {
                Some(PAUSE)
            }
            // Without the header it is the program's own function.
            ("getch" | "_getch", [b"(", b")"]) if self.has_conio && is_call => Some(GETCH),
            _ => None,
        }
    }

    /// Keeps `warning`, and gives a string literal that shows whether the call was compiled.
    pub fn skip(&mut self, warning: String) -> String {
        self.warnings.push(warning);
        format!("\"{}\"", mark(self.warnings.len() - 1))
    }

    /// The warnings, less those for calls that `#ifndef ONLINE_JUDGE` or the like left out.
    pub fn skipped_in(&self, executable: &Path) -> Result<Vec<&String>> {
        if self.warnings.is_empty() {
            return Ok(Vec::new());
        }
        let program = fs::read(executable).context("cannot read the compiled program")?;
        let warnings = self.warnings.iter().enumerate();
        let compiled = warnings.filter(|(number, _)| program.contains_str(mark(*number)));
        Ok(compiled.map(|(_, warning)| warning).collect())
    }
}

fn mark(number: usize) -> String {
    format!("hdu skipped call {number};")
}
