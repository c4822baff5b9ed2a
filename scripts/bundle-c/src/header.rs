//! The comment at the top of the C, which shows a reader the real solution.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::Solution;

const NOTICE: &str = include_str!("notice.txt");

/// `sources` are all that went into the build; only the solution's own are shown.
pub fn comment(solution: &Solution, sources: &[PathBuf]) -> Result<String> {
    let folder = solution.main.parent().unwrap_or(Path::new(""));
    let others = sources.iter().map(PathBuf::as_path).filter(|path| {
        *path != solution.main
            && path.starts_with(folder)
            && path.extension().is_some_and(|it| it == "rs")
    });
    let mut text = format!(
        "{}\nGenerated from the Rust below by `cargo hdu bundle`. Edit that, not this.\n",
        solution.heading
    );
    for path in [solution.main].into_iter().chain(others) {
        let source =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path
            .strip_prefix(folder)?
            .to_string_lossy()
            .replace('\\', "/");
        text += &format!(
            "\n---- {name} ----\n{}\n",
            source.trim_start_matches('\u{FEFF}').trim_end()
        );
    }
    Ok(format!(
        "/* {}\n---- Licence ----\n{NOTICE}*/\n",
        inert(&text)
    ))
}

/// Text that is ASCII, and that no C compiler reads as the end of a comment.
fn inert(text: &str) -> String {
    let mut safe = String::new();
    for line in text.lines() {
        for character in line.trim_end().chars() {
            match (safe.chars().next_back(), character) {
                // A comment's end, a nested start, or a trigraph.
                (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?') => {
                    safe.extend([' ', character])
                }
                (_, ' '..='~' | '\t') => safe.push(character),
                _ => safe.extend(character.escape_unicode()),
            }
        }
        // C would splice the next line on.
        safe += if safe.ends_with('\\') { "$\n" } else { "\n" };
    }
    safe
}

#[cfg(test)]
mod tests {
    #[test]
    fn source_text_cannot_end_the_comment() {
        let safe = super::inert("/* a */*/ ??/\r\n*\\ \n/ 石\0");
        assert_eq!(safe, "/ * a * / * / ? ?/\n*\\$\n/ \\u{77f3}\\u{0}\n");
    }
}
