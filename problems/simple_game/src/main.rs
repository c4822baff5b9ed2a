//! HDU 1851, A Simple Game: each heap has its own limit on a take, the last stone
//! wins. The question is whether the **second** player wins.
//!
//! Each heap is Bash's game, and their Grundy values xor. O(heaps) a case.

use common::judge::{self, List, Number, Pair, Positive};
use common::{bash, input, sum};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, heaps: List<Pair<Number, Positive>> }
        let values = heaps
            .into_iter()
            .map(|(stones, most)| bash::grundy(stones, most));
        out.line(sum::outcome(values).pick("No", "Yes"));
    });
}
