//! The rules of HDU 1525: subtract a multiple of the smaller number, and win by making a 0.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use std::iter::successors;

use hdu_referee::{number, Problem, Shape};

const LARGEST: u64 = i32::MAX as u64;

fn moves(&[a, b]: &[u64; 2]) -> Vec<[u64; 2]> {
    let (smaller, larger) = (a.min(b), a.max(b));
    let times = 1..=larger.checked_div(smaller).unwrap_or(0);
    times
        .map(|times| [smaller, larger - times * smaller])
        .collect()
}

/// Play passes through the steps of Euclid's algorithm, so their quotients bound the search.
fn has_few_moves(&[a, b]: &[u64; 2]) -> bool {
    b == 0 || (a / b <= 200 && has_few_moves(&[b, a % b]))
}

fn main() {
    let pair =
        ["the first number", "the second number"].map(|name| number(name, 1..=LARGEST).small(100));
    let pair = pair.adjusted(|draw, pair| {
        if draw.one_in(4) {
            // Next to the golden ratio, where play is longest.
            pair[1] =
                ((5 * u128::from(pair[0]).pow(2)).isqrt() as u64 - pair[0]) / 2 + draw.any(0..=1);
            draw.shuffle(pair);
        }
    });
    let fibonacci = successors(Some([1, 2]), |&[a, b]| Some([b, a + b]));
    Problem::ended_by("0 0", pair)
        .words("Stan wins", "Ollie wins")
        .edges(fibonacci.take_while(|&[_, b]| b <= LARGEST))
        // Twice a number from 2³⁰ on overflows an `int`.
        .edges([[1 << 30, (1 << 30) + 1], [(1 << 30) - 1, LARGEST]])
        .moves(moves)
        .searched_when(has_few_moves)
        // Cole and Davie: equal numbers win, and so does a ratio above the golden one.
        .formula(|&[a, b]| a == b || (a * a).abs_diff(b * b) > a * b)
        .serve();
}
