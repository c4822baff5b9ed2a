//! Staircase Nim: move any number of stones down one step; from `steps[0]` they
//! leave the game. The last move wins.
//!
//! Stones moved off an odd step can be moved straight on again, so only the
//! even steps count, and they are Nim heaps.

use crate::{sum, Move, Outcome};

/// The Grundy value: the xor of steps 0, 2, 4, ... O(n).
///
/// ```
/// assert_eq!(common::staircase::grundy(&[3, 100, 5]), 3 ^ 5);
/// ```
pub fn grundy(steps: &[u64]) -> u64 {
    sum::grundy(steps.iter().copied().step_by(2))
}

/// P exactly when the even steps xor to 0. O(n).
///
/// ```
/// assert_eq!(common::staircase::outcome(&[0, 9]), common::Outcome::P);
/// ```
pub fn outcome(steps: &[u64]) -> Outcome {
    Outcome::of_grundy(grundy(steps))
}

/// Every winning move, as the step that stones leave and how many stay on it. O(n).
///
/// ```
/// use common::{staircase, Move};
///
/// let wins = staircase::winning_moves(&[1, 4, 3]);
/// assert!(wins.eq([Move { index: 1, to: 2 }, Move { index: 2, to: 1 }]));
/// ```
pub fn winning_moves(steps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let total = grundy(steps);
    steps
        .iter()
        .enumerate()
        .filter_map(move |(index, &stones)| {
            let to = if index % 2 == 0 {
                stones ^ total
            } else {
                let below = steps[index - 1];
                stones.checked_sub((below ^ total).checked_sub(below)?)?
            };
            (to < stones).then_some(Move { index, to })
        })
}
