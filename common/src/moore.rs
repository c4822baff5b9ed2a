//! Moore's Nim: take any amounts from 1 to `most` heaps at once, the last stone wins.
//!
//! With `most` = 1 it is Nim. No formula for its Grundy values is known in general.

use itertools::{chain, Itertools};

use crate::Outcome;

/// P exactly when, for every bit, `most + 1` divides the number of heaps that have it. O(64n).
///
/// ```
/// assert_eq!(common::moore::outcome(&[5, 5, 5], 2), common::Outcome::P);
/// ```
pub fn outcome(heaps: &[u64], most: usize) -> Outcome {
    let round = most.saturating_add(1);
    let count = |bit: u32| heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count();
    Outcome::win_if((0..u64::BITS).any(|bit| count(bit) % round != 0))
}

/// The heaps left by each winning move, lazily. O(64n) for each.
///
/// ```
/// assert!(common::moore::winning_moves(&[1, 2, 3], 2).eq([vec![1, 1, 1]]));
/// ```
pub fn winning_moves(heaps: &[u64], most: usize) -> impl Iterator<Item = Vec<u64>> + '_ {
    // Chooses the new heaps a bit at a time, from the top. Moore's proof shows
    // that any choice can be completed, so no time goes on dead ends.
    let most = most.min(heaps.len());
    let mut columns = Vec::new();
    if outcome(heaps, most) == Outcome::N {
        columns.push(choices(heaps, heaps.to_vec(), u64::BITS - 1, most));
    }
    std::iter::from_fn(move || loop {
        match (columns.last_mut()?.next(), u64::BITS - columns.len() as u32) {
            (Some(left), 0) => return Some(left),
            (Some(left), bit) => columns.push(choices(heaps, left, bit - 1, most)),
            (None, _) => drop(columns.pop()),
        }
    })
}

/// The ways to choose one bit of every heap, given the higher bits in `left`.
fn choices(
    heaps: &[u64],
    mut left: Vec<u64>,
    bit: u32,
    most: usize,
) -> impl Iterator<Item = Vec<u64>> {
    // In a heap already made smaller this bit is free. Clearing it makes an untouched one smaller.
    let free = (0..heaps.len())
        .filter(|&at| left[at] != heaps[at])
        .collect_vec();
    free.iter().for_each(|&at| left[at] &= !(1 << bit));
    let full = left
        .iter()
        .positions(|heap| heap >> bit & 1 == 1)
        .collect_vec();
    let round = most + 1;
    let counts = (0..=full.len().min(most - free.len()))
        .map(|to_clear| (to_clear, (round - (full.len() - to_clear) % round) % round))
        .filter(|&(_, to_set)| to_set <= free.len())
        .collect_vec();
    let flips = counts
        .into_iter()
        .rev()
        .flat_map(move |(to_clear, to_set)| {
            let full = full.clone();
            free.clone()
                .into_iter()
                .combinations(to_set)
                .flat_map(move |set| {
                    let cleared = full.clone().into_iter().combinations(to_clear);
                    cleared.map(move |cleared| chain!(cleared, set.clone()))
                })
        });
    flips.map(move |flipped| {
        let mut left = left.clone();
        flipped.for_each(|at| left[at] ^= 1 << bit);
        left
    })
}
