//! HDU 1404, Digital Deletions: lower one digit of a string, or delete a 0 and
//! all to its right; deleting the last digit wins.
//!
//! A leading 0 wins at once. Any other string is just its number, and moves make
//! that smaller, so sieve upwards from the losing ones, which are few.
//! O(1) a case, after one sieve for each length of string.

use std::cell::OnceCell;

use common::judge::{self, Digits};
use common::{input, search, Outcome};

fn main() {
    let sieves: [OnceCell<Vec<Outcome>>; 8] = Default::default();
    judge::cases_until_end(|source, out| {
        input! { from source, (number, length): Digits<7, usize> }
        let leading_zero = number < 10_usize.pow(length as u32 - 1);
        let outcome = if leading_zero {
            Outcome::N
        } else {
            sieves[length].get_or_init(|| sieve(length as u32))[number]
        };
        out.line(outcome.pick("Yes", "No"));
    });
}

/// The outcome of every number of up to `length` digits.
fn sieve(length: u32) -> Vec<Outcome> {
    search::sieve(10_usize.pow(length), |lost, mark| {
        // 0 stands for the empty string, which only a leading 0 can leave.
        let Some(digits) = lost.checked_ilog10().map(|log| log + 1) else {
            return;
        };
        // Undo a move: raise one digit,
        for place in (0..digits).map(|zeros| 10_usize.pow(zeros)) {
            (1..10 - lost / place % 10).for_each(|raise| mark(lost + raise * place));
        }
        // or append a 0 and then any digits.
        for tails in (0..length - digits).map(|zeros| 10_usize.pow(zeros)) {
            (0..tails).for_each(|tail| mark(lost * 10 * tails + tail));
        }
    })
}
