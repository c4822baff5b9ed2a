//! The rules of HDU 3544: Alice cuts a rectangle so as to split its X, and Bob its Y.

use hdu_referee::{in_one_part, list_with, number, Draw, Problem, Search, Shape, Size};

const LONGEST: u64 = 1_000_000_000;

type Pieces = Vec<(u64, u64)>;

/// The mover splits X. The pieces are then turned, so that the same holds for the other player.
fn moves(pieces: &Pieces) -> Vec<Pieces> {
    let cuts = |(x, y): (u64, u64)| (1..=x / 2).map(move |part| [(part, y), (x - part, y)]);
    let turned = |pieces: Pieces| {
        let turned = pieces.into_iter().map(|(x, y)| (y, x));
        let mut turned: Pieces = turned.filter(|&piece| piece != (1, 1)).collect();
        turned.sort_unstable();
        turned
    };
    in_one_part(pieces, cuts).into_iter().map(turned).collect()
}

/// A player can cut off, at no risk, strips as wide as the greatest power of 2 in the other side.
fn spare_cuts(own: u64, other: u64) -> u64 {
    (own / ((other + 1).next_power_of_two() / 2)).saturating_sub(1)
}

/// Gives the sides any scale, and often lets most pieces cancel in pairs, for a close game.
fn adjust(draw: &mut Draw, pieces: &mut Pieces) {
    if draw.size() == Size::Small {
        return;
    }
    if draw.one_in(2) {
        for (x, y) in pieces.iter_mut() {
            let side = if draw.one_in(2) { x } else { y };
            *side = (*side >> draw.any(0..=30)).max(1);
        }
    }
    if draw.one_in(2) {
        for pair in pieces.chunks_exact_mut(2).skip(draw.any(0..=1) as usize) {
            pair[1] = (pair[0].1, pair[0].0);
        }
        draw.shuffle(pieces);
    }
}

fn main() {
    let piece = |count: u64| {
        let side = |name| number(name, 1..=LONGEST).small(6 - count.min(3));
        (side("X"), side("Y"))
    };
    Problem::counted(list_with(number("N", 1..=100).small(3), piece).adjusted(adjust))
        .heading(|case| format!("Case {case}: "))
        .words("Alice", "Bob")
        // Sums that overflow an `int`, and one of 0.
        .edges([vec![(LONGEST, 1); 3], vec![(1, LONGEST); 3]])
        .edges([vec![(LONGEST, 1), (1, LONGEST)]])
        .search({
            let mut search = Search::default();
            move |pieces| search.wins(pieces.clone(), moves)
        })
        .formula(|pieces| {
            let alice: u64 = pieces.iter().map(|&(x, y)| spare_cuts(x, y)).sum();
            alice > pieces.iter().map(|&(x, y)| spare_cuts(y, x)).sum()
        })
        .serve();
}
