//! ```text
//! RULE = NAME, ... -> MOVE; MOVE; ... [where ITEM, ...]
//! MOVE = PART and PART ... [for NAME in LOW..HIGH, ...] [if CONDITION]
//! PART = EXPRESSION, ... [times COUNT]
//! ITEM = NAME in LOW..[HIGH] | CONDITION
//! ```
//!
//! `where`, `times` and `pow` may also be names.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::{Clause, EXAMPLE, Loop, MAX_NAMES, Openings, Setting, Written};
use crate::expression::{self, Binary, Compiled, MAX_VARIABLES, Term, Unary, WEIGHT_OF_A_STEP};
use crate::text::Cursor;

const KEYWORDS: [&str; 4] = ["and", "for", "in", "if"];
/// A table has these beside the names.
const COLUMNS: [&str; 2] = ["grundy", "outcome"];
const MAX_PARAMETERS: usize = 4;

struct Parser {
    cursor: Cursor,
    /// The position's, and then the parameters.
    names: Vec<&'static str>,
    width: usize,
    /// The value of each name that is set.
    values: Vec<Option<u64>>,
    /// Where the word `where` stands, or else the end of the text.
    end_of_moves: usize,
    compares_before_bits: bool,
}

impl Written {
    pub fn parse(mut cursor: Cursor, settings: Vec<Setting>) -> Result<Self> {
        (cursor.example, cursor.position) = (EXAMPLE, 0);
        let mut parser = Parser {
            cursor,
            names: Vec::new(),
            width: 0,
            values: Vec::new(),
            end_of_moves: 0,
            compares_before_bits: false,
        };
        parser.heading()?;
        parser.find_parameters()?;
        parser.set(&settings)?;
        let mut clauses = vec![parser.clause()?];
        while parser.cursor.take(";") && parser.cursor.next_place() < parser.end_of_moves {
            clauses.push(parser.clause()?);
        }
        let openings = parser.openings()?;
        let is_false =
            |it: &Term| it.is_constant() && !it.evaluate(&[0; 0]).is_ok_and(|it| it != 0);
        if openings.conditions.iter().any(is_false) && !settings.is_empty() {
            bail!(
                "`where` does not allow {}",
                settings
                    .iter()
                    .map(|(name, value)| format!("{name} = {value}"))
                    .join(", ")
            );
        }
        let parameters = parser.names.iter().zip(&parser.values).skip(parser.width);
        Ok(Self {
            names: parser.names[..parser.width].to_vec(),
            parameters: parameters
                .filter(|it| it.1.is_none())
                .map(|it| *it.0)
                .collect(),
            openings,
            settings,
            compares_before_bits: parser.compares_before_bits,
            clauses,
            source: parser.cursor,
        })
    }
}

/// Whether the term is a multiple of the variable, plus what does not depend on it.
fn is_straight(term: &Term, variable: usize) -> bool {
    let are_straight = || term.operands().iter().all(|it| is_straight(it, variable));
    match term {
        Term::Variable(_) => true,
        Term::Binary(Binary::Add | Binary::Subtract, ..) | Term::Unary(Unary::Negate, ..) => {
            are_straight()
        }
        Term::Binary(Binary::Multiply, sides, _) => {
            are_straight() && !sides.iter().all(|it| it.uses(variable))
        }
        _ => !term.uses(variable),
    }
}

impl Parser {
    fn heading(&mut self) -> Result<()> {
        while self.names.is_empty() || self.cursor.take(",") {
            self.declare(MAX_NAMES, format!("{MAX_NAMES} names"))?;
        }
        self.width = self.names.len();
        if !self.cursor.take("→") {
            self.cursor.expect("->")?;
        }
        if self.names.len() > 1 {
            self.cursor.example = "\"a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b\"";
        }
        Ok(())
    }

    fn declare(&mut self, most: usize, limit: String) -> Result<()> {
        let place = self.cursor.next_place();
        let name = self.new_name(&self.names.clone())?;
        let cause = if COLUMNS.contains(&name.to_ascii_lowercase().as_str()) {
            format!("`{name}` is a column of the table; choose another name")
        } else if self.names.len() == most {
            format!("the limit is {limit}")
        } else {
            // A run has one rule, and its names are wanted until the end.
            self.names.push(name.leak());
            return Ok(());
        };
        Err(self.cursor.mistake(place, cause))
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.names
            .iter()
            .position(|it| it.eq_ignore_ascii_case(name))
    }

    /// The moves use the parameters before `where` declares them, so this looks ahead, and comes back.
    fn find_parameters(&mut self) -> Result<()> {
        let (start, mut end, mut follows_operand) = (self.cursor.position, None, false);
        while let Some(next) = self.cursor.peek() {
            let place = self.cursor.position;
            let word = if next.is_ascii_digit() {
                String::new()
            } else {
                self.cursor.name().to_ascii_lowercase()
            };
            self.cursor.position += usize::from(word.is_empty());
            if word == "where" && follows_operand && end.is_none() {
                end = Some(place);
            } else if end.is_some()
                && !word.is_empty()
                && self.cursor.take_name("in")
                && self.place_of(&word).is_none()
            {
                self.cursor.position = place;
                self.declare(
                    self.width + MAX_PARAMETERS,
                    format!("{MAX_PARAMETERS} parameters"),
                )?;
            }
            let ends_operand = next.is_alphanumeric()
                || "_)]".contains(next)
                || next == ';' && self.place_of("where").is_none();
            follows_operand = ends_operand && !KEYWORDS.contains(&&*word);
        }
        (self.end_of_moves, self.cursor.position) = (end.unwrap_or(self.cursor.position), start);
        Ok(())
    }

    fn set(&mut self, settings: &[Setting]) -> Result<()> {
        self.values = vec![None; self.names.len()];
        for (name, value) in settings {
            let Some(place) = self.place_of(name).filter(|&it| it >= self.width) else {
                bail!(
                    "--set: `{name}` is not a parameter; declare it at the end of the rule, as in `where {name} in 1..`"
                );
            };
            ensure!(
                self.values[place].replace(*value).is_none(),
                "--set gives `{name}` twice"
            );
        }
        Ok(())
    }

    fn openings(&mut self) -> Result<Openings> {
        let (scope, mut conditions) = (self.names.clone(), Vec::new());
        let mut ranges = vec![[None, None]; scope.len()];
        let mut has_more = self.cursor.take_name("where");
        while has_more {
            let (place, name) = (self.cursor.next_place(), self.cursor.name());
            if let Some(variable) = self.place_of(&name).filter(|_| self.cursor.take_name("in")) {
                let (place, low) = (self.cursor.next_place(), self.term(&scope)?.term);
                let is_negative = low.is_constant()
                    && low.evaluate(&[0; 0]).is_ok_and(|it| it < 0)
                    && self.values.iter().all(Option::is_none);
                ensure!(
                    !is_negative,
                    self.cursor
                        .mistake(place, "names and parameters are never negative")
                );
                self.cursor.expect("..")?;
                let is_open = matches!(self.cursor.peek(), None | Some(',' | ';'));
                let high = (!is_open)
                    .then(|| self.term(&scope))
                    .transpose()?
                    .map(|it| it.term);
                ranges[variable] = [Some(low), high];
                let ends = [Binary::AtLeast, Binary::AtMost]
                    .into_iter()
                    .zip(ranges[variable].clone());
                conditions.extend(ends.filter_map(|(test, end)| {
                    Some(Term::binary(test, self.variable(variable), end?))
                }));
            } else {
                self.cursor.position = place;
                conditions.push(self.term(&scope)?.term);
            }
            has_more = self.cursor.take(",");
        }
        self.cursor.take(";");
        self.cursor
            .finish("an operator or `,`; `where` comes after all the moves")?;
        let open = ranges
            .into_iter()
            .zip(&self.values)
            .filter(|it| it.1.is_none());
        Ok(Openings {
            ranges: open.map(|it| it.0).collect(),
            conditions,
        })
    }

    /// A parameter that is set becomes its value, and the later variables move up.
    fn variable(&self, index: usize) -> Term {
        match self.values.get(index) {
            Some(&Some(value)) => Term::Number(value.into()),
            _ => Term::Variable(index - self.values.iter().take(index).flatten().count()),
        }
    }

    fn new_name(&mut self, taken: &[&str]) -> Result<String> {
        let (place, name) = (self.cursor.next_place(), self.cursor.name());
        let lower = name.to_ascii_lowercase();
        let clash = if !name.starts_with(|it: char| it.is_alphabetic() || it == '_') {
            return Err(self.cursor.mistake(place, "expected a name"));
        } else if KEYWORDS.contains(&lower.as_str()) {
            "a keyword"
        } else if expression::functions().any(|function| function == lower && lower != "pow") {
            "a function"
        } else if taken.iter().any(|it| it.eq_ignore_ascii_case(&name)) {
            "already in use"
        } else {
            return Ok(name);
        };
        let cause = format!("`{name}` is {clash}; choose another name");
        Err(self.cursor.mistake(place, cause))
    }

    fn clause(&mut self) -> Result<Clause> {
        let loop_names = self.loop_names()?;
        let mut scope = self.names.clone();
        scope.extend(loop_names.iter().map(String::as_str));

        let (mut numbers, mut times) = (Vec::new(), Vec::new());
        while numbers.is_empty() || self.cursor.take_name("and") {
            numbers.extend(self.part(&scope)?);
            times.push(
                self.cursor
                    .take_name("times")
                    .then(|| self.term(&scope))
                    .transpose()?,
            );
        }
        let has_times = times.iter().any(Option::is_some);
        let times = times.into_iter().filter(|_| has_times);
        let times = times
            .map(|it| it.unwrap_or_else(|| Compiled::new(Term::Number(1))))
            .collect_vec();
        let mut loops = Vec::new();
        while self.cursor.take_name("for") || (!loops.is_empty() && self.cursor.take(",")) {
            let known = &scope[..self.names.len() + loops.len()];
            let name = self.new_name(known)?;
            if !self.cursor.take_name("in") {
                return Err(self.cursor.mistake(self.cursor.position, "expected `in`"));
            }
            let low = self.term(known)?;
            self.cursor.expect("..")?;
            let high = self.term(known)?;
            loops.push(Loop { name, low, high });
        }
        let condition = self.cursor.take_name("if").then(|| self.term(&scope));
        let condition = condition.transpose()?;
        if self.cursor.peek() != Some(';') && self.cursor.position < self.end_of_moves {
            self.cursor.finish(match (&condition, &loops[..]) {
                (Some(_), _) => {
                    "`;` or one of C's operators, such as `==`, `&&` or `||`; the `if` comes last"
                }
                (None, []) => "an operator, `times`, `and`, `for`, `if`, `;` or `where`",
                (None, _) => "an operator, `,`, `if`, `;` or `where`",
            })?;
        }

        let of_move = numbers
            .iter()
            .chain(&times)
            .map(|number| number.weight() + 2);
        let of_move: u64 = of_move.chain(condition.iter().map(Compiled::weight)).sum();
        let of_ranges = loops.iter().map(|it| it.low.weight() + it.high.weight());
        let innermost = scope.len() - self.values.iter().flatten().count() - 1;
        Ok(Clause {
            is_straight: !has_times
                && condition.is_none()
                && numbers.iter().all(|it| is_straight(&it.term, innermost)),
            steps: 1 + of_ranges.fold(of_move, u64::max) / WEIGHT_OF_A_STEP,
            numbers,
            times,
            loops,
            condition,
        })
    }

    /// A move uses these before it declares them, so this looks ahead, and comes back.
    fn loop_names(&mut self) -> Result<Vec<String>> {
        let start = self.cursor.position;
        let (mut names, mut depth) = (Vec::<String>::new(), 0);
        while let Some(next) = self
            .cursor
            .peek()
            .filter(|&next| next != ';' && self.cursor.position < self.end_of_moves)
        {
            if self.cursor.take_name("for")
                || (!names.is_empty() && depth == 0 && self.cursor.take(","))
            {
                let mut taken = self.names.clone();
                taken.extend(names.iter().map(String::as_str));
                if taken.len() == MAX_VARIABLES {
                    let cause = format!("the limit is {MAX_VARIABLES} names in a move");
                    return Err(self.cursor.mistake(self.cursor.position, cause));
                }
                names.push(self.new_name(&taken)?);
            } else if !names.is_empty() && self.cursor.take_name("if") {
                break;
            } else if next.is_ascii_digit() || self.cursor.name().is_empty() {
                depth += i32::from("([".contains(next)) - i32::from(")]".contains(next));
                self.cursor.position += 1;
            }
        }
        self.cursor.position = start;
        Ok(names)
    }

    fn part(&mut self, scope: &[&str]) -> Result<Vec<Compiled>> {
        let place = self.cursor.next_place();
        let mut numbers = vec![self.term(scope)?];
        while self.cursor.take(",") {
            numbers.push(self.term(scope)?);
        }
        if numbers.len() != self.width {
            let (names, count) = (self.names[..self.width].join(", "), numbers.len());
            let cause = format!(
                "expected one number for each name ({names}), and found {count}; `;` comes between moves, and `and` between parts"
            );
            return Err(self.cursor.mistake(place, cause));
        }
        Ok(numbers)
    }

    fn term(&mut self, scope: &[&str]) -> Result<Compiled> {
        let (term, compares_before_bits) = expression::read(&mut self.cursor, scope)?;
        self.compares_before_bits |= compares_before_bits;
        Ok(Compiled::new(term.substituted(&|it| self.variable(it))))
    }
}
