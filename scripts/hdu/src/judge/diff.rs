//! Short excerpts of two outputs, safe to print whatever bytes they hold.

use bstr::ByteSlice;
use itertools::Itertools;

const LINES_SHOWN: usize = 3;
const BYTES_SHOWN: usize = 80;
/// Enough for a sanitizer's report.
const MESSAGE_LINES_SHOWN: usize = 12;
const MESSAGE_LINE_BYTES: usize = 240;

/// Both outputs, from the first wrong line on.
pub struct Diff {
    pub kind: Kind,
    pub expected: Excerpt,
    pub actual: Excerpt,
}

/// What differs.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    Space,
    /// Only white space at the end of a line or of the output.
    TrailingSpace,
}

/// Printable lines with their numbers. There are none if the output ended earlier.
pub type Excerpt = Vec<(usize, String)>;

/// Whether spaces, tabs and line ends are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Spaces {
    Plain,
    Marked,
}

/// The line that holds byte `offset`, and the next few.
pub fn excerpt(text: &[u8], offset: usize, spaces: Spaces) -> Excerpt {
    let before = &text[..offset];
    let line_start = before.rfind_byte(b'\n').map_or(0, |at| at + 1);
    let first_number = 1 + before.find_iter("\n").count();
    // In a long line the difference itself must stay in view.
    let start = match offset - line_start {
        column if column < BYTES_SHOWN => line_start,
        _ => character_start(text, offset - BYTES_SHOWN / 2),
    };
    let mut lines: Vec<_> = (first_number..)
        .zip(text[start..].lines_with_terminator().take(LINES_SHOWN))
        .map(|(number, line)| (number, printable(line, BYTES_SHOWN, spaces)))
        .collect();
    if start > line_start {
        lines[0].1.insert_str(0, "...");
    }
    lines
}

/// The end of what a program said, since the cause of death comes after any debugging output.
pub fn last_lines(text: &[u8]) -> Vec<String> {
    let text = from_whole_character(text);
    let lines = text.lines().rev().map(<[u8]>::trim_ascii_end);
    let last = lines.filter(|it| !it.is_empty()).take(MESSAGE_LINES_SHOWN);
    let shown = |line| printable(line, MESSAGE_LINE_BYTES, Spaces::Plain);
    last.collect_vec().into_iter().rev().map(shown).collect()
}

/// The end of a longer text, with dots for a character that the cut split.
pub fn from_whole_character(tail: &[u8]) -> Vec<u8> {
    match tail.iter().take(3).take_while(|it| is_inside(**it)).count() {
        0 => tail.into(),
        split => [b"...", &tail[split..]].concat(),
    }
}

/// Whether this byte of UTF-8 continues a character.
fn is_inside(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// The start of the character that holds byte `at`.
fn character_start(text: &[u8], at: usize) -> usize {
    let mut candidates = (at.saturating_sub(3)..=at).rev();
    let start = candidates.find(|&it| text.get(it).is_none_or(|byte| !is_inside(*byte)));
    start.unwrap_or(at)
}

/// One line, cut to `most` bytes, with escapes for all that a terminal would hide or obey.
pub fn printable(line: &[u8], most: usize, spaces: Spaces) -> String {
    let mut shown = String::new();
    for chunk in line[..character_start(line, line.len().min(most))].utf8_chunks() {
        for character in chunk.valid().chars() {
            match (character, spaces) {
                (' ', Spaces::Marked) => shown.push('·'),
                ('\n', Spaces::Marked) => shown.push_str("\\n"),
                ('\n', Spaces::Plain) => {}
                ('"' | '\'' | '\\', _) => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    if line.len() > most {
        shown.push_str("...");
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_characters_are_escaped_and_chinese_is_kept() {
        let line = ["胜 \t\x1b\u{feff}".as_bytes(), b"\xff\n"].concat();
        let shown = printable(&line, BYTES_SHOWN, Spaces::Marked);
        assert_eq!(shown, r"胜·\t\u{1b}\u{feff}\xff\n");
    }

    #[test]
    fn no_cut_falls_inside_a_character() {
        for character in ["é", "先", "🎲"] {
            for padding in 0..4 {
                let line = "a".repeat(padding) + &character.repeat(200);
                for at in 200..204 {
                    let excerpt = excerpt(line.as_bytes(), at, Spaces::Plain).remove(0).1;
                    assert_eq!(excerpt.replace(character, ""), "......");
                    let tail = last_lines(&line.as_bytes()[at - 190..]).remove(0);
                    assert_eq!(tail.replace(character, "").replace("...", ""), "");
                }
            }
        }
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference() {
        let line = format!("{0}X{0}", "a".repeat(1000));
        let excerpt = excerpt(line.as_bytes(), 1000, Spaces::Plain);
        let shown = format!("...{}X{}...", "a".repeat(40), "a".repeat(39));
        assert_eq!(excerpt, [(1, shown)]);
    }
}
