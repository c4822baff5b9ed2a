//! Turning the bytes that editors, shells and web pages produce into plain text.

use std::char::REPLACEMENT_CHARACTER;

use encoding_rs::{DecoderResult, UTF_8};

/// In what it produces, every byte up to the space is white space.
pub(super) struct Decoder {
    /// UTF-8, unless a byte-order mark says UTF-16.
    unicode: encoding_rs::Decoder,
    last_byte: u8,
    tidier: Tidier,
}

impl Decoder {
    pub(super) fn new() -> Self {
        Self {
            unicode: UTF_8.new_decoder(),
            last_byte: 0,
            tidier: Tidier::default(),
        }
    }

    /// Adds what `bytes` say to `text`. No bytes mean that the input has ended.
    pub(super) fn decode(&mut self, mut bytes: &[u8], text: &mut String) {
        let ended = bytes.is_empty();
        loop {
            let start = text.len();
            text.reserve(bytes.len() + 16);
            let (result, read) = self
                .unicode
                .decode_to_string_without_replacement(bytes, text, ended);
            self.tidier.tidy(text, start);
            self.last_byte = *bytes[..read].last().unwrap_or(&self.last_byte);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(1, 0) => self.tidier.push_stray(self.last_byte, text),
                DecoderResult::Malformed(..) => self.tidier.push(REPLACEMENT_CHARACTER, text),
            }
        }
        if ended {
            // Half a GBK character must not vanish.
            self.tidier.push('\0', text);
        }
    }
}

/// The table of foreign spaces and digits, and of the marks that may end a file.
#[derive(Default)]
struct Tidier {
    /// The first half of a GBK space or digit.
    lead: Option<u8>,
    /// A NUL or Ctrl-Z, which is harmless only if no data follows.
    end_mark: Option<char>,
}

impl Tidier {
    /// Goes over what has been added to `text` from `start` on.
    fn tidy(&mut self, text: &mut String, start: usize) {
        let is_plain = |byte: u8| (byte as i8 >= 0x20) | (byte.wrapping_sub(b'\t') < 5);
        // The usual case: printable ASCII, tabs and line ends. No early exit, so that it vectorises.
        let plain = text[start..]
            .bytes()
            .fold(true, |all, byte| all & is_plain(byte));
        if !plain || self.lead.is_some() || self.end_mark.is_some() {
            for character in text.split_off(start).chars() {
                self.push(character, text);
            }
        }
    }

    /// A byte that is not Unicode: GBK, Windows-1252's space, or an end mark added to UTF-16.
    fn push_stray(&mut self, byte: u8, text: &mut String) {
        match (self.lead, byte) {
            (Some(0xA1), 0xA1) | (Some(0xA3), 0xB0..=0xB9) => {
                self.lead = None;
                self.push(
                    if byte == 0xA1 {
                        ' '
                    } else {
                        char::from(byte - 0x80)
                    },
                    text,
                );
            }
            (None, 0xA1 | 0xA3) => self.lead = Some(byte),
            (_, 0xA0 | 0x1A | 0) => self.push(byte.into(), text),
            _ => self.push(REPLACEMENT_CHARACTER, text),
        }
    }

    fn push(&mut self, character: char, text: &mut String) {
        if self.lead.take().is_some() {
            self.push(REPLACEMENT_CHARACTER, text);
        }
        match character {
            // Two zero-width spaces. The first is a byte-order mark where files were joined.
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

/// Full-width digits as ASCII, and control characters as their pictures.
fn visible(character: char) -> char {
    let code = match character {
        '０'..='９' => u32::from(character) - u32::from('０') + u32::from('0'),
        '\0'..='\x1F' => u32::from(character) + u32::from('␀'),
        _ => return character,
    };
    char::from_u32(code).unwrap_or(REPLACEMENT_CHARACTER)
}

#[cfg(test)]
mod tests {
    use super::Decoder;

    /// Decodes in reads of every size, which must all agree.
    fn decoded(bytes: &[u8]) -> String {
        let by_reads_of = |size| {
            let (mut decoder, mut text) = (Decoder::new(), String::new());
            for chunk in bytes.chunks(size) {
                decoder.decode(chunk, &mut text);
            }
            decoder.decode(&[], &mut text);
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
        assert_eq!(
            decoded(b"\xA31 \xA1 \xE4 2\xA3"),
            "\u{FFFD}1 \u{FFFD} \u{FFFD} 2\u{FFFD}"
        );
        assert_eq!(decoded(b"\xFF\xFE\x00\xD81\x002"), "\u{FFFD}1\u{FFFD}");
    }
}
