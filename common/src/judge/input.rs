//! Splitting the input into tokens.

use std::io::Empty;

use proconio::source::Source;

use super::back_end::{self, Reader};

/// Stdin, as a source for proconio's `input!(from source, ...)`.
///
/// A token costs time linear in its length, and may be up to 16 MiB long.
///
/// ```no_run
/// use common::judge::{self, Input, Number};
///
/// fn read_area(source: &mut Input) -> u64 {
///     common::input! { from source, width: Number, height: Number }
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

    /// Whether no token is left. It waits for input if it must. O(blanks skipped).
    ///
    /// ```no_run
    /// # use common::judge::{self, Number};
    /// judge::cases_until_end(|source, out| {
    ///     common::input! { from source, number: Number }
    ///     out.number(number).text(if source.is_empty() { "\n" } else { ", " });
    /// });
    /// ```
    #[inline(always)]
    pub fn is_empty(&mut self) -> bool {
        loop {
            match self.text.as_bytes().get(self.position).copied() {
                Some(byte) if byte > b' ' => return false,
                Some(_) => self.position += 1,
                None if self.refill() => {}
                None => return true,
            }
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
    ///     common::input! { from source, base: Number }
    ///     while !source.take_closing_zeros(1) {
    ///         common::input! { from source, query: Number }
    ///         out.numbers([base + query]);
    ///     }
    /// });
    /// ```
    #[inline(always)]
    pub fn take_closing_zeros(&mut self, zeros: usize) -> bool {
        self.is_empty() || (self.text.as_bytes()[self.position] == b'0' && self.take_zeros(zeros))
    }

    /// Reads a word of exactly `N` bytes, and gives what `parse` makes of it. Any other length,
    /// or a `None`, is bad input, and the error says what was `expected`. O(N), with no
    /// allocation: it is for words that come by the million.
    ///
    /// ```no_run
    /// # use common::judge;
    /// // "a1 c4" gives "0" and "2".
    /// judge::cases_until_end(|source, out| {
    ///     let file = source.fixed_word("a square", |[file, _rank]| file.checked_sub(b'a'));
    ///     out.numbers([file.into()]);
    /// });
    /// ```
    #[inline(always)]
    pub fn fixed_word<const N: usize, T>(
        &mut self,
        expected: &str,
        parse: impl FnOnce([u8; N]) -> Option<T>,
    ) -> T {
        self.is_empty();
        let word = match self.text.as_bytes()[self.position..].get(..=N) {
            Some([word @ .., 0..=b' ']) if word.iter().all(|&byte| byte > b' ') => {
                self.position += N + 1;
                word
            }
            _ => self.next_token_slowly().unwrap_or("").as_bytes(),
        };
        let value = word.try_into().ok().and_then(parse);
        value.unwrap_or_else(|| back_end::bad_token(expected))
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
        self.text.drain(..self.position);
        self.position = 0;
        self.reader.append_to(&mut self.text)
    }

    #[inline(never)]
    fn next_token_slowly(&mut self) -> Option<&str> {
        if self.is_empty() {
            back_end::ran_out();
            return None;
        }
        let quick = back_end::scan_word(&self.text.as_bytes()[self.position..]);
        let length = quick.unwrap_or_else(|| self.scan(0, false));
        let start = self.position;
        // Past the blank too, if there is one, so that the next token can go the quick way.
        self.position = self.text.len().min(start + length + 1);
        self.text.get(start..start + length)
    }
}

/// For the reference, because proconio's own forwarding from `&mut` is not inlined.
/// Its trait names a reader type that it never uses.
impl Source<Empty> for &mut Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let start = self.position;
        let Some(length) = back_end::scan(self.text.as_bytes().get(start..)?) else {
            return self.next_token_slowly();
        };
        self.position = start + length + 1;
        self.text.get(start..start + length)
    }

    #[inline(always)]
    fn is_empty(&mut self) -> bool {
        Input::is_empty(self)
    }
}
