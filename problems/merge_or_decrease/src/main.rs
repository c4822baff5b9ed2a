//! HDU 4111, Alice and Bob: lower a number by 1, erasing a 0, or replace two
//! numbers by their sum; no move loses.
//!
//! The numbers above 1 act as one, which lasts their sum plus a move for each merge. Only
//! the ones need care, since erasing one also saves a merge. O(numbers) a case.

use common::judge::{self, List, Within};
use common::{input, Outcome};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, numbers: List<Within<1, 1_000_000_000_000>> }
        let ones = numbers.iter().filter(|&&number| number == 1).count();
        let others = numbers.iter().filter(|&&number| number > 1);
        let moves_in_others = others
            .map(|number| number + 1)
            .sum::<u64>()
            .saturating_sub(1);
        let wins = match moves_in_others {
            // Among ones alone, or beside a single 2, a round can always use up three.
            0 | 2 => ones % 3 != 0,
            // An odd one lets the mover choose the parity; otherwise the ones pair off.
            _ => ones % 2 == 1 || moves_in_others % 2 == 1,
        };
        out.case("Case #", ": ")
            .line(Outcome::win_if(wins).pick("Alice", "Bob"));
    });
}
