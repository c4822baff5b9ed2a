//! Reads `INPUT` and `CASES`.

use anyhow::{Result, bail, ensure};
use hdu_expression::text::Cursor;
use hdu_expression::{Binary, Term, read_with_lists};
use itertools::Itertools;
use serde_json::Value;

use super::{Cell, Form, Item};

const EXAMPLE: &str = "INPUT = \"n in 1..100, k in 1..n; a[n] in 0..1000; s[n] of 'LR'\"";

/// How an input tells where its cases end.
#[derive(Clone, Copy, Default)]
pub enum Cases {
    #[default]
    One,
    /// With the most that there may be.
    Counted(usize),
    UntilEnd,
    UntilZeros,
}

impl Cases {
    pub fn parse(value: &Value) -> Result<Self> {
        let counted = |text: &str| {
            let form = Form::parse(text).ok()?;
            let item = form.items.iter().exactly_one().ok()?;
            let (low, high) = item.bounds(&[], 1, super::Reach::ALL)?;
            (item.sides.is_empty() && low <= 1 && high >= 1)
                .then_some(high.min(u32::MAX.into()) as usize)
        };
        Ok(
            match value.as_str().map(|it| it.trim().to_lowercase()).as_deref() {
                _ if value.is_null() => Self::One,
                Some("until end") => Self::UntilEnd,
                Some("until zeros") => Self::UntilZeros,
                text => match text.and_then(counted) {
                    Some(most) => Self::Counted(most),
                    None => bail!(
                        "expected CASES = \"t in 1..10000\", \"until end\" or \"until zeros\""
                    ),
                },
            },
        )
    }
}

struct Parser {
    cursor: Cursor,
    form: Form,
}

impl Form {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        // The file is in Python, and so its conditions may be. The columns stay as they were.
        let text = text
            .replace(" and ", " &&  ")
            .replace(" or ", " || ")
            .replace("//", "/ ");
        let mut parser = Parser {
            cursor: Cursor::new(&text, "INPUT", EXAMPLE),
            form: Self::default(),
        };
        let mut starts_a_line = true;
        loop {
            parser.item(starts_a_line)?;
            starts_a_line = parser.cursor.take(";");
            if !(starts_a_line || parser.cursor.take(",")) || parser.cursor.peek().is_none() {
                break;
            }
        }
        parser
            .cursor
            .finish("`,` before an item on the same line, `;` before one on the next, or `if`")?;
        Ok(parser.form)
    }
}

impl Parser {
    fn item(&mut self, starts_a_line: bool) -> Result<()> {
        // A condition may stand by itself, after the items that it is about.
        if !self.form.items.is_empty() && self.cursor.take_name("if") {
            return self.condition();
        }
        let (place, name) = (self.cursor.next_place(), self.cursor.name());
        let is_name =
            name.starts_with(|it: char| !it.is_numeric()) && !self.form.names().contains(&&*name);
        ensure!(is_name, self.cursor.mistake(place, "expected a new name"));
        let (mut sides, mut longest) = (Vec::new(), None);
        while sides.len() < 2 && longest.is_none() && self.cursor.take("[") {
            sides.push(self.size()?);
            if sides.len() == 1 && self.cursor.take("..") {
                longest = Some(self.size()?);
            }
            self.cursor.expect("]")?;
        }
        let (place, is_list) = (
            self.cursor.next_place(),
            sides.len() == 1 && longest.is_none(),
        );
        let cell = if longest.is_none() && self.cursor.take_name("in") {
            self.numbers(is_list)?
        } else if !sides.is_empty() && self.cursor.take_name("of") {
            let letters = self.cursor.quoted()?.unwrap_or_default();
            let are_letters = !letters.is_empty()
                && !letters.contains(|it: char| it.is_whitespace() || it.is_control());
            ensure!(
                are_letters,
                self.cursor.mistake(
                    place,
                    "expected the letters in quotes, with no blank, as in of '01'"
                )
            );
            let is_range = |(a, dash, b): (char, char, char)| {
                dash == '-' && a.is_alphanumeric() && b.is_alphanumeric()
            };
            ensure!(
                !letters.chars().tuple_windows().any(is_range) && !letters.contains(".."),
                self.cursor
                    .mistake(place, "write out every letter; if `-` is one, put it first")
            );
            Cell::Letter(letters.chars().unique().collect())
        } else if is_list && self.cursor.take_name("on") {
            Cell::Edge {
                vertices: self.size()?,
                is_tree: false,
            }
        } else if is_list && name.to_lowercase().contains("tree") {
            let vertices = sides[0].clone();
            sides[0] = Term::binary(Binary::Subtract, vertices.clone(), Term::Number(1));
            Cell::Edge {
                vertices,
                is_tree: true,
            }
        } else {
            bail!(self.cursor.mistake(place, match (sides.is_empty(), longest) {
                (true, _) => "expected `in` and the bounds",
                (_, None) => "expected `in` and the bounds, `of` and the letters, or `on` and the vertices",
                _ => "expected `of` and the letters; only a word can have a length that the input does not give",
            }));
        };
        self.form.items.push(Item {
            name,
            starts_a_line,
            sides,
            longest,
            cell,
            condition: None,
            is_size: false,
        });
        match self.cursor.take_name("if") {
            true => self.condition(),
            false => Ok(()),
        }
    }

    fn numbers(&mut self, is_list: bool) -> Result<Cell> {
        let (place, low) = (self.cursor.next_place(), self.term()?);
        self.cursor.expect("..")?;
        let bounds = [low, self.term()?];
        let constant = |term: &Term| (!mentions(term, &|_| true)).then(|| term.fold(&[]).ok())?;
        if let [Some(low), Some(high)] = bounds.each_ref().map(constant) {
            ensure!(
                low <= high,
                self.cursor
                    .mistake(place, "no number is within these bounds")
            );
            ensure!(
                high.abs_diff(low) <= u64::MAX.into(),
                self.cursor
                    .mistake(place, "these bounds are past the limit of 2**64 numbers")
            );
        }
        let sorted = is_list && self.cursor.take_name("sorted");
        let distinct = is_list && self.cursor.take_name("distinct");
        let sorted = sorted || is_list && self.cursor.take_name("sorted");
        Ok(Cell::Number {
            bounds,
            sorted,
            distinct,
        })
    }

    fn condition(&mut self) -> Result<()> {
        let (start, mut term) = (self.cursor.next_place(), self.term()?);
        let typed = self.cursor.text();
        let typed = String::from_iter(typed.chars().take(self.cursor.position).skip(start));
        let mut text = typed.split_whitespace().join(" ");
        let condition = &mut self
            .form
            .items
            .last_mut()
            .expect("an item comes first")
            .condition;
        if let Some((earlier, its_text)) = condition.take() {
            (term, text) = (
                Term::binary(Binary::And, earlier, term),
                format!("{its_text}, and {text}"),
            );
        }
        *condition = Some((term, text));
        Ok(())
    }

    fn size(&mut self) -> Result<Term> {
        let term = self.term()?;
        for (index, item) in self.form.items.iter_mut().enumerate() {
            item.is_size |= item.sides.is_empty() && mentions(&term, &|it| it == index);
        }
        Ok(term)
    }

    fn term(&mut self) -> Result<Term> {
        let place = self.cursor.next_place();
        let (term, compares_before_bits) =
            read_with_lists(&mut self.cursor, &self.form.names(), &self.form.lists())?;
        ensure!(
            !compares_before_bits,
            self.cursor.mistake(
                place,
                "C and Python order `&`, `|`, `^` and `==` differently; add parentheses"
            )
        );
        match misreading(&term) {
            Some((place, cause)) => Err(self.cursor.mistake(place, cause)),
            None => Ok(term),
        }
    }
}

fn mentions(term: &Term, is_wanted: &dyn Fn(usize) -> bool) -> bool {
    matches!(term, Term::Variable(index) if is_wanted(*index))
        || term.operands().iter().any(|it| mentions(it, is_wanted))
}

/// What a statement would write, and C would take for something else.
fn misreading(term: &Term) -> Option<(usize, &'static str)> {
    let compares = |term: &Term| term.infix().is_some_and(Binary::is_comparison);
    match (term, term.operands()) {
        (Term::Binary(Binary::Xor, _, place), [left, _]) if ends_in_a_number(left) => {
            Some((*place, "`^` is xor; write a power as 10**9"))
        }
        (Term::Binary(_, _, place), [left, right])
            if compares(term) && compares(left) && !compares(right) =>
        {
            Some((*place, "comparisons do not chain; write a < b and b < c"))
        }
        (_, operands) => operands.iter().find_map(misreading),
    }
}

fn ends_in_a_number(term: &Term) -> bool {
    match term {
        Term::Number(_) => true,
        Term::Unary(..) | Term::Binary(..) => term.operands().last().is_some_and(ends_in_a_number),
        _ => false,
    }
}
