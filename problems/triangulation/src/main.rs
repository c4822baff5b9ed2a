//! HDU 4664, Triangulation: join two corners of one of several convex polygons
//! by a segment that meets no other, even at an end; no move loses.
//!
//! A segment uses two corners and parts the rest, which is the octal game 0.07.
//! Its values have period 34, but only from 53 on. O(polygons) a case.

use std::ops::ControlFlow::Continue;

use common::judge::{self, Number};
use common::octal::{self, Game};
use common::{input, sum, Proof};

fn main() {
    let proof = Game::from_digits(&[0, 0, 7])
        .and_then(|game| octal::prove_period(&game, 1000, |_| Continue(())));
    let Ok(Proof::Proved(polygon)) = proof else {
        unreachable!("176 values prove the period");
    };
    judge::counted_cases(|source, out| {
        input! { from source, polygons: Number }
        let values = (0..polygons).map(|_| {
            input! { from source, corners: Number }
            polygon.grundy(corners)
        });
        out.line(sum::outcome(values).pick("Carol", "Dave"));
    });
}
