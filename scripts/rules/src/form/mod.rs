//! The form of a case, as `INPUT` gives it.

mod draw;
mod each;
mod parse;
mod shrink;
mod text;

use hdu_expression::{Datum, Term};
use itertools::Itertools;

pub use self::parse::Cases;

/// One datum for each item. Rows are joined, letters are their values, and an edge is two numbers.
pub type Case = Vec<Datum>;

#[derive(Clone, Default)]
pub struct Form {
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub starts_a_line: bool,
    /// None for a number, one for a list, a word or edges, and two for a grid.
    pub sides: Vec<Term>,
    /// For a word whose length is not in the input. Its side is then its least length.
    pub longest: Option<Term>,
    pub cell: Cell,
    /// With its text.
    condition: Option<(Term, String)>,
    /// Whether it is a number that says how much follows.
    pub is_size: bool,
}

#[derive(Clone)]
pub enum Cell {
    Number {
        bounds: [Term; 2],
        sorted: bool,
        distinct: bool,
    },
    Letter(Vec<char>),
    Edge {
        vertices: Term,
        is_tree: bool,
    },
}

/// How far the lengths and the other numbers of a case go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub length: u64,
    pub value: u64,
}

impl Reach {
    pub const ALL: Self = Self {
        length: u64::MAX,
        value: u64::MAX,
    };
}

/// Both ends are included.
type Bounds = (i128, i128);

/// The part of `bounds` that is within `reach` of 0, or else of the nearer bound.
fn window((low, high): Bounds, reach: u64) -> Bounds {
    let (nearest, reach) = (0.max(low).min(high), i128::from(reach));
    let centre = if nearest.abs() <= reach { 0 } else { nearest };
    (
        low.max(centre.saturating_sub(reach)),
        high.min(centre.saturating_add(reach)),
    )
}

fn count(term: &Term, case: &[Datum]) -> Option<usize> {
    term.fold(case).ok()?.try_into().ok()
}

impl Item {
    /// `None` where the earlier items give a side no value, or a negative one.
    fn sides(&self, case: &[Datum]) -> Option<Vec<usize>> {
        self.sides.iter().map(|side| count(side, case)).collect()
    }

    /// How many cells it may have.
    fn lengths(&self, case: &[Datum], reach: Reach) -> Option<Bounds> {
        let least = self
            .sides(case)?
            .iter()
            .try_fold(1, |all: i128, &it| all.checked_mul(it as i128))?;
        Some(match &self.longest {
            Some(longest) => window((least.max(1), longest.fold(case).ok()?), reach.length),
            None => (least, least),
        })
    }

    /// What one of its `length` cells may hold. For a letter, that is its place among the letters.
    fn bounds(&self, case: &[Datum], length: usize, reach: Reach) -> Option<Bounds> {
        match &self.cell {
            Cell::Letter(letters) => Some((0, letters.len() as i128 - 1)),
            Cell::Edge { vertices, .. } => Some((1, vertices.fold(case).ok()?)),
            Cell::Number {
                bounds: [low, high],
                distinct,
                ..
            } => {
                let all = (low.fold(case).ok()?, high.fold(case).ok()?);
                let (low, high) = window(
                    all,
                    if self.is_size {
                        reach.length
                    } else {
                        reach.value
                    },
                );
                let more = if *distinct { length as i128 - 1 } else { 0 };
                let high = high.max(low.saturating_add(more)).min(all.1);
                Some((low.min(high.saturating_sub(more)).max(all.0), high))
            }
        }
    }

    fn datum(&self, cells: Vec<i128>) -> Datum {
        match self.sides.is_empty() {
            true => Datum::Number(cells[0]),
            false => Datum::List(cells),
        }
    }

    /// `case` ends with this item.
    fn holds(&self, case: &[Datum]) -> bool {
        let condition = self.condition.as_ref();
        condition.is_none_or(|it| it.0.fold(case).is_ok_and(|value| value != 0))
    }

    fn has_values(&self) -> bool {
        matches!(self.cell, Cell::Number { .. }) && !self.is_size
    }
}

impl Form {
    pub fn names(&self) -> Vec<&str> {
        self.items.iter().map(|it| &*it.name).collect()
    }

    /// Which items are not single numbers.
    pub fn lists(&self) -> Vec<bool> {
        self.items.iter().map(|it| !it.sides.is_empty()).collect()
    }

    /// Which items are lists of numbers that may come in any order.
    pub fn unsorted_lists(&self) -> Vec<usize> {
        let is_unsorted = |it: &Item| {
            it.sides.len() == 1 && matches!(it.cell, Cell::Number { sorted: false, .. })
        };
        self.items.iter().positions(is_unsorted).collect()
    }

    /// Whether the last thing in a case is a number of its own or of a list.
    pub fn ends_in_a_number(&self) -> bool {
        self.items.last().is_some_and(Item::has_values)
    }

    /// Far enough for a pattern to show, and no further than a screen or two.
    pub fn reach_of_a_table(&self) -> Reach {
        let numbers = self.items.iter().filter(|it| it.has_values());
        let lists = numbers.clone().filter(|it| !it.sides.is_empty()).count();
        let is_square =
            |it: &Item| it.sides.len() == 2 || matches!(it.cell, Cell::Edge { is_tree: false, .. });
        let (length, value) = match lists {
            _ if !self.lists().contains(&true) => (0, [99, 99, 15, 7, 4][numbers.count().min(4)]),
            _ if self.items.iter().any(is_square) => (3, 3),
            0 => (6, 4),
            1 => (4, 6 - 2 * u64::from(numbers.count() > 1)),
            _ => (2, 4),
        };
        Reach { length, value }
    }

    /// Whether it has any number that is not a length.
    pub fn has_values(&self) -> bool {
        self.items.iter().any(Item::has_values)
    }

    /// The line of zeros that stands in the place of a case's first numbers.
    pub fn zeros(&self) -> String {
        let first = self.items.iter().enumerate();
        let numbers =
            first.take_while(|(at, it)| it.sides.is_empty() && (*at == 0 || !it.starts_a_line));
        vec!["0"; numbers.count().max(1)].join(" ")
    }

    /// Whether a draw within `reach` could give this case.
    pub(crate) fn is_within(&self, case: &Case, reach: Reach) -> bool {
        self.items.iter().zip(case).all(|(item, datum)| {
            let cells = datum.items();
            match item.cell {
                Cell::Letter(_) => item
                    .lengths(case, reach)
                    .is_some_and(|it| cells.len() as i128 <= it.1),
                Cell::Edge { .. } => {
                    cells.chunks(2).all(|it| it[0] != it[1]) && cells.chunks(2).all_unique()
                }
                Cell::Number { .. } => (item.bounds(case, cells.len(), reach))
                    .is_some_and(|(low, high)| cells.iter().all(|it| (low..=high).contains(it))),
            }
        })
    }
}
