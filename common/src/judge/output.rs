//! Buffered answers.

use std::cell::Cell;

use super::back_end::Writer;

/// Stdout, buffered until the program next waits for input, or ends.
///
/// Do not mix it with `println!`, whose text would come out first.
///
/// ```no_run
/// # use common::judge::{self, Number};
/// judge::cases_until_end(|source, out| {
///     proconio::input! { from source, stones: Number }
///     out.text("Heap of ").number(stones).line(":");
///     out.numbers(1..=stones);
/// });
/// ```
pub struct Output(pub(super) Writer);

impl Output {
    /// Writes `text` and ends the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn line(&mut self, text: &str) {
        self.0.text(text, true);
    }

    /// Writes a whole line of `numbers`, one space apart. O(length).
    /// See [`Output`] for an example.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut spaced = false;
        for number in numbers {
            self.0.number(spaced, number);
            spaced = true;
        }
        self.line("");
    }

    /// Writes `text` and stays on the line. O(length). See [`Output`] for an example.
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.text(text, false);
        self
    }

    /// Writes `number` and stays on the line. O(1). See [`Output`] for an example.
    #[inline]
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0.number(false, number);
        self
    }

    /// Writes `number`, which may be negative, and stays on the line. O(1).
    /// See [`Signed`](super::Signed) for an example.
    #[inline]
    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.text(if number < 0 { "-" } else { "" })
            .number(number.unsigned_abs())
    }

    /// Writes the next case's number, counting from 1, between `before` and `after`.
    /// Call it once a case. O(length).
    ///
    /// ```no_run
    /// # use common::judge::{self, Number};
    /// // "7 8" gives "Case #1: odd" and "Case #2: even".
    /// judge::cases_until_end(|source, out| {
    ///     proconio::input! { from source, stones: Number }
    ///     out.case("Case #", ": ").line(if stones % 2 == 1 { "odd" } else { "even" });
    /// });
    /// ```
    #[inline(always)]
    pub fn case(&mut self, before: &str, after: &str) -> &mut Self {
        CASES.set(CASES.get() + 1);
        self.text(before).number(CASES.get()).text(after)
    }
}

thread_local! {
    static CASES: Cell<u64> = const { Cell::new(0) };
}
