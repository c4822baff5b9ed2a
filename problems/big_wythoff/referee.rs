//! The rules of HDU 5973: take any amount from one of two heaps, or the same from both.
//!
//! The bounds are unconfirmed.

use std::sync::LazyLock;

use hdu_referee::{number, word, wythoff, Draw, Problem, Search, Shape, Size};
use num_bigint::BigUint;

/// Two heaps, in decimal.
type Case = [Vec<u8>; 2];

/// A gap below 2^333 times phi is over 2^-335 from a whole number, so these places are enough.
const PLACES: u32 = 704;
#[allow(clippy::incompatible_msrv)] // A referee is never submitted.
static PHI: LazyLock<BigUint> = LazyLock::new(|| {
    ((BigUint::from(5_u8) << (2 * PLACES)).sqrt() + (BigUint::from(1_u8) << PLACES)) >> 1
});

fn value(digits: &[u8]) -> BigUint {
    BigUint::parse_bytes(digits, 10).unwrap()
}

fn smaller_heap(gap: &BigUint) -> BigUint {
    (gap * &*PHI) >> PLACES
}

/// The losing pair with this gap, less 1 and plus `shift` on each heap.
fn near_loss(gap: &BigUint, shift: u64) -> Case {
    let low = smaller_heap(gap) + shift - 1_u8;
    [&low + gap, low].map(|heap| heap.to_string().into_bytes())
}

fn generate(draw: &mut Draw) -> Case {
    let bits = (0..11)
        .map(|_| draw.any(1..=u32::MAX.into()) as u32)
        .collect();
    let gap = match draw.size() {
        Size::Small => draw.any(1..=25).into(),
        Size::Edge => (BigUint::new(bits) >> draw.any(22..=350)) + 1_u8,
        Size::Max => BigUint::new(bits) >> 22,
    };
    let shift = if draw.wants_loss() {
        1
    } else {
        draw.pick(&[0, 2, 9])
    };
    let mut heaps = near_loss(&gap, shift);
    draw.shuffle(&mut heaps);
    heaps
}

fn main() {
    let heap = || {
        word(number("a heap", 1..=101), "1234567890").such_that("a heap is 1 to 10^100", |heap| {
            heap[0] != b'0' && (heap.len() <= 100 || *heap == format!("1{:0100}", 0).as_bytes())
        })
    };
    // A Fibonacci number times phi is very nearly whole.
    let fibonacci = std::iter::successors(Some((value(b"2"), value(b"3"))), |(a, b)| {
        Some((b.clone(), a + b))
    });
    let gaps = fibonacci.take(475).step_by(25).map(|(gap, _)| gap);
    let small = |heap: &[u8]| u64::try_from(value(heap)).unwrap();
    let mut search = Search::default();
    Problem::to_end_of_file([heap(), heap()].drawn_by(generate))
        // No count is known, and big numbers are slow to draw.
        .most_cases(15_000)
        .modest_cases(100)
        .words("1", "0")
        .edges(gaps.flat_map(|gap| [0, 1, 2].map(|shift| near_loss(&gap, shift))))
        .search(move |[a, b]| {
            let (a, b) = (small(a), small(b));
            search.wins((a.min(b), a.max(b)), wythoff::moves)
        })
        .searched_when(|[a, b]| a.len().max(b.len()) <= 2)
        .formula(|[a, b]| {
            let (a, b) = (value(a), value(b));
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            smaller_heap(&(high - &low)) != low
        })
        .serve();
}
