//! The rules of HDU 1525: subtract a multiple of the smaller number, and win by making a 0.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::spaced;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = i32::MAX as u64;

/// The smaller number, then the larger.
type Pair = (u64, u64);

fn moves(&(smaller, larger): &Pair) -> Vec<Pair> {
    (1..=larger.checked_div(smaller).unwrap_or(0))
        .map(|times| larger - times * smaller)
        .map(|left| (left.min(smaller), left.max(smaller)))
        .collect()
}

/// Play passes through the steps of Euclid's algorithm, so their quotients bound the search.
fn has_few_moves((mut smaller, mut larger): Pair) -> bool {
    while smaller > 0 && larger / smaller <= 200 {
        (smaller, larger) = (larger % smaller, smaller);
    }
    smaller == 0
}

#[derive(Default)]
struct Rules(Search<Pair>);

impl Referee for Rules {
    type Case = Pair;
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(input: &mut Input) -> Result<Pair, Invalid> {
        let a = input.number("the first number", 1..=LARGEST)?;
        let b = input.number("the second number", 1..=LARGEST)?;
        Ok((a.min(b), a.max(b)))
    }

    fn generate(draw: &mut Draw) -> String {
        let a = draw.number(1..=LARGEST, 100);
        let b = if draw.one_in(4) {
            // Next to the golden ratio, where play is longest.
            ((5 * u128::from(a).pow(2)).isqrt() as u64 - a) / 2 + draw.any(0..=1)
        } else {
            draw.number(1..=LARGEST, 100)
        };
        spaced(&if draw.one_in(2) { [a, b] } else { [b, a] })
    }

    /// Twice a number from 2³⁰ on overflows an `int`; Fibonacci neighbours alternate.
    fn edges() -> Vec<String> {
        let mut pairs = vec![
            [1, 1],
            [1, LARGEST],
            [LARGEST, 1],
            [LARGEST, LARGEST],
            [LARGEST, LARGEST - 1],
            [1 << 30, (1 << 30) + 1],
            [(1 << 30) - 1, LARGEST],
        ];
        let neighbours = std::iter::successors(Some([1, 2]), |&[a, b]| Some([b, a + b]));
        pairs.extend(neighbours.take_while(|&[_, b]| b <= LARGEST));
        pairs.iter().map(|pair| spaced(pair)).collect()
    }

    fn search(&mut self, &pair: &Pair) -> Option<Ruling> {
        has_few_moves(pair).then(|| ruling(self.0.wins(pair, moves)))
    }

    /// Cole and Davie: equal numbers win, and so does a ratio above the golden one.
    fn formula(&mut self, &(a, b): &Pair) -> Option<Ruling> {
        Some(ruling(a == b || b * b > a * b + a * a))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Stan wins", "Ollie wins")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
