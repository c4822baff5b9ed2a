//! Smaller cases, of kinds that editing the text cannot find. Some may be invalid.

use std::iter::successors;

use hdu_expression::{Datum, letter_value};
use itertools::Itertools;

use super::{Case, Cell, Form, count};

impl Form {
    pub(crate) fn smaller<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
        let items = move || self.items.iter().zip(case).enumerate();
        let shorter = items().flat_map(move |(index, (item, datum))| {
            let length = match item.longest {
                _ if item.is_size => datum.items()[0].clamp(0, 1 << 30) as usize,
                Some(_) => datum.items().len(),
                None => 0,
            };
            // Two at once keep the parity of the length.
            let runs = successors(Some(length / 2), |run| Some(run / 2)).take_while(|&run| run > 2);
            runs.chain([2, 1]).flat_map(move |run| {
                let starts =
                    (0..(length + 1).saturating_sub(run)).step_by(if run > 2 { run } else { 1 });
                starts
                    .take(1000)
                    .filter_map(move |start| self.without(case, index, start, run))
            })
        });
        let plainer = items().flat_map(move |(index, (item, datum))| {
            let first = match &item.cell {
                Cell::Letter(letters) => letters.iter().copied().min().map(letter_value),
                _ => None,
            };
            let cells = datum.items().iter().enumerate();
            cells.filter_map(move |(at, &cell)| {
                let first = first.filter(|&it| it != cell)?;
                let (mut case, mut cells) = (case.clone(), datum.items().to_vec());
                cells[at] = first;
                case[index] = Datum::List(cells);
                Some(case)
            })
        });
        let sorted = self.unsorted_lists().into_iter().map(move |index| {
            let mut case = case.clone();
            case[index] = Datum::List(case[index].items().iter().copied().sorted().collect());
            case
        });
        shorter.chain(sorted).chain(plainer)
    }

    /// Lowers one size by `run`, and takes what that frees out of every item, from `start` on.
    fn without(&self, case: &Case, size: usize, start: usize, run: usize) -> Option<Case> {
        let mut smaller = case.clone();
        match &mut smaller[size] {
            Datum::Number(number) => *number -= run as i128,
            Datum::List(word) => drop(word.drain(start..start + run)),
        }
        for (index, item) in self.items.iter().enumerate().skip(size + 1) {
            let (old, new) = (item.sides(case)?, item.sides(&smaller)?);
            let is_kept = |side: usize, at: usize| {
                let start = start.min(new[side]);
                at < start || at - start >= old[side].saturating_sub(new[side])
            };
            let mut cells = case[index].items().to_vec();
            let mut places = 0..;
            let mut place = || places.next().unwrap_or_default();
            match (&item.cell, &old[..]) {
                (Cell::Edge { vertices, is_tree }, _) => {
                    let gone = count(vertices, case)?.checked_sub(count(vertices, &smaller)?)?;
                    // Each vertex costs a pass over the edges.
                    (gone * cells.len() < 10_000_000).then_some(())?;
                    (0..gone).for_each(|_| remove_vertex(&mut cells, start as i128 + 1, *is_tree));
                    cells.retain(|_| *is_tree || is_kept(0, place() / 2));
                }
                (_, [_]) if item.longest.is_none() => cells.retain(|_| is_kept(0, place())),
                (_, &[_, columns]) => cells.retain(|_| {
                    let at = place();
                    is_kept(0, at / columns) && is_kept(1, at % columns)
                }),
                _ => continue,
            }
            let width = if matches!(item.cell, Cell::Edge { .. }) {
                2
            } else {
                1
            };
            (item.longest.is_some() || cells.len() == width * new.iter().product::<usize>())
                .then_some(())?;
            smaller[index] = Datum::List(cells);
        }
        Some(smaller)
    }
}

/// In a tree it merges with a neighbour, and the edge between them goes.
fn remove_vertex(ends: &mut Vec<i128>, vertex: i128, is_tree: bool) {
    let mut heir = vertex;
    if let Some(at) = ends.iter().position(|&it| it == vertex).filter(|_| is_tree) {
        heir = ends[at ^ 1];
        ends.drain(at & !1..=at | 1);
    }
    for end in ends {
        *end = if *end == vertex { heir } else { *end };
        *end -= i128::from(*end > vertex);
    }
}
