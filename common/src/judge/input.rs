//! Splitting the input into tokens.

use std::io::Empty;

use proconio::source::Source;

use super::{output, Reader};

/// Stdin, as a source for proconio's `input!(from source, ...)`.
///
/// A token costs time linear in its length, and may be up to 16 MiB long.
///
/// ```no_run
/// use common::judge::{self, Input, Number};
///
/// fn read_area(source: &mut Input) -> u64 {
///     proconio::input! { from source, width: Number, height: Number }
///     width * height
/// }
/// judge::cases_until_end(|source, out| out.numbers([read_area(source)]));
/// ```
pub struct Input {
    pub(super) text: String,
    /// How much of `text` has been read.
    pub(super) position: usize,
    pub(super) reader: Reader,
}

impl Input {
    pub(super) fn new() -> Self {
        Self {
            text: String::new(),
            position: 0,
            reader: Reader::new(),
        }
    }

    /// Whether a run of cases is over: either the input has ended, or the next
    /// `zeros` tokens are all 0, and are then consumed. O(1) when they are not.
    ///
    /// This is for a case that holds queries of its own.
    ///
    /// ```no_run
    /// # use common::judge::{self, Number};
    /// // "10  1 2 0" gives "11" and "12".
    /// judge::cases_until_end(|source, out| {
    ///     proconio::input! { from &mut *source, base: Number }
    ///     while !source.take_closing_zeros(1) {
    ///         proconio::input! { from &mut *source, query: Number }
    ///         out.numbers([base + query]);
    ///     }
    /// });
    /// ```
    #[inline(always)]
    pub fn take_closing_zeros(&mut self, zeros: usize) -> bool {
        self.is_empty() || (self.text.as_bytes()[self.position] == b'0' && self.take_zeros(zeros))
    }

    fn take_zeros(&mut self, zeros: usize) -> bool {
        let mut end = 0;
        for _ in 0..zeros {
            let start = self.scan(end, true);
            end = self.scan(start, false);
            let token = &self.text.as_bytes()[self.position..][start..end];
            if token.is_empty() || token.iter().any(|&byte| byte != b'0') {
                return false;
            }
        }
        self.position += end;
        true
    }

    /// Where the run of blanks, or of other bytes, at `offset` past `position` ends.
    #[inline(never)]
    fn scan(&mut self, mut offset: usize, blanks: bool) -> usize {
        loop {
            match self.text.as_bytes().get(self.position + offset).copied() {
                Some(byte) if (byte <= b' ') == blanks => offset += 1,
                None if self.refill() => {}
                _ => return offset,
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) -> bool {
        // The read may block on a person who is waiting for these answers.
        output::flush();
        self.text.drain(..self.position);
        self.position = 0;
        self.reader.append_to(&mut self.text)
    }

    #[inline(never)]
    fn next_token_slowly(&mut self) -> Option<&str> {
        if self.is_empty() {
            // A judge's data may be cut short, and the answers so far still count.
            if cfg!(hdu_submission) {
                output::flush();
                std::process::exit(0);
            }
            return None;
        }
        let quick = short_token_length(&self.text.as_bytes()[self.position..]);
        let length = quick.unwrap_or_else(|| self.scan(0, false));
        self.position += length;
        self.text.get(self.position - length..self.position)
    }
}

/// The length of the token at the start of `bytes`, if it is 1 to 15 and a blank follows.
/// Looking at eight bytes at once spares a mispredicted branch a token.
#[inline(always)]
fn short_token_length(bytes: &[u8]) -> Option<usize> {
    let window = bytes.get(..16)?;
    let blanks = |at: usize| {
        let word = u64::from_le_bytes(window[at..at + 8].try_into().unwrap());
        // The lowest bit set is in the first byte that is at most a space.
        word.wrapping_sub(0x2121_2121_2121_2121) & !word & 0x8080_8080_8080_8080
    };
    let length = match (blanks(0), blanks(8)) {
        (0, 0) => 0,
        (0, second) => 8 + second.trailing_zeros() / 8,
        (first, _) => first.trailing_zeros() / 8,
    };
    (length > 0).then_some(length as usize)
}

// proconio's trait names a reader type that it never uses.
impl Source<Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let start = self.position;
        let Some(length) = self
            .text
            .as_bytes()
            .get(start..)
            .and_then(short_token_length)
        else {
            return self.next_token_slowly();
        };
        self.position = start + length + 1;
        // SAFETY: the range is inside the text, and on character boundaries:
        // `position` only ever rests beside an ASCII blank or at an end of the
        // text, and the token ends at a blank. The checks cost a tenth of the run.
        #[allow(unsafe_code)]
        Some(unsafe { self.text.get_unchecked(start..start + length) })
    }

    #[inline(always)]
    fn is_empty(&mut self) -> bool {
        loop {
            match self.text.as_bytes().get(self.position).copied() {
                Some(byte) if byte > b' ' => return false,
                Some(_) => self.position += 1,
                None if self.refill() => {}
                None => return true,
            }
        }
    }
}
