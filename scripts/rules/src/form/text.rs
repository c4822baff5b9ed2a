//! A case as the text of an input, as a person would say it, and as Python's values.

use std::fmt::Write;

use hdu_expression::{Datum, Term, letter, letter_value};
use hdu_referee::{Graph, Input, Invalid};
use itertools::Itertools;
use serde_json::Value;

use super::{Case, Cell, Form, Item, Reach};
use crate::marshal::{self, Reader};

impl Form {
    pub(crate) fn read(&self, input: &mut Input) -> Result<Case, Invalid> {
        let mut case = Case::new();
        for item in &self.items {
            let cells = item.read(&case, input)?;
            case.push(item.datum(cells));
            if let Some((_, text)) = item.condition.as_ref().filter(|_| !item.holds(&case)) {
                return Err(input.invalid(&format!("this must hold: {text}")));
            }
        }
        Ok(case)
    }

    /// Without the last line break.
    pub fn write(&self, case: &Case) -> String {
        let mut text = String::new();
        for (index, item) in self.items.iter().enumerate() {
            text += if index == 0 {
                ""
            } else if item.starts_a_line {
                "\n"
            } else {
                " "
            };
            for (index, row) in item.rows(case, case[index].items()).enumerate() {
                text += if index == 0 { "" } else { "\n" };
                match &item.cell {
                    Cell::Letter(_) => text.extend(row.iter().copied().map(letter)),
                    _ => drop(write!(text, "{}", row.iter().format(" "))),
                }
            }
        }
        // A list of no numbers leaves its line empty, but no edges leave no line.
        let has_no_line = |(item, datum): (&Item, &Datum)| {
            matches!(item.cell, Cell::Edge { .. }) && datum.items().is_empty()
        };
        match self.items.iter().zip(case).any(has_no_line) {
            true => text.lines().filter(|it| !it.is_empty()).join("\n"),
            false => text,
        }
    }

    /// The items that a table shows: all but the lengths that are there to be counted.
    fn shown(&self) -> impl Iterator<Item = (usize, &Item)> {
        let all = self.items.iter().enumerate();
        all.filter(|(_, item)| {
            !item.is_size
                || self
                    .items
                    .iter()
                    .any(|it| matches!(it.cell, Cell::Edge { .. }))
        })
    }

    /// On one short line, under [`brief_names`](Self::brief_names).
    pub fn brief(&self, case: &Case) -> String {
        let text = |(index, item): (usize, &Item)| {
            let row = |row: &[i128]| match item.cell {
                Cell::Letter(_) => row.iter().copied().map(letter).collect(),
                Cell::Edge { .. } => row.iter().join("-"),
                Cell::Number { .. } => row.iter().join(" "),
            };
            item.rows(case, case[index].items())
                .map(row)
                .join(if item.sides.len() == 2 { "/" } else { " " })
        };
        self.shown().map(text).join("; ")
    }

    pub fn brief_names(&self) -> String {
        self.shown().map(|it| &it.1.name).join("; ")
    }

    /// As in `n = 2, a = [1, 2]`.
    pub fn show(&self, case: &Case) -> String {
        let values = self.names().into_iter().zip(self.json(case));
        values
            .map(|(name, value)| format!("{name} = {}", crate::file::spaced(&value)))
            .join(", ")
    }

    /// Each item's value, as the rules see it.
    pub fn json(&self, case: &Case) -> Vec<Value> {
        let json = |index: usize| {
            let mut bytes = Vec::new();
            self.marshal(case, index, &mut bytes);
            Reader(&bytes).json()
        };
        (0..case.len()).map(json).collect()
    }

    /// `case` with the item at `index` made `value`, and the numbers that give its sides changed to match.
    pub(crate) fn assign(&self, case: &mut Case, index: usize, value: &Value) -> Option<()> {
        let (item, mut level) = (&self.items[index], value);
        for side in item.sides.iter().filter(|_| item.longest.is_none()) {
            let length = level
                .as_array()
                .map(Vec::len)
                .or_else(|| Some(level.as_str()?.chars().count()));
            if let (Term::Variable(size), Some(length)) = (side, length) {
                case[*size] = Datum::Number(length as i128);
            }
            level = &level[0];
        }
        let cells = cells(value)?;
        (!item.sides.is_empty() || cells.len() == 1).then(|| case[index] = item.datum(cells))
    }

    /// Whether each list is as long as the numbers before it say.
    pub(crate) fn is_consistent(&self, case: &Case) -> bool {
        self.items.iter().zip(case).all(|(item, datum)| {
            let each = 1 + usize::from(matches!(item.cell, Cell::Edge { .. }));
            let count = item
                .sides(case)
                .and_then(|it| it.into_iter().try_fold(each, usize::checked_mul));
            item.longest.is_some() || count == Some(datum.items().len())
        })
    }

    /// Whether an item is a single number.
    pub(crate) fn is_number(&self, index: usize) -> bool {
        self.items[index].sides.is_empty()
    }

    pub(crate) fn marshal(&self, case: &Case, index: usize, out: &mut Vec<u8>) {
        let (item, cells) = (&self.items[index], case[index].items());
        if item.sides.len() == 2 || matches!(item.cell, Cell::Edge { .. }) {
            marshal::start(b'(', item.rows(case, cells).count(), out);
        }
        for row in item.rows(case, cells) {
            if let Cell::Letter(_) = item.cell {
                marshal::bytes(
                    b'u',
                    String::from_iter(row.iter().copied().map(letter)).as_bytes(),
                    out,
                );
                continue;
            }
            if !item.sides.is_empty() {
                marshal::start(b'(', row.len(), out);
            }
            row.iter().for_each(|&number| marshal::number(number, out));
        }
    }
}

fn cells(value: &Value) -> Option<Vec<i128>> {
    match value {
        Value::Array(items) => Some(
            items
                .iter()
                .map(cells)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        ),
        Value::String(word) => Some(word.chars().map(letter_value).collect()),
        _ => Some(vec![value.as_number()?.as_i128()?]),
    }
}

impl Item {
    /// A grid's rows, or the edges, or else all the cells as one row.
    fn rows<'a>(
        &self,
        case: &Case,
        cells: &'a [i128],
    ) -> impl Iterator<Item = &'a [i128]> + use<'a> {
        let (count, width) = match (&self.cell, self.sides(case).as_deref()) {
            (Cell::Edge { .. }, _) => (cells.len() / 2, 2),
            (_, Some(&[rows, columns])) => (rows, columns),
            _ => (1, cells.len()),
        };
        (0..count).map(move |row| &cells[row * width..][..width])
    }

    fn read(&self, case: &Case, input: &mut Input) -> Result<Vec<i128>, Invalid> {
        let name = &self.name;
        let known = self
            .lengths(case, Reach::ALL)
            .zip(self.bounds(case, 1, Reach::ALL));
        let Some(((least, most), (low, high))) = known else {
            return Err(input.invalid(&format!("these numbers give {name} no length or no bounds")));
        };
        let number = |input: &mut Input| input.within(name, low..=high);
        let times = least.try_into().unwrap_or(u64::MAX);
        match &self.cell {
            Cell::Number { .. } if self.sides.is_empty() => Ok(vec![number(input)?]),
            &Cell::Number {
                sorted, distinct, ..
            } => {
                let cells = input.repeat(times, number)?;
                input.require(
                    !sorted || cells.is_sorted(),
                    &format!("{name} must be sorted"),
                )?;
                input.require(
                    !distinct || cells.iter().all_unique(),
                    &format!("{name} must be distinct"),
                )?;
                Ok(cells)
            }
            Cell::Edge { is_tree, .. } => {
                let edges = input.repeat(times, |input| Ok([number(input)?, number(input)?]))?;
                let joins_all = || {
                    let edges = edges
                        .iter()
                        .map(|&[a, b]| (a as u64 - 1, b as u64 - 1))
                        .collect();
                    Graph {
                        vertices: high as u64,
                        edges,
                    }
                    .parents()
                    .len() as i128
                        == high
                };
                input.require(!is_tree || joins_all(), &format!("{name} must be a tree"))?;
                Ok(edges.concat())
            }
            Cell::Letter(_) if most == 0 => Ok(Vec::new()),
            Cell::Letter(letters) => {
                let (rows, lengths) = match self.sides(case).as_deref() {
                    Some(&[rows, columns]) => (rows, columns as i128..=columns as i128),
                    _ => (1, least..=most),
                };
                let mut cells = Vec::new();
                for _ in 0..rows {
                    let word = input.word(name)?;
                    if !lengths.contains(&(word.chars().count() as i128))
                        || !word.chars().all(|it| letters.contains(&it))
                    {
                        let length = [lengths.start(), lengths.end()].iter().dedup().join(" to ");
                        let letters = String::from_iter(letters);
                        return Err(input.invalid(&format!(
                            "{name} must have {length} of the letters {letters:?}"
                        )));
                    }
                    cells.extend(word.chars().map(letter_value));
                }
                Ok(cells)
            }
        }
    }
}
