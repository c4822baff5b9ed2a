//! The rules of HDU 3404: toggle the corners of a rectangle whose farthest corner is lit.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use std::collections::BTreeSet;

use hdu_referee::{paired, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 10_000;

type Point = (u64, u64);

/// The height of the board, and a bit for each lit cell.
type Board = (u64, u32);

/// A coordinate of 0 is off the board, which is how a rectangle shrinks to a line or a cell.
fn bit(height: u64, (x, y): Point) -> u32 {
    if x == 0 || y == 0 {
        0
    } else {
        1 << ((x - 1) * height + y - 1)
    }
}

fn moves(&(height, lit): &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in (0..32).filter(|cell| lit >> cell & 1 == 1) {
        let (x, y) = (cell / height + 1, cell % height + 1);
        for (a, b) in (0..x).flat_map(|a| (0..y).map(move |b| (a, b))) {
            let corners = [(x, y), (a, y), (x, b), (a, b)];
            boards.push((
                height,
                corners
                    .iter()
                    .fold(lit, |lit, &corner| lit ^ bit(height, corner)),
            ));
        }
    }
    boards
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
static PRODUCTS: std::sync::LazyLock<Vec<[u16; 16]>> = std::sync::LazyLock::new(|| {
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

fn text(lights: &[Point]) -> String {
    paired(&[lights.len() as u64], lights)
}

struct Rules(Search<Board>);

impl Default for Rules {
    /// The search reaches few products, so more are held to their definition: the least value
    /// that no move leaves.
    fn default() -> Self {
        let square = |side| (0..side).flat_map(move |x| (0..side).map(move |y| (x, y)));
        let values: Vec<u64> = square(40).map(|point| value(&point)).collect();
        let at = |x: u64, y: u64| values[(40 * x + y) as usize];
        for (x, y) in square(40) {
            let mut reached = [false; 257];
            for a in 0..x {
                (0..y).for_each(|b| reached[(at(a, y) ^ at(x, b) ^ at(a, b)) as usize] = true);
            }
            let least = reached.iter().take_while(|&&seen| seen).count();
            assert_eq!(at(x, y), least as u64, "the nim product of {x} and {y}");
        }
        Self(Search::default())
    }
}

impl Referee for Rules {
    type Case = Vec<Point>;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<Vec<Point>, Invalid> {
        let lights = input.list("n", 0..=1000, |input| {
            Ok((
                input.number("x", 1..=LARGEST)?,
                input.number("y", 1..=LARGEST)?,
            ))
        })?;
        let distinct: BTreeSet<_> = lights.iter().collect();
        input.require(
            distinct.len() == lights.len(),
            "the lights must be distinct",
        )?;
        Ok(lights)
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=1000, 6) as usize;
        let (width, height) = [(4, 4), (2, 8), (5, 3)][draw.any(0..=2) as usize];
        let mut distinct = BTreeSet::new();
        while distinct.len() < count {
            distinct.insert((
                draw.number(1..=LARGEST, width),
                draw.number(1..=LARGEST, height),
            ));
        }
        let mut lights: Vec<Point> = distinct.iter().copied().collect();
        draw.shuffle(&mut lights);
        if draw.size() != Size::Small {
            draw.aim_at_loss(&mut lights, value, |&(x, _), wanted| {
                let mut column = (1..=LARGEST).map(|y| (x, y));
                column.find(|point| value(point) == wanted && !distinct.contains(point))
            });
        }
        text(&lights)
    }

    /// The squares of 2, 4, 16 and 256 are the products that are not the usual ones.
    fn edges() -> Vec<String> {
        let squares = [2, 4, 16, 256].map(|n| text(&[(n, n), (1, n + n / 2)]));
        let bounds = [
            &[(1, 1)][..],
            &[(LARGEST, LARGEST)],
            &[(1, LARGEST), (LARGEST, 1)],
        ];
        squares.into_iter().chain(bounds.map(text)).collect()
    }

    fn search(&mut self, lights: &Vec<Point>) -> Option<Ruling> {
        let (width, height) = lights
            .iter()
            .fold((1, 1), |(w, h), &(x, y)| (x.max(w), y.max(h)));
        let lit = || lights.iter().map(|&light| bit(height, light)).sum();
        (width * height <= 16).then(|| ruling(self.0.wins((height, lit()), moves)))
    }

    fn formula(&mut self, lights: &Vec<Point>) -> Option<Ruling> {
        Some(ruling(
            lights.iter().fold(0, |sum, light| sum ^ value(light)) != 0,
        ))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Have a try, lxhgww.", "Don't waste your time.")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
