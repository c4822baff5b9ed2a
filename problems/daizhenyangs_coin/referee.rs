//! The rules of HDU 3537: flip one, two or three coins, the rightmost from heads to tails.

use std::collections::BTreeSet;

use hdu_referee::{list, nim_sum, number, Draw, Problem, Search, Shape};

const LARGEST: u64 = 99_999_999;

/// A position has a bit for each head.
fn moves(&heads: &u32) -> Vec<u32> {
    let mut positions = Vec::new();
    for last in (0..u32::BITS).filter(|coin| heads >> coin & 1 == 1) {
        let one = heads ^ 1 << last;
        positions.push(one);
        for middle in 0..last {
            let two = one ^ 1 << middle;
            positions.push(two);
            positions.extend((0..middle).map(|first| two ^ 1 << first));
        }
    }
    positions
}

/// A repeated place is still one coin.
fn coins(places: &[u64]) -> BTreeSet<u64> {
    places.iter().copied().collect()
}

/// Aims at a loss, and then repeats a few places.
fn adjust(draw: &mut Draw, places: &mut Vec<u64>) {
    let (distinct, repeats) = (coins(places), draw.pick(&[0, 1, 2, 3]));
    *places = distinct.iter().copied().take(100 - repeats).collect();
    draw.aim_at_loss(
        places,
        |&place| place,
        |&old, place| (place <= old && !distinct.contains(&place)).then_some(place),
    );
    places.extend_from_within(..repeats.min(places.len()));
    draw.shuffle(places);
}

fn main() {
    let places = list(
        number("n", 0..=100).small(9),
        number("a position", 0..=LARGEST).small(11),
    );
    let mut search = Search::default();
    Problem::to_end_of_file(places.adjusted(adjust))
        // The statement asks whether the opener loses.
        .words("No", "Yes")
        .edges([
            vec![1, 2, 3],
            vec![0, 1, 2, 3, 0],
            vec![LARGEST, LARGEST - 1, 0, 1],
        ])
        .search(move |places| search.wins(coins(places).iter().map(|at| 1 << at).sum(), moves))
        .searched_when(|places| places.iter().all(|&place| place < 12))
        // Mock Turtles is lost when the heads are even in number and their places cancel as in Nim.
        .formula(|places| coins(places).len() % 2 == 1 || nim_sum(coins(places)) != 0)
        .serve();
}
