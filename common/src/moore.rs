//! Moore's Nim: take any amounts from 1 to `most` heaps at once, the last stone wins.
//!
//! With `most` = 1 it is Nim. No formula for its Grundy values is known in general.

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
        columns.push(Column::new(heaps, heaps.to_vec(), u64::BITS - 1, most));
    }
    std::iter::from_fn(move || loop {
        let column = columns.last_mut()?;
        match (column.next_choice(), column.bit) {
            (Some(left), 0) => return Some(left),
            (Some(left), bit) => columns.push(Column::new(heaps, left, bit - 1, most)),
            (None, _) => drop(columns.pop()),
        }
    })
}

/// The ways to choose one bit of every heap, given the higher bits.
struct Column {
    bit: u32,
    /// The heaps with this bit cleared in the `free` ones.
    base: Vec<u64>,
    /// The heaps already made smaller, in which this bit may be anything.
    free: Vec<usize>,
    /// The untouched heaps that have this bit. Clearing it makes one smaller.
    full: Vec<usize>,
    /// How many of `full` to clear and of `free` to set, for the choices to come.
    counts: Vec<(usize, usize)>,
    /// Which of them, in the current choice.
    chosen: Option<(Vec<usize>, Vec<usize>)>,
}

impl Column {
    fn new(heaps: &[u64], mut base: Vec<u64>, bit: u32, most: usize) -> Self {
        let (free, untouched): (Vec<usize>, Vec<usize>) =
            (0..heaps.len()).partition(|&at| base[at] != heaps[at]);
        let full: Vec<usize> = untouched
            .into_iter()
            .filter(|&at| heaps[at] >> bit & 1 == 1)
            .collect();
        free.iter().for_each(|&at| base[at] &= !(1 << bit));
        let round = most + 1;
        let counts = (0..=full.len().min(most - free.len()))
            .map(|cleared| (cleared, (round - (full.len() - cleared) % round) % round))
            .filter(|&(_, set)| set <= free.len())
            .collect();
        Self {
            bit,
            base,
            free,
            full,
            counts,
            chosen: None,
        }
    }

    fn next_choice(&mut self) -> Option<Vec<u64>> {
        let advanced = self.chosen.as_mut().is_some_and(|(cleared, set)| {
            advance(cleared, self.full.len()) || advance(set, self.free.len())
        });
        if !advanced {
            let (cleared, set) = self.counts.pop()?;
            self.chosen = Some(((0..cleared).collect(), (0..set).collect()));
        }
        let (cleared, set) = self.chosen.as_ref()?;
        let mut heaps = self.base.clone();
        let flipped = cleared
            .iter()
            .map(|&at| self.full[at])
            .chain(set.iter().map(|&at| self.free[at]));
        flipped.for_each(|at| heaps[at] ^= 1 << self.bit);
        Some(heaps)
    }
}

/// Steps to the next ascending choice from `0..count`, or back to the first and gives false.
fn advance(choice: &mut [usize], count: usize) -> bool {
    let slack = count - choice.len();
    let movable = (0..choice.len()).rfind(|&at| choice[at] < at + slack);
    let (start, first) = movable.map_or((0, 0), |at| (at, choice[at] + 1));
    choice[start..]
        .iter_mut()
        .zip(first..)
        .for_each(|(slot, next)| *slot = next);
    movable.is_some()
}
