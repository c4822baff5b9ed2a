//! A table that the user's own program printed.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};

use super::MAX_POSITIONS;
use crate::guess::Data;
use crate::text::to_ascii;

const MAX_BYTES: u64 = 64 << 20;
const EXAMPLE: &str = "For example: 0 1 0 1 2 3 2 0 1 0 1 2 3 2";

pub fn read(from: u64, upto: u64) -> Result<Data> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        let _ = writeln!(
            io::stderr(),
            "Type the values from n = {from}, then {end} on a new line."
        );
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("cannot read the values")?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "the limit is {} MiB of values",
        MAX_BYTES >> 20
    );
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut values = values(text.trim_end_matches(|it: char| it.is_whitespace() || it == '\x1a'))?;
    ensure!(
        !values.is_empty(),
        "there are no values on standard input\n{EXAMPLE}"
    );
    ensure!(
        from.saturating_add(values.len() as u64) <= i64::MAX as u64,
        "--from {from} leaves no room in 63 bits for {} values",
        values.len()
    );
    values.truncate(usize::try_from(upto - from).map_or(usize::MAX, |it| it.saturating_add(1)));
    Ok(Data::of_heaps("n", from as i64, values))
}

fn values(text: &str) -> Result<Vec<i128>> {
    let mut values = Vec::new();
    let mut awaits_value = true;
    for (line, text) in (1..).zip(text.lines()) {
        let text: String = text.chars().map(to_ascii).collect();
        let mut column = 1;
        for piece in text.split_inclusive([' ', ',']) {
            let token = piece.trim_end_matches([' ', ',']);
            let place = || format!("bad value at line {line}, column {column}");
            if !token.is_empty() {
                values.push(token.parse().ok().filter(|it: &i128| it.unsigned_abs() <= u64::MAX.into()).with_context(|| {
                    let shown: String = token.chars().take(30).collect();
                    let hint = if shown.contains('\u{fffd}') { ", in UTF-8 or UTF-16" } else { "" };
                    format!("{}: found `{shown}`, expected a whole number of up to 64 bits{hint}\n{EXAMPLE}", place())
                })?);
                awaits_value = false;
            }
            if piece.ends_with(',') {
                // To skip it would shift every later value.
                ensure!(
                    !awaits_value,
                    "{}: a value is missing before this comma\n{EXAMPLE}",
                    place()
                );
                awaits_value = true;
            }
            ensure!(
                values.len() as u64 <= MAX_POSITIONS,
                "the limit is {MAX_POSITIONS} values"
            );
            column += piece.chars().count();
        }
    }
    Ok(values)
}
