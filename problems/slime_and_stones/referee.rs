//! The rules of HDU 6869: take from one of two heaps, or amounts within k of each other from both.
//!
//! The bounds are unconfirmed.

use hdu_referee::{number, Draw, Problem, Shape, Size};

type Case = (u64, u64, u64);

const LARGEST: u64 = 100_000_000;

fn moves(&(a, b, k): &Case) -> Vec<Case> {
    let takes = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y)));
    let allowed = takes.filter(|&(x, y)| x + y > 0 && (x == 0 || y == 0 || x.abs_diff(y) <= k));
    allowed.map(|(x, y)| (a - x, b - y, k)).collect()
}

/// Fraenkel's n-th losing pair, by an integer square root.
#[allow(clippy::incompatible_msrv)] // A referee is never submitted.
fn losing_pair(n: u64, t: u64) -> (u64, u64) {
    let smaller = (2 * n + ((n * t).pow(2) + 4 * n * n).isqrt() - n * t) / 2;
    (smaller, smaller + n * t)
}

/// Gives k any scale, and moves most cases onto a losing pair or next to one.
fn aim(draw: &mut Draw, (a, b, k): &mut Case) {
    if draw.size() != Size::Small {
        *k >>= draw.any(0..=27);
    }
    if draw.wants_loss() || !draw.one_in(3) {
        let (low, high) = losing_pair((*a.max(b) / (*k + 3)).max(1), *k + 1);
        let off = draw.any(0..=1) * u64::from(!draw.wants_loss());
        let high = high + u64::from(!draw.wants_loss());
        (*a, *b) = draw.pick(&[(low + off, high), (high, low + off)]);
    }
}

fn main() {
    let heap = |name| number(name, 1..=LARGEST).small(20);
    let case = (heap("a"), heap("b"), number("k", 0..=LARGEST).small(4));
    Problem::counted(case.adjusted(aim))
        .most_cases(100_000)
        .modest_cases(10_000)
        .words("1", "0")
        .edges([(1, LARGEST, LARGEST - 2), (1, LARGEST, LARGEST - 1)])
        .moves(moves)
        .searched_when(|&(a, b, k)| a.max(b) <= 25 && k <= 8)
        .formula(|&(a, b, k)| losing_pair(a.abs_diff(b) / (k + 1), k + 1) != (a.min(b), a.max(b)))
        .serve();
}
