//! Turning the bytes that editors, shells and web pages produce into plain text.

use std::char::REPLACEMENT_CHARACTER;
use std::{mem, str};

const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Undecided,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

/// In what it produces, every byte up to the space is white space.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Encoding,
    /// The start of a character that the next read will complete.
    pending: Vec<u8>,
    /// A NUL or Ctrl-Z, which is harmless only if no data follows.
    end_mark: Option<char>,
}

impl Decoder {
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) {
        let undecided_or_utf8 = !matches!(self.encoding, Encoding::Utf16 { .. });
        if undecided_or_utf8 && self.pending.is_empty() && self.end_mark.is_none() {
            if let Some(plain) = as_plain_text(bytes) {
                self.encoding = Encoding::Utf8;
                return text.push_str(plain);
            }
        }
        let mut pending = mem::take(&mut self.pending);
        pending.extend_from_slice(bytes);
        let mut rest = pending.as_slice();
        while let Some((character, length)) = self.first_character(rest) {
            self.push(character, text);
            rest = &rest[length..];
        }
        self.pending = rest.to_vec();
    }

    /// Marks a character that the end of the input cut short.
    pub(super) fn finish(&mut self, text: &mut String) {
        if !matches!(self.pending[..], [] | [0 | CTRL_Z]) {
            text.push(REPLACEMENT_CHARACTER);
        }
    }

    /// The character and its length in bytes, or `None` if it is incomplete.
    fn first_character(&mut self, bytes: &[u8]) -> Option<(char, usize)> {
        if self.encoding == Encoding::Undecided {
            self.encoding = match bytes {
                [] | [0xFF | 0xFE] => return None,
                [0xFF, 0xFE, ..] => Encoding::Utf16 { big_endian: false },
                [0xFE, 0xFF, ..] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Utf8,
            };
        }
        match self.encoding {
            Encoding::Utf16 { big_endian } => first_of_utf16(bytes, big_endian),
            _ => first_of_utf8(bytes),
        }
    }

    fn push(&mut self, character: char, text: &mut String) {
        match character {
            // A byte-order mark and a zero-width space.
            '\u{FEFF}' | '\u{200B}' => {}
            '\0' | '\x1A' => self.end_mark = Some(character),
            '\n' | '\r' => text.push(character),
            _ if character.is_whitespace() => text.push(' '),
            _ => {
                // Dropping a mark inside the data would misread UTF-16 that has no BOM.
                text.extend(self.end_mark.take().map(visible));
                text.push(visible(character));
            }
        }
    }
}

/// The usual case: printable ASCII, tabs and line ends.
fn as_plain_text(bytes: &[u8]) -> Option<&str> {
    let is_plain = |byte: u8| (byte as i8 >= 0x20) | (byte.wrapping_sub(b'\t') < 5);
    // No early exit, so that it vectorises.
    let plain = bytes.iter().fold(true, |all, &byte| all & is_plain(byte));
    str::from_utf8(bytes).ok().filter(|_| plain)
}

/// Full-width digits as ASCII, and control characters as their pictures.
fn visible(character: char) -> char {
    let code = match character {
        '０'..='９' => u32::from(character) - u32::from('０') + u32::from('0'),
        '\0'..='\x1F' => u32::from(character) + u32::from('␀'),
        _ => return character,
    };
    char::from_u32(code).unwrap_or(REPLACEMENT_CHARACTER)
}

fn first_of_utf8(bytes: &[u8]) -> Option<(char, usize)> {
    let length = match *bytes {
        [] | [0xA1 | 0xA3] => return None,
        [byte @ 0..=0x7F, ..] => return Some((byte.into(), 1)),
        // Never the start of UTF-8: the same spaces and digits in GBK, and in Windows-1252.
        [0xA1, 0xA1, ..] => return Some((' ', 2)),
        [0xA3, digit @ 0xB0..=0xB9, ..] => return Some(((digit - 0x80).into(), 2)),
        [0xA0, ..] => return Some((' ', 1)),
        [lead, ..] => lead.leading_ones() as usize,
    };
    match str::from_utf8(&bytes[..length.min(bytes.len())]) {
        Ok(text) => Some((text.chars().next()?, length)),
        Err(error) => Some((REPLACEMENT_CHARACTER, error.error_len()?)),
    }
}

fn first_of_utf16(bytes: &[u8], big_endian: bool) -> Option<(char, usize)> {
    let unit = if big_endian {
        u16::from_be_bytes
    } else {
        u16::from_le_bytes
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    match char::decode_utf16(units).next()? {
        Ok(character) => Some((character, 2 * character.len_utf16())),
        Err(_) if bytes.len() < 4 => None,
        Err(_) => Some((REPLACEMENT_CHARACTER, 2)),
    }
}

#[cfg(test)]
mod tests {
    use super::Decoder;

    /// Decodes in reads of every size, which must all agree.
    fn decoded(bytes: &[u8]) -> String {
        let by_reads_of = |size| {
            let (mut decoder, mut text) = (Decoder::default(), String::new());
            for chunk in bytes.chunks(size) {
                decoder.decode(chunk, &mut text);
            }
            decoder.finish(&mut text);
            text
        };
        let whole = by_reads_of(bytes.len());
        for size in 1..bytes.len() {
            assert_eq!(by_reads_of(size), whole, "reads of {size}");
        }
        whole
    }

    #[test]
    fn a_read_may_end_inside_a_character() {
        let text = "\u{FEFF}１２\u{3000}3\u{A0}石😀\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(decoded(bytes), "12 3 石😀\r\n");
        }
        assert_eq!(decoded(b"\xA3\xB1\xA3\xB2\xA1\xA13\xA04"), "12 3 4");
    }

    #[test]
    fn end_marks_vanish_only_at_the_end() {
        assert_eq!(decoded(b"12\x1A\n\0\0"), "12\n");
        assert_eq!(decoded(b"\xFF\xFE1\0\x1A"), "1");
        assert_eq!(decoded(b"1\x002\x00"), "1␀2");
    }

    #[test]
    fn broken_text_stays_visible() {
        assert_eq!(decoded(b"1\xFF2\x013\xE4\xB8"), "1\u{FFFD}2␁3\u{FFFD}");
        assert_eq!(decoded(b"\xFF\xFE\x00\xD81\x002"), "\u{FFFD}1\u{FFFD}");
    }
}
