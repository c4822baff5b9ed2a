//! The moves of Euclid's game, Fibonacci Nim and staircase Nim.

use anyhow::Result;
use common::Move;

use super::written::Written;
use crate::text::Cursor;

/// A game that has a formula for one position under normal play, and is otherwise searched as written.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Euclid,
    FibonacciNim,
}

impl Named {
    pub fn written(self) -> Result<Written> {
        let text = match self {
            Self::Euclid => {
                "a, b -> a, b-k*a for k in 1..(a ? b/a : 0); a-k*b, b for k in 1..(b ? a/b : 0)"
            }
            // `most` stops at 2^64 - 1, which allows any take.
            Self::FibonacciNim => {
                "n, most -> n-k, k >> 63 ? 18446744073709551615 : 2*k for k in 1..min(n, most)"
            }
        };
        Written::parse(Cursor::new(text, "rule", ""), Vec::new())
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Euclid => {
                "take a multiple of the smaller number from the larger; a 0 ends the game"
            }
            Self::FibonacciNim => {
                "take from the heap, the first number, at most the second, which becomes twice what was taken"
            }
        }
    }

    pub fn allows(self, from: &[u64], to: &[u64]) -> bool {
        let (&[a, b], &[x, y]) = (from, to) else {
            return false;
        };
        let takes_multiple = |from, to, of| to < from && u64::is_multiple_of(from - to, of);
        match self {
            Self::Euclid => {
                (x == a && takes_multiple(b, y, a)) || (y == b && takes_multiple(a, x, b))
            }
            Self::FibonacciNim => x < a && a - x <= b && y == (a - x).saturating_mul(2),
        }
    }
}

/// The staircase after all but `to` stones of a step have gone down.
pub fn after_descent(steps: &[u64], Move { index, to }: Move) -> Vec<u64> {
    let mut left = steps.to_vec();
    left[index] = to;
    if index > 0 {
        left[index - 1] += steps[index] - to;
    }
    left
}

pub fn descents(steps: &[u64]) -> impl Iterator<Item = Vec<u64>> + '_ {
    steps.iter().enumerate().flat_map(move |(index, &stones)| {
        let staying = (0..stones).rev();
        staying.map(move |to| after_descent(steps, Move { index, to }))
    })
}

pub fn is_descent(from: &[u64], left: &[u64]) -> bool {
    let mut steps = from.iter().zip(left).enumerate();
    steps.any(|(index, (&stones, &to))| {
        to < stones && after_descent(from, Move { index, to }) == left
    })
}
