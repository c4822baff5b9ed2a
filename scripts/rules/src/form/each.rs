//! Lists the cases, smallest first: by how far all their lengths and numbers are from the least.

use std::ops::ControlFlow::{self, Break, Continue};

use hdu_expression::letter_value;
use itertools::Itertools;

use super::{Bounds, Case, Cell, Form, Reach};

/// Ends a listing in which the conditions allow hardly anything.
const MOST_STEPS: u64 = 30_000_000;
/// The listing recurses for each cell.
const MOST_CELLS: i128 = 400;

struct Listing<'a> {
    form: &'a Form,
    reach: Reach,
    visit: &'a mut dyn FnMut(&Case) -> ControlFlow<()>,
    case: Case,
    /// Whether some choice was left for a later round.
    has_more: bool,
    steps: u64,
}

impl Form {
    /// Shows the cases within `reach` until `visit` has had enough. True if it has seen them all.
    /// A tree stands for all that differ from it only in their numbering.
    pub fn each(&self, reach: Reach, visit: &mut dyn FnMut(&Case) -> ControlFlow<()>) -> bool {
        let mut listing = Listing {
            form: self,
            reach,
            visit,
            case: Case::new(),
            has_more: true,
            steps: 0,
        };
        let mut size = 0;
        while std::mem::take(&mut listing.has_more) {
            if listing.items(size).is_break() {
                return false;
            }
            size += 1;
        }
        true
    }
}

impl Listing<'_> {
    /// The rest of the case, in each way that has exactly this size.
    fn items(&mut self, size: i128) -> ControlFlow<()> {
        let Some(item) = self.form.items.get(self.case.len()) else {
            return if size == 0 {
                (self.visit)(&self.case)
            } else {
                Continue(())
            };
        };
        let Some((least, most)) = item.lengths(&self.case, self.reach) else {
            return Continue(());
        };
        self.has_more |= most - least > size;
        for length in least..=most.min(least + size) {
            (if length > MOST_CELLS {
                Break(())
            } else {
                Continue(())
            })?;
            let size = size - (length - least);
            if let Some(bounds) = item.bounds(&self.case, length as usize, self.reach) {
                self.cells(&mut Vec::new(), length as usize, bounds, size)?;
            }
        }
        Continue(())
    }

    fn cells(
        &mut self,
        cells: &mut Vec<i128>,
        left: usize,
        bounds @ (low, high): Bounds,
        size: i128,
    ) -> ControlFlow<()> {
        self.steps += 1;
        (if self.steps > MOST_STEPS {
            Break(())
        } else {
            Continue(())
        })?;
        let [item, later @ ..] = &self.form.items[self.case.len()..] else {
            unreachable!("`items` has found an item");
        };
        if left == 0 {
            self.case.push(item.datum(cells.clone()));
            let flow = if item.holds(&self.case) {
                self.items(size)
            } else {
                Continue(())
            };
            self.case.pop();
            return flow;
        }
        let is_last = !later
            .iter()
            .any(|it| it.longest.is_some() || matches!(it.cell, Cell::Number { .. }));
        let choices: Vec<(Vec<i128>, i128)> = match &item.cell {
            Cell::Number {
                sorted, distinct, ..
            } if low <= high => {
                let nearest = 0.clamp(low, high);
                let farthest = (high - nearest).max(nearest - low);
                self.has_more |= farthest > size;
                let steps = if is_last && left == 1 { size } else { 0 }..=size.min(farthest);
                let values = steps
                    .flat_map(|step| [nearest + step, nearest - step])
                    .dedup();
                let fits = |value: &i128| {
                    (low..=high).contains(value)
                        && !(*sorted && cells.last() > Some(value))
                        && !(*distinct && cells.contains(value))
                };
                values
                    .filter(fits)
                    .map(|it| (vec![it], (it - nearest).abs()))
                    .collect()
            }
            Cell::Number { .. } => Vec::new(),
            _ if is_last && size > 0 => Vec::new(),
            Cell::Letter(letters) => letters
                .iter()
                .map(|&it| (vec![letter_value(it)], 0))
                .collect(),
            Cell::Edge { is_tree: true, .. } => {
                let child = cells.len() as i128 / 2 + 2;
                (1..child).map(|parent| (vec![parent, child], 0)).collect()
            }
            Cell::Edge { .. } => {
                let (last, vertices) = (cells.last_chunk::<2>().copied(), 1..=high.min(MOST_CELLS));
                let all = vertices.clone().cartesian_product(vertices);
                all.filter(|&(a, b)| a != b && Some([a, b]) > last)
                    .map(|(a, b)| (vec![a, b], 0))
                    .collect()
            }
        };
        for (choice, spent) in choices {
            let before = cells.len();
            cells.extend(choice);
            self.cells(cells, left - 1, bounds, size - spent)?;
            cells.truncate(before);
        }
        Continue(())
    }
}
