//! ```text
//! RULE = NAME, ... -> MOVE; MOVE; ...
//! MOVE = PART and PART ... [for NAME in LOW..HIGH, ...] [if CONDITION]
//! PART = EXPRESSION, ...
//! ```

use anyhow::Result;

use super::{Clause, EXAMPLE, Loop, MAX_NAMES, Written};
use crate::expression::{self, Compiled, MAX_VARIABLES, WEIGHT_OF_A_STEP};
use crate::text::Cursor;

const KEYWORDS: [&str; 4] = ["and", "for", "in", "if"];
/// A table has these beside the names.
const COLUMNS: [&str; 2] = ["grundy", "outcome"];

struct Parser {
    cursor: Cursor,
    names: Vec<&'static str>,
    compares_before_bits: bool,
}

impl Written {
    pub fn parse(mut cursor: Cursor) -> Result<Self> {
        cursor.example = EXAMPLE;
        let mut parser = Parser {
            cursor,
            names: Vec::new(),
            compares_before_bits: false,
        };
        parser.heading()?;
        let mut clauses = vec![parser.clause()?];
        while parser.cursor.take(";") && parser.cursor.peek().is_some() {
            clauses.push(parser.clause()?);
        }
        Ok(Self {
            names: parser.names,
            compares_before_bits: parser.compares_before_bits,
            clauses,
            source: parser.cursor,
        })
    }
}

impl Parser {
    fn heading(&mut self) -> Result<()> {
        while self.names.is_empty() || self.cursor.take(",") {
            let place = self.cursor.next_place();
            let name = self.new_name(&self.names.clone())?;
            let cause = if COLUMNS.contains(&name.to_ascii_lowercase().as_str()) {
                format!("`{name}` is a column of the table; choose another name")
            } else if self.names.len() == MAX_NAMES {
                format!("the limit is {MAX_NAMES} names")
            } else {
                // A run has one rule, and its names are wanted until the end.
                self.names.push(name.leak());
                continue;
            };
            return Err(self.cursor.mistake(place, cause));
        }
        if !self.cursor.take("→") {
            self.cursor.expect("->")?;
        }
        if self.names.len() > 1 {
            self.cursor.example = "\"a, b -> a-k, b for k in 1..a; a, b-k for k in 1..b\"";
        }
        Ok(())
    }

    fn new_name(&mut self, taken: &[&str]) -> Result<String> {
        let (place, name) = (self.cursor.next_place(), self.cursor.name());
        let lower = name.to_ascii_lowercase();
        let clash = if !name.starts_with(|it: char| it.is_alphabetic() || it == '_') {
            return Err(self.cursor.mistake(place, "expected a name"));
        } else if KEYWORDS.contains(&lower.as_str()) {
            "a keyword"
        } else if expression::functions().any(|function| function == lower) {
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

        let mut numbers = self.part(&scope)?;
        while self.cursor.take_name("and") {
            numbers.extend(self.part(&scope)?);
        }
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
        if self.cursor.peek() != Some(';') {
            self.cursor.finish(match (&condition, &loops[..]) {
                (Some(_), _) => {
                    "`;` or one of C's operators, such as `==`, `&&` or `||`; the `if` comes last"
                }
                (None, []) => "an operator, `and`, `for`, `if` or `;`",
                (None, _) => "an operator, `,`, `if` or `;`",
            })?;
        }

        let of_move = numbers.iter().map(|number| number.weight() + 2);
        let of_move: u64 = of_move.chain(condition.iter().map(Compiled::weight)).sum();
        let of_ranges = loops.iter().map(|it| it.low.weight() + it.high.weight());
        Ok(Clause {
            steps: 1 + of_ranges.fold(of_move, u64::max) / WEIGHT_OF_A_STEP,
            numbers,
            loops,
            condition,
        })
    }

    /// A move uses these before it declares them, so this looks ahead, and comes back.
    fn loop_names(&mut self) -> Result<Vec<String>> {
        let start = self.cursor.position;
        let (mut names, mut depth) = (Vec::<String>::new(), 0);
        while let Some(next) = self.cursor.peek().filter(|&next| next != ';') {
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
                depth += i32::from(next == '(') - i32::from(next == ')');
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
        if numbers.len() != self.names.len() {
            let (names, count) = (self.names.join(", "), numbers.len());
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
        Ok(Compiled::new(term))
    }
}
