//! HDU 4597, Play Game: take the top or the bottom card of either of two piles,
//! and score it; print the opener's best total.
//!
//! What is left of a pile is a run of its cards, so find the best margin for
//! every pair of runs. O(cards^4) a case.

use common::dense::{self, Positions, Runs};
use common::input;
use common::judge::{self, Signed, Size};
use common::scoring::{self, Turn};

type Card = Signed<-1_000_000_000_000_000, 1_000_000_000_000_000>;
/// What is left of a pile is `cards[top..bottom]`.
type Run = (usize, usize);

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, size: Size<0, 100>, piles: [[Card; size]; 2] }
        let positions = (Runs(size), Runs(size));
        let margins: Vec<i64> = dense::margins(positions, |(first, second)| {
            let in_first =
                takes(&piles[0], first).map(move |(card, first)| Turn::new(card, (first, second)));
            let in_second = takes(&piles[1], second)
                .map(move |(card, second)| Turn::new(card, (first, second)));
            in_first.chain(in_second)
        });
        let margin = margins[positions.number(((0, size), (0, size)))];
        out.signed(scoring::total(piles.iter().flatten().sum(), margin))
            .line("");
    });
}

/// The top card and the bottom one, each with the run that it leaves.
fn takes(cards: &[i64], (top, bottom): Run) -> impl Iterator<Item = (i64, Run)> {
    let both = (top < bottom).then(|| {
        [
            (cards[top], (top + 1, bottom)),
            (cards[bottom - 1], (top, bottom - 1)),
        ]
    });
    both.into_iter().flatten()
}
