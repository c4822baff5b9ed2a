//! Random cases. Uniform lists almost never tie or lose, so most have few distinct values.

use std::iter::repeat_with;

use hdu_expression::letter_value;
use hdu_referee::{Draw, Graph};
use itertools::Itertools;

use super::{Bounds, Case, Cell, Form, Item, Reach};

/// About 20 MB of text.
const MOST_CELLS: i128 = 2_000_000;

impl Form {
    /// A case within `reach`, and with `is_full` about as long as that allows. `None` if this try
    /// broke a bound or a condition.
    pub(crate) fn draw(&self, reach: Reach, is_full: bool, draw: &mut Draw) -> Option<Case> {
        let size = |(low, high): Bounds, draw: &mut Draw| match is_full {
            // Parity often decides a game.
            true => (low <= high).then(|| low.max(high - i128::from(draw.one_in(4)))),
            false => Some(low + i128::from(draw.any(0..=width((low, high))?))),
        };
        let mut case = Case::new();
        for item in &self.items {
            let length =
                size(item.lengths(&case, reach)?, draw).filter(|&it| it <= MOST_CELLS)? as usize;
            let bounds = item.bounds(&case, length, reach)?;
            case.push(item.datum(match length {
                0 => Vec::new(),
                _ if item.is_size => vec![size(bounds, draw)?],
                _ => item.draw(length, bounds, draw)?,
            }));
            item.holds(&case).then_some(())?;
        }
        Some(case)
    }
}

fn width((low, high): Bounds) -> Option<u64> {
    (low <= high).then(|| high.abs_diff(low).try_into().unwrap_or(u64::MAX))
}

impl Item {
    fn draw(&self, length: usize, bounds: Bounds, draw: &mut Draw) -> Option<Vec<i128>> {
        let width = width(bounds)?;
        let offsets = match self.cell {
            Cell::Edge { is_tree, .. } => edges(length, width, is_tree, draw)?,
            Cell::Letter(_) => mixed(length, width, true, draw),
            Cell::Number {
                sorted, distinct, ..
            } => {
                let mut offsets = match distinct {
                    true => different(length, width, draw)?,
                    false => mixed(length, width, false, draw),
                };
                if sorted || draw.one_in(8) {
                    offsets.sort_unstable();
                }
                if !sorted && draw.one_in(2) {
                    offsets.reverse();
                }
                offsets
            }
        };
        let cell = |offset: u64| match &self.cell {
            Cell::Letter(letters) => letter_value(letters[offset as usize]),
            _ => bounds.0 + i128::from(offset),
        };
        Some(offsets.into_iter().map(cell).collect())
    }
}

/// `length` numbers from 0 to `most`.
fn mixed(length: usize, most: u64, are_letters: bool, draw: &mut Draw) -> Vec<u64> {
    let any = |draw: &mut Draw| match are_letters {
        true => draw.any(0..=most),
        false => draw.number(0..=most, most),
    };
    let pool = (0..draw.any(1..=3)).map(|_| any(draw)).collect_vec();
    let mut cells: Vec<u64> = match draw.any(0..=5) {
        0 | 1 => (0..length).map(|_| draw.pick(&pool)).collect(),
        2 => repeat_with(|| [any(draw); 2])
            .flatten()
            .take(length)
            .collect(),
        _ => (0..length).map(|_| any(draw)).collect(),
    };
    // A board often has just one of each piece.
    if draw.one_in(3) {
        let rare = match are_letters {
            true => (0..=most).filter(|it| !pool.contains(it)).collect(),
            false => vec![any(draw)],
        };
        cells
            .iter_mut()
            .zip(rare)
            .for_each(|(cell, rare)| *cell = rare);
    }
    draw.shuffle(&mut cells);
    cells
}

fn different(length: usize, most: u64, draw: &mut Draw) -> Option<Vec<u64>> {
    let mut cells = match most / 4 < length as u64 {
        true => (0..=most).collect_vec(),
        false => repeat_with(|| draw.number(0..=most, most))
            .unique()
            .take(length)
            .collect(),
    };
    draw.shuffle(&mut cells);
    cells.get(..length).map(Vec::from)
}

/// The ends of `count` edges, with no loop or repeat. Half of all graphs are connected if they can
/// be, and half have each edge in rising order, which `valid` may ask for.
fn edges(count: usize, last: u64, is_tree: bool, draw: &mut Draw) -> Option<Vec<u64>> {
    let vertices = last.saturating_add(1);
    (count as u128 <= u128::from(last) * u128::from(vertices) / 2).then_some(())?;
    let (rises, mut edges) = (draw.one_in(2), Vec::new());
    if last <= count as u64 && (is_tree || draw.one_in(2)) {
        let parents = Graph::draw_parents(vertices, draw);
        edges = match rises {
            true => (1..vertices)
                .map(|it| (parents[it as usize] as u64, it))
                .collect(),
            false => Graph::of_parents(&parents, draw).edges,
        };
    }
    let others = repeat_with(|| (draw.any(0..=last), draw.any(0..=last))).filter(|(a, b)| a != b);
    let rising = |(a, b): (u64, u64)| [a.min(b), a.max(b)];
    let all = edges
        .into_iter()
        .chain(others)
        .unique_by(|&it| rising(it))
        .take(count);
    Some(
        all.flat_map(|it| if rises { rising(it) } else { it.into() })
            .collect(),
    )
}
