//! Makes plain the spaces and digits that a web page leaves in text, and the marks that end a file.

/// In what it leaves, every byte up to the space is white space.
#[derive(Default)]
pub(super) struct Tidier {
    /// A NUL or Ctrl-Z, which is harmless only if no data follows.
    end_mark: Option<char>,
}

impl Tidier {
    /// Goes over what has been added to `text` from `start` on.
    pub(super) fn tidy(&mut self, text: &mut String, start: usize) {
        let is_plain = |byte: u8| (byte as i8 >= 0x20) | (byte.wrapping_sub(b'\t') < 5);
        // The usual case: printable ASCII, tabs and line ends. No early exit, so that it vectorises.
        let plain = text[start..]
            .bytes()
            .fold(true, |all, byte| all & is_plain(byte));
        if plain && self.end_mark.is_none() {
            return;
        }
        for character in text.split_off(start).chars() {
            match character {
                // Two zero-width spaces. The first is a byte-order mark where files were joined.
                '\u{FEFF}' | '\u{200B}' => {}
                '\0' | '\x1A' => self.end_mark = Some(character),
                '\n' | '\r' => text.push(character),
                _ if character.is_whitespace() => text.push(' '),
                // Dropping a mark inside the data would misread UTF-16 that has no BOM.
                _ => text.extend(
                    self.end_mark
                        .take()
                        .into_iter()
                        .chain([character])
                        .map(visible),
                ),
            }
        }
    }
}

/// Full-width digits as ASCII, and control characters as their pictures.
fn visible(character: char) -> char {
    let code = match character {
        '０'..='９' => u32::from(character) - u32::from('０') + u32::from('0'),
        '\0'..='\x1F' => u32::from(character) + u32::from('␀'),
        _ => return character,
    };
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}

#[cfg(test)]
mod tests {
    #[test]
    fn end_marks_vanish_only_at_the_end() {
        for (text, plain) in [
            ("１２\u{3000}3\x1A\n\0\0", "12 3\n"),
            ("1\x002\x013\0", "1␀2␁3"),
        ] {
            let mut text = text.to_owned();
            super::Tidier::default().tidy(&mut text, 0);
            assert_eq!(text, plain);
        }
    }
}
