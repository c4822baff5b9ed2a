//! HDU 4597, Play Game: take the top or the bottom card of either of two piles,
//! and score it; print the opener's best total.
//!
//! What is left of a pile is a run of its cards, so find the best margin for
//! every pair of runs. O(cards^4) a case.

use common::dense;
use common::judge::{self, Signed, Within};
use common::scoring::{self, Turn};
use proconio::input;

type Card = Signed<-1_000_000_000_000_000, 1_000_000_000_000_000>;

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, size: Within<0, 100>, piles: [[Card; size as usize]; 2] }
        let (first, second) = (takes_by_run(&piles[0]), takes_by_run(&piles[1]));
        let runs = first.len();
        let margins: Vec<i64> = dense::margins(runs * runs, |position| {
            let (a, b) = (position / runs, position % runs);
            let in_first = first[a]
                .iter()
                .map(move |&(card, a)| Turn::new(card, a * runs + b));
            let in_second = second[b]
                .iter()
                .map(move |&(card, b)| Turn::new(card, a * runs + b));
            in_first.chain(in_second)
        });
        let (points, margin) = (piles.iter().flatten().sum(), margins[runs * runs - 1]);
        out.signed(scoring::total(points, margin)).line("");
    });
}

/// For each run of `pile`, the cards at its ends, each with the number of the run that it leaves.
/// The empty run is 0, and the others follow by length, then from the top down.
fn takes_by_run(pile: &[i64]) -> Vec<Vec<(i64, usize)>> {
    let mut takes: Vec<Vec<(i64, usize)>> = vec![Vec::new()];
    takes.extend(pile.iter().map(|&card| vec![(card, 0)]));
    for length in 2..=pile.len() {
        let shorter = takes.len() - pile.windows(length - 1).len();
        for (run, no_bottom) in pile.windows(length).zip(shorter..) {
            takes.push(vec![(run[0], no_bottom + 1), (run[length - 1], no_bottom)]);
        }
    }
    takes
}
