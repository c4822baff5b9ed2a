//! HDU 1404, Digital Deletions: lower one digit of a string, or delete a 0 and
//! all to its right; deleting the last digit wins.
//!
//! A leading 0 wins at once. Any other string is just its number, and moves make
//! that smaller, so sieve upwards from the losing ones, which are few.
//! O(1) a case, after a sieve as long as the longest string so far.

use common::judge::{self, Digits};
use common::{search, Outcome};
use proconio::input;

fn main() {
    let mut outcomes: Vec<Outcome> = Vec::new();
    judge::cases_until_end(|source, out| {
        input! { from source, (number, length): Digits<7> }
        let (number, count) = (number as usize, 10_usize.pow(length));
        if outcomes.len() < count {
            outcomes = solve_below(count);
        }
        let leading_zero = number < count / 10;
        let outcome = if leading_zero {
            Outcome::N
        } else {
            outcomes[number]
        };
        out.line(outcome.pick("Yes", "No"));
    });
}

fn solve_below(count: usize) -> Vec<Outcome> {
    search::sieve(count, |lost, mark| {
        // Undo a move: raise one digit,
        let mut place = 1;
        while place <= lost {
            let digit = lost / place % 10;
            (1..10 - digit).for_each(|raise| mark(lost + raise * place));
            place *= 10;
        }
        // or append a 0 and then any digits.
        let (mut first, mut tails) = (lost * 10, 1);
        while (1..count).contains(&first) {
            (first..first + tails).for_each(&mut *mark);
            (first, tails) = (first * 10, tails * 10);
        }
    })
}
