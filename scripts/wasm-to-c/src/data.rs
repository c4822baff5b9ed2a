//! The initial contents of memory, as string literals.

use std::collections::BTreeMap;
use std::fmt::Write;

/// C89 promises literals of only 509 characters.
const MAX_LITERAL: usize = 200;
/// Past this many zeros, a new statement is shorter than spelling them out.
const MAX_GAP: u64 = 10;

/// Statements that store `bytes`, which are keyed by address. Memory starts as zeros.
pub fn statements(bytes: &BTreeMap<u64, u8>) -> String {
    let mut runs: Vec<(u64, Vec<u8>)> = Vec::new();
    for (&address, &byte) in bytes.iter().filter(|(_, byte)| **byte != 0) {
        match runs.last_mut() {
            Some((start, run))
                if run.len() < MAX_LITERAL && address - *start <= run.len() as u64 + MAX_GAP =>
            {
                run.resize((address - *start) as usize, 0);
                run.push(byte);
            }
            _ => runs.push((address, vec![byte])),
        }
    }
    runs.iter()
        .map(|(start, run)| format!("DATA({start},\"{}\");\n", escape(run)))
        .collect()
}

fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        // `?` could begin a trigraph.
        if matches!(byte, b' '..=b'~') && !b"\"\\?".contains(&byte) {
            text.push(byte.into());
        } else {
            let digit_follows = bytes.get(index + 1).is_some_and(u8::is_ascii_digit);
            let width = if digit_follows { 3 } else { 1 };
            let _ = write!(text, "\\{byte:0width$o}");
        }
    }
    text
}
