//! HDU 2486, A simple stone game: the opener takes any amount short of the whole
//! heap, and each later turn at most k times the last; the last stone wins.
//!
//! Split the heap greedily into losing sizes. The least winning take is the smallest
//! part, unless that is the whole heap. O(sqrt(stones)) a case.

use common::input;
use common::judge::{self, Positive};
use common::k_times_nim::Table;

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, stones: Positive, k: Positive }
        let table = Table::new(k, stones)
            .unwrap_or_else(|fault| judge::reject(fault, "a smaller heap or k"));
        out.case("Case ", ": ");
        match table.least_winning_take(stones, stones - 1) {
            Some(take) => out.numbers([take]),
            None => out.line("lose"),
        }
    });
}
