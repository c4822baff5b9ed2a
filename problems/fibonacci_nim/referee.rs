//! The rules of HDU 2516: the opener takes less than all, and a later turn at most twice the last.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = i32::MAX as u64;

/// 2, 3, 5, 8, ... within the bound.
fn fibonacci_numbers() -> impl Iterator<Item = u64> {
    std::iter::successors(Some((2, 3)), |&(a, b)| Some((b, a + b)))
        .map(|(a, _)| a)
        .take_while(|&a| a <= LARGEST)
}

/// A position is the heap and the most that may be taken.
#[derive(Default)]
struct Rules(Search<(u64, u64)>);

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 2..=LARGEST)
    }

    fn generate(draw: &mut Draw) -> String {
        let n = if draw.wants_loss() {
            // The first eleven end at 233.
            fibonacci_numbers().nth(draw.number(0..=43, 10) as usize)
        } else {
            Some(draw.number(2..=LARGEST, 250))
        };
        n.expect("44 of them are within the bound").to_string()
    }

    fn edges() -> Vec<String> {
        let around = fibonacci_numbers().flat_map(|n| [n - 1, n, n + 1]);
        around
            .skip(1)
            .chain([LARGEST])
            .map(|n| n.to_string())
            .collect()
    }

    fn search(&mut self, &n: &u64) -> Option<Ruling> {
        let moves = |&(heap, most): &(u64, u64)| {
            (1..=most)
                .map(|take| (heap - take, (2 * take).min(heap - take)))
                .collect()
        };
        (n <= 400).then(|| ruling(self.0.wins((n, n - 1), moves)))
    }

    /// The Fibonacci numbers lose, and they are the n that make 5n² + 4 or 5n² - 4 a square.
    fn formula(&mut self, &n: &u64) -> Option<Ruling> {
        let middle = 5 * u128::from(n).pow(2);
        let is_square = |number: u128| number.isqrt().pow(2) == number;
        Some(ruling(!is_square(middle + 4) && !is_square(middle - 4)))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "First win", "Second win")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
