//! The rules of HDU 1527: take any amount from one of two heaps, or the same from both.

use hdu_referee::{number, wythoff, Problem, Shape};

const LARGEST: u64 = 1_000_000_000;

fn main() {
    let heap = |name| number(name, 0..=LARGEST).small(80);
    let pair = (heap("a"), heap("b")).adjusted(|draw, pair| {
        wythoff::aim(draw, pair);
        *pair = draw.pick(&[*pair, (pair.1, pair.0)]);
    });
    let around = |(a, b): (u64, u64)| [(a, b), (b, a), (a + 1, b + 1), (a - 1, b - 1)];
    Problem::to_end_of_file(pair)
        .words("1", "0")
        .edges(wythoff::close_calls(31, LARGEST).flat_map(around))
        .moves(|&(a, b)| wythoff::moves(&(a.min(b), a.max(b))))
        .searched_when(|&(a, b)| a.max(b) <= 300)
        .formula(|&(a, b)| wythoff::partner(a) != b)
        .serve();
}
