//! The rules of HDU 2516: the opener takes less than all, and a later turn at most twice the last.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::{number, Problem, Search, Shape};

const LARGEST: u64 = i32::MAX as u64;

/// 2, 3, 5, 8, ... within the bound.
fn fibonacci_numbers() -> impl Iterator<Item = u64> {
    std::iter::successors(Some((2, 3)), |&(a, b)| Some((b, a + b)))
        .map(|(a, _)| a)
        .take_while(|&a| a <= LARGEST)
}

/// A position is the heap and the most that may be taken.
fn moves(&(heap, most): &(u64, u64)) -> Vec<(u64, u64)> {
    (1..=most)
        .map(|take| (heap - take, (2 * take).min(heap - take)))
        .collect()
}

fn main() {
    let heap = number("n", 2..=LARGEST).small(250).adjusted(|draw, n| {
        if draw.wants_loss() {
            *n = draw.pick(
                &fibonacci_numbers()
                    .take_while(|&it| it <= *n)
                    .collect::<Vec<u64>>(),
            );
        }
    });
    let is_square = |number: u128| number.isqrt().pow(2) == number;
    let mut search = Search::default();
    Problem::ended_by("0", heap)
        .words("First win", "Second win")
        .edges(fibonacci_numbers().flat_map(|n| n - 1..=n + 1).skip(1))
        .search(move |&n| search.wins((n, n - 1), moves))
        .searched_when(|&n| n <= 400)
        // The Fibonacci numbers lose, and they are the n that make 5n² + 4 or 5n² - 4 a square.
        .formula(move |&n| {
            ![0, 8]
                .iter()
                .any(|more| is_square(5 * u128::from(n).pow(2) - 4 + more))
        })
        .serve();
}
