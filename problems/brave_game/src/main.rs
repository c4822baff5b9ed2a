//! HDU 1846, Brave Game: one heap, take 1 to `most` stones, the last stone wins.
//!
//! Whatever one player takes, the other can bring the round to `most + 1`,
//! so exactly the multiples of `most + 1` lose. O(1) a case.

use common::judge::{self, Number, Positive};
use common::{bash, input};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, stones: Number, most: Positive }
        out.line(bash::outcome(stones, most).pick("first", "second"));
    });
}
