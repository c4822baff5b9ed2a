//! Short excerpts of two outputs, safe to print whatever bytes they hold.

use bstr::ByteSlice;

const LINES_SHOWN: usize = 3;
const BYTES_SHOWN: usize = 80;

/// Both outputs, from the first wrong line on.
pub struct Diff {
    pub only_white_space: bool,
    pub expected: Excerpt,
    pub actual: Excerpt,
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
        _ => offset - BYTES_SHOWN / 2,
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

/// One line, cut to `most` bytes, with escapes for all that a terminal would hide or obey.
pub fn printable(line: &[u8], most: usize, spaces: Spaces) -> String {
    let mut shown = String::new();
    for chunk in line[..line.len().min(most)].utf8_chunks() {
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
    fn a_long_line_is_cut_around_the_difference() {
        let line = format!("{0}X{0}", "a".repeat(1000));
        let excerpt = excerpt(line.as_bytes(), 1000, Spaces::Plain);
        let shown = format!("...{}X{}...", "a".repeat(40), "a".repeat(39));
        assert_eq!(excerpt, [(1, shown)]);
    }
}
