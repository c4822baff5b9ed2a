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
    let powers: [usize; 8] = std::array::from_fn(|zeros| 10_usize.pow(zeros as u32));
    let mut outcomes: Vec<Outcome> = Vec::new();
    judge::cases_until_end(|source, out| {
        input! { from source, (number, length): Digits<7> }
        if outcomes.len() < powers[length] {
            outcomes = solve_below(powers[length]);
        }
        let leading_zero = (number as usize) < powers[length - 1];
        let wins = leading_zero | (outcomes[number as usize] == Outcome::N);
        out.line(Outcome::win_if(wins).pick("Yes", "No"));
    });
}

fn solve_below(count: usize) -> Vec<Outcome> {
    search::sieve(count, |lost, mark| {
        // Undo a move: raise one digit,
        let (mut digits, mut place) = (lost, 1);
        while digits > 0 {
            (1..10 - digits % 10).for_each(|raise| mark(lost + raise * place));
            (digits, place) = (digits / 10, place * 10);
        }
        // or append a 0 and then any digits.
        let (mut first, mut tails) = (lost * 10, 1);
        while (1..count).contains(&first) {
            (first..first + tails).for_each(&mut *mark);
            (first, tails) = (first * 10, tails * 10);
        }
    })
}
