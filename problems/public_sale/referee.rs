//! The rules of HDU 2149: raise a price by 1 to N, and reach M or more to win.

use hdu_referee::{number, spaced, Problem, Ruling, Search, Shape};

/// A position is how far the price is below M, and the largest raise. The least raise is first.
fn moves(&(short, most): &(u64, u64)) -> Vec<(u64, u64)> {
    let raises = (1..=most).filter(|_| short > 0);
    raises
        .map(|raise| (short.saturating_sub(raise), most))
        .collect()
}

fn main() {
    let case = (
        number("M", 1..=1099).small(20),
        number("N", 1..=1099).small(12),
    );
    // Chance alone finds few losses among large numbers.
    let case = case.adjusted(|draw, (m, n)| {
        if draw.wants_loss() {
            *m -= *m % (*n + 1);
        }
    });
    let mut search = Search::default();
    Problem::to_end_of_file(case)
        .search(move |case| {
            let winning = (1..)
                .zip(moves(case))
                .filter(|it| !search.wins(it.1, moves));
            match &winning.map(|(bid, _)| bid).collect::<Vec<u64>>()[..] {
                [] => Ruling::new(false, "none"),
                bids => Ruling::new(true, spaced(bids)),
            }
        })
        .searched_when(|_| true)
        // All but the long lists of bids, which would come to 887 MB.
        .listed_when(|&(cost, most)| most < cost || most <= 200)
        .serve();
}
