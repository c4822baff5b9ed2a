//! HDU 4111, Alice and Bob: lower a number by 1, erasing a 0, or replace two
//! numbers by their sum; no move loses.
//!
//! Only the ones need care, since erasing one also saves a merge. The others act
//! as one number, so a position is the count of ones and the total weight, where a
//! number weighs its value plus 1. O(numbers) a case, after a table of such pairs.

use common::judge::{self, List, Within};
use common::{dense, Outcome, Play};
use proconio::input;

const MOST_NUMBERS: u64 = 100;
const WIDTH: usize = MOST_NUMBERS as usize + 1;

fn main() {
    let mut table: Vec<Outcome> = Vec::new();
    judge::counted_cases(|source, out| {
        input! { from source, numbers: List<Within<1, 10_000>, MOST_NUMBERS> }
        let weight = numbers.iter().sum::<u64>() as usize + numbers.len();
        let ones = numbers.iter().filter(|&&number| number == 1).count();
        let start = position(weight, ones);
        if start >= table.len() {
            table = dense::outcomes((start + 1).next_power_of_two(), Play::Normal, moves);
        }
        out.case("Case #", ": ")
            .line(table[start].pick("Alice", "Bob"));
    });
}

/// Every move loses weight, and so leads to a lower position.
fn position(weight: usize, ones: usize) -> usize {
    weight * WIDTH + ones
}

fn moves(from: usize) -> impl Iterator<Item = usize> {
    let (weight, ones) = (from / WIDTH, from % WIDTH);
    let others = weight.saturating_sub(2 * ones);
    let erase_a_one = (ones >= 1 && weight >= 2).then(|| position(weight - 2, ones - 1));
    let merge_two_ones = (ones >= 2 && weight >= 4).then(|| position(weight - 1, ones - 2));
    let merge_a_one = (ones >= 1 && others >= 3).then(|| position(weight - 1, ones - 1));
    // Lower or merge the others. If they are a single 2, that makes another one.
    let shrink = (others >= 3).then(|| position(weight - 1, ones + usize::from(others == 3)));
    let all = erase_a_one.into_iter().chain(shrink);
    all.chain(merge_a_one).chain(merge_two_ones)
}
