//! The rules of HDU 3404: toggle the corners of a rectangle whose farthest corner is lit.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use std::sync::LazyLock;

use hdu_referee::{list_with, mex, nim_sum, number, Problem, Search, Shape, Size};

const LARGEST: u64 = 10_000;

type Point = (u64, u64);

/// A position is the height of the board, and a bit for each lit cell. A coordinate of 0 is off
/// the board, which is how a rectangle shrinks to a line or a cell.
fn toggled((height, lit): (u64, u32), points: &[Point]) -> (u64, u32) {
    let bits = points.iter().filter(|(x, y)| x * y > 0);
    (
        height,
        bits.fold(lit, |lit, (x, y)| lit ^ 1 << ((x - 1) * height + y - 1)),
    )
}

/// For each move from a light, the corners of its rectangle.
fn rectangles((x, y): Point) -> impl Iterator<Item = [Point; 4]> {
    (0..x).flat_map(move |a| (0..y).map(move |b| [(x, y), (a, y), (x, b), (a, b)]))
}

fn moves(&(height, lit): &(u64, u32)) -> Vec<(u64, u32)> {
    let lights =
        ones(lit.into()).map(|cell| (u64::from(cell) / height + 1, u64::from(cell) % height + 1));
    lights
        .flat_map(rectangles)
        .map(|corners| toggled((height, lit), &corners))
        .collect()
}

fn extent(lights: &[Point]) -> Point {
    lights
        .iter()
        .fold((1, 1), |(w, h), &(x, y)| (x.max(w), y.max(h)))
}

/// The nim product of 2^i and 2^j. Each is a product of distinct numbers 2^2^k, which multiply
/// as usual, except that the square of one is 3/2 of it.
fn product_of_powers(i: u32, j: u32) -> u64 {
    let Some(shared) = (i & j).checked_ilog2().map(|k| 1 << k) else {
        return 1 << (i + j);
    };
    let rest = product_of_powers(i - shared, j - shared);
    let term = |k| product_of_powers(k, shared) ^ product_of_powers(k, shared - 1);
    ones(rest).fold(0, |sum, k| sum ^ term(k))
}

fn ones(number: u64) -> impl Iterator<Item = u32> {
    (0..16).filter(move |place| number >> place & 1 == 1)
}

/// For each y, its nim products with the powers of two.
static PRODUCTS: LazyLock<Vec<[u16; 16]>> = LazyLock::new(|| {
    let mut rows = vec![[0; 16]];
    for j in 0..=LARGEST.ilog2() {
        let power: [u16; 16] = std::array::from_fn(|i| product_of_powers(i as u32, j) as u16);
        for below in 0..rows.len() {
            rows.push(std::array::from_fn(|i| rows[below][i] ^ power[i]));
        }
    }
    rows
});

fn value(&(x, y): &Point) -> u64 {
    let row = &PRODUCTS[y as usize];
    ones(x).fold(0, |sum, i| sum ^ u64::from(row[i as usize]))
}

fn main() {
    // The search reaches few products, so more are held to their definition.
    for point in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
        let reached = rectangles(point).map(|corners| nim_sum(corners[1..].iter().map(value)));
        assert_eq!(value(&point), mex(reached), "the nim product of {point:?}");
    }
    let lights = list_with(
        number("n", 0..=1000).generated(1..=1000).small(6),
        |count| {
            let (width, height) = [(4, 4), (2, 8), (5, 3)][count as usize % 3];
            (
                number("x", 1..=LARGEST).small(width),
                number("y", 1..=LARGEST).small(height),
            )
        },
    );
    let lights = lights.distinct().adjusted(|draw, lights| {
        let (taken, is_small) = (lights.clone(), draw.size() == Size::Small);
        draw.aim_at_loss(lights, value, |&(x, _), wanted| {
            let mut column = (1..=LARGEST).take_while(|_| !is_small).map(|y| (x, y));
            column.find(|point| value(point) == wanted && !taken.contains(point))
        });
    });
    let mut search = Search::default();
    Problem::counted(lights)
        .most_cases(100)
        .words("Have a try, lxhgww.", "Don't waste your time.")
        // The squares of 2, 4, 16 and 256 are the products that are not the usual ones.
        .edges([2, 4, 16, 256].map(|n| vec![(n, n), (1, n + n / 2)]))
        .edges([vec![(1, LARGEST), (LARGEST, 1)]])
        .search(move |lights| search.wins(toggled((extent(lights).1, 0), lights), moves))
        .searched_when(|lights| extent(lights).0 * extent(lights).1 <= 16)
        .formula(|lights| nim_sum(lights.iter().map(value)) != 0)
        .serve();
}
