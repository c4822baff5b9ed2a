//! Orders in which to visit the positions of a table.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Position, Positions};

/// All with each number up to `upto`, as in a dictionary.
pub fn try_for_each<E>(
    width: usize,
    upto: u64,
    mut visit: impl FnMut(&[u64]) -> Result<(), E>,
) -> Result<(), E> {
    let mut position = vec![0; width];
    loop {
        visit(&position)?;
        let Some(place) = position.iter().rposition(|&number| number < upto) else {
            return Ok(());
        };
        position[place] += 1;
        position[place + 1..].fill(0);
    }
}

/// Those whose largest number is `largest`.
pub fn shell(width: usize, largest: u64) -> impl Iterator<Item = Position> {
    // By the first place that holds it, last place first, so that smaller positions come sooner.
    (0..width).rev().flat_map(move |first| {
        let range = move |place: usize| match place.cmp(&first) {
            std::cmp::Ordering::Less => 0..largest,
            std::cmp::Ordering::Equal => largest..largest + 1,
            std::cmp::Ordering::Greater => 0..largest + 1,
        };
        (0..width).map(range).multi_cartesian_product()
    })
}

/// All with each number in `range`, by their sum and then as in a dictionary.
pub fn by_sum(width: usize, range: RangeInclusive<u64>) -> Positions<'static> {
    let (low, high) = range.into_inner();
    let sums = width as u64 * low..=width as u64 * high;
    Box::new(sums.flat_map(move |sum| with_sum(width, low, high, sum)))
}

fn with_sum(width: usize, low: u64, high: u64, sum: u64) -> Positions<'static> {
    let others = width as u64 - 1;
    let firsts = sum.saturating_sub(others * high).max(low)..=(sum - others * low).min(high);
    match width {
        1 => Box::new(firsts.map(|only| vec![only])),
        2 => Box::new(firsts.map(move |first| vec![first, sum - first])),
        _ => Box::new(firsts.flat_map(move |first| {
            let rests = with_sum(width - 1, low, high, sum - first);
            rests.map(move |rest| [&[first], &rest[..]].concat())
        })),
    }
}
