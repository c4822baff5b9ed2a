//! The rules of HDU 5088: the second player keeps some of the heaps, and then Nim is played.
//!
//! The bounds are unconfirmed.

use hdu_referee::{list, nim_moves, nim_sum, number, Draw, Problem, Search, Shape};

const LARGEST: u64 = 1_000_000_000_000;

/// Gaussian elimination, by the lowest bit: whether no row ever becomes 0.
fn independent(heaps: &[u64]) -> bool {
    let mut rows = heaps.to_vec();
    while let Some(pivot) = rows.pop() {
        if pivot == 0 {
            return false;
        }
        let holding = rows
            .iter_mut()
            .filter(|row| **row >> pivot.trailing_zeros() & 1 == 1);
        holding.for_each(|row| *row ^= pivot);
    }
    true
}

/// Over 40 heaps always hold a losing subset, so cuts most lists short, and may plant one.
fn aim(draw: &mut Draw, heaps: &mut Vec<u64>) {
    if heaps.len() > 40 && (!draw.wants_loss() || draw.one_in(2)) {
        *heaps = (0..draw.any(30..=40))
            .map(|_| draw.any(1..=LARGEST))
            .collect();
    }
    let planted = nim_sum(heaps[1..].iter().copied().filter(|_| draw.one_in(2)));
    if draw.wants_loss() && (1..=LARGEST).contains(&planted) {
        heaps[0] = planted;
        draw.shuffle(heaps);
    }
}

fn main() {
    let heaps = list(
        number("N", 1..=1000).small(4),
        number("a heap", 1..=LARGEST).small(7),
    );
    let powers: Vec<u64> = (0..40).map(|bit| 1 << bit).collect();
    let mut search = Search::default();
    Problem::counted(heaps.adjusted(aim))
        // The question is whether the second player wins.
        .words("No", "Yes")
        .edges([[&powers[..], &[LARGEST]].concat(), powers])
        .search(move |heaps| {
            (1..1 << heaps.len()).all(|kept: u32| {
                let places = (0..heaps.len()).filter(|place| kept >> place & 1 == 1);
                search.wins(places.map(|place| heaps[place]).collect(), nim_moves)
            })
        })
        .searched_when(|heaps| heaps.len() <= 5 && heaps.iter().all(|&heap| heap <= 7))
        .formula(|heaps| independent(heaps))
        .serve();
}
