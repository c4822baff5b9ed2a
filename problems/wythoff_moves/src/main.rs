//! HDU 2177, Wythoff's game again: list what each winning move leaves.
//!
//! One losing pair has the heaps' difference, one holds the smaller heap and one
//! the larger. The statement puts the both-heaps move first and leaves the rest
//! open; we print in that order, and no pair twice. O(1) a case.

use common::judge::{self, Number};
use common::{input, wythoff};
use itertools::Itertools;

fn main() {
    judge::cases_until_zeros(2, |source, out| {
        input! { from source, a: Number, b: Number }
        out.line(wythoff::outcome(a, b).pick("1", "0"));
        wythoff::winning_moves(a.min(b), a.max(b))
            .map(|(x, y)| [x.min(y), x.max(y)])
            .dedup()
            .for_each(|pair| out.numbers(pair));
    });
}
