//! Reading stdin as text, and knowing which line a place is on.

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::tidy::Tidier;
use super::{process, reject};
use crate::judge::fast;

const CHUNK_BYTES: usize = 1 << 16;
/// Unread text is at most one token, so this bounds memory on any input.
const MAX_TOKEN_BYTES: usize = 16 << 20;

pub struct Reader {
    chunk: Vec<u8>,
    /// UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    tidier: Tidier,
    /// The text stops at bytes that are not text. The cases before them are still answered.
    is_stuck: bool,
    ended: bool,
    /// Line breaks in all the text so far, and those before its last token.
    breaks: u64,
    breaks_before_last_token: u64,
    last_byte: u8,
}

impl Reader {
    pub fn new() -> Self {
        Self {
            chunk: vec![0; CHUNK_BYTES],
            decoder: UTF_8.new_decoder(),
            tidier: Tidier::default(),
            is_stuck: false,
            ended: false,
            breaks: 0,
            breaks_before_last_token: 0,
            last_byte: 0,
        }
    }

    /// Reads once and adds what came to `text`. False once the input has ended.
    pub fn append_to(&mut self, text: &mut String) -> bool {
        if self.is_stuck {
            self.breaks_before_last_token = self.breaks;
            reject(
                "bytes that are not UTF-8, perhaps GBK",
                "a file saved as UTF-8",
            );
        }
        if self.ended {
            return false;
        }
        if text.len() > MAX_TOKEN_BYTES {
            reject("16 MiB of text without a value's end", "a shorter value");
        }
        // The read may block on a person who is waiting for these answers.
        fast::flush();
        let (start, length) = (text.len(), process::read(&mut self.chunk));
        self.ended = length == 0;
        text.reserve(2 * length + 16);
        let (bytes, decoder) = (&self.chunk[..length], &mut self.decoder);
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, self.ended);
        self.is_stuck = result != DecoderResult::InputEmpty;
        self.tidier.tidy(text, start);
        self.count_lines(&text.as_bytes()[start..]);
        true
    }

    /// The line on which `unread`, the tail of the text so far, begins.
    /// If it is blank, the line of the last token.
    pub(super) fn line_before(&self, unread: &str) -> u64 {
        if unread.bytes().all(|byte| byte <= b' ') {
            self.breaks_before_last_token + 1
        } else {
            self.breaks - line_breaks(0, unread.as_bytes()) + 1
        }
    }

    fn count_lines(&mut self, added: &[u8]) {
        self.breaks += line_breaks(self.last_byte, added);
        if let Some(last) = added.iter().rposition(|&byte| byte > b' ') {
            self.breaks_before_last_token = self.breaks - line_breaks(0, &added[last..]);
        }
        self.last_byte = added.last().copied().unwrap_or(self.last_byte);
    }
}

/// Counts LF, CR and CRLF as one break each. `previous` is the byte before `text`.
fn line_breaks(previous: u8, text: &[u8]) -> u64 {
    let is_break = |before: u8, byte: u8| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
    let Some((&first, rest)) = text.split_first() else {
        return 0;
    };
    // Sums that fit in a byte vectorise far better.
    let blocks = text
        .chunks(224)
        .zip(rest.chunks(224))
        .map(|(before, bytes)| {
            let pairs = before.iter().zip(bytes);
            pairs.fold(0_u8, |sum, (&before, &byte)| {
                sum + u8::from(is_break(before, byte))
            })
        });
    u64::from(is_break(previous, first)) + blocks.map(u64::from).sum::<u64>()
}
