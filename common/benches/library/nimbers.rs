//! 10^6 nim products of 64 bits, beside the plain recursive product.

use std::hint::black_box;
use std::iter::successors;
use std::time::Instant;

use common::Nimber;

const PRODUCTS: usize = 1_000_000;

pub fn run() {
    let xorshift = |&state: &u64| {
        let state = state ^ (state << 13);
        let state = state ^ (state >> 7);
        Some(state ^ (state << 17))
    };
    let factors: Vec<u64> = successors(Some(0x9e37_79b9_7f4a_7c15), xorshift)
        .take(2 * PRODUCTS)
        .collect();
    let (ours, products) = timed(&factors, |a, b| (Nimber(a) * Nimber(b)).0);
    let (plain, expected) = timed(&factors, |a, b| recursive(a, b, 32));
    assert!(products == expected, "the two nim products differ");
    println!(
        "10^6 nim products of 64 bits: {ours:.1} ms, building the tables included; \
         plain recursion {plain:.0} ms; ratio {:.0}",
        plain / ours
    );
}

/// The milliseconds taken, and the products.
fn timed(factors: &[u64], product: impl Fn(u64, u64) -> u64) -> (f64, Vec<u64>) {
    let mut products = vec![1; PRODUCTS];
    let start = Instant::now();
    for (slot, pair) in products.iter_mut().zip(black_box(factors).chunks_exact(2)) {
        *slot = product(pair[0], pair[1]);
    }
    black_box(&products);
    (start.elapsed().as_secs_f64() * 1000.0, products)
}

/// Karatsuba's method on factors of `2 * half` bits, down to 0 or 1, with no table.
fn recursive(a: u64, b: u64, half: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let (mask, quarter) = ((1 << half) - 1, half / 2);
    let low = recursive(a & mask, b & mask, quarter);
    let middle = recursive((a & mask) ^ (a >> half), (b & mask) ^ (b >> half), quarter);
    let high = recursive(a >> half, b >> half, quarter);
    ((low ^ middle) << half) ^ low ^ recursive(high, 1 << (half - 1), quarter)
}
