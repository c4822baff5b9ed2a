//! Precedence climbing, with C's levels.

use anyhow::Result;

use super::{Binary, Expression, Term, Unary};
use crate::text::Cursor;

/// Parsing and evaluation recurse, so this bounds their depth.
const MAX_OPERANDS: usize = 200;

struct Parser<'a> {
    cursor: Cursor,
    variables: &'a [&'a str],
    operands: usize,
    compares_before_bits: bool,
}

impl Expression {
    pub fn parse(text: &str, variables: &[&str], example: &'static str) -> Result<Self> {
        let cursor = Cursor::new(text, "expression", example);
        let mut parser = Parser {
            cursor,
            variables,
            operands: 0,
            compares_before_bits: false,
        };
        let root = parser.conditional()?;
        parser.cursor.finish("one of C's operators, such as `==`")?;
        Ok(Self {
            root,
            source: parser.cursor,
            compares_before_bits: parser.compares_before_bits,
        })
    }
}

impl Parser<'_> {
    fn conditional(&mut self) -> Result<Term> {
        let (condition, _) = self.binary(0)?;
        if !self.cursor.take("?") {
            return Ok(condition);
        }
        let then = self.conditional()?;
        self.cursor.expect(":")?;
        Ok(Term::choose(condition, then, self.conditional()?))
    }

    /// The operators tighter than `above`, and whether the outermost is a comparison.
    fn binary(&mut self, above: u8) -> Result<(Term, bool)> {
        let (mut left, mut left_compares) = (self.operand()?, false);
        loop {
            let place = self.cursor.next_place();
            let mut all = Binary::ALL.into_iter().map(|(operator, ..)| operator);
            let found = all.find(|it| !it.is_function() && self.cursor.take(it.symbol()));
            let Some(operator) = found.filter(|it| it.level() > above) else {
                self.cursor.position = place;
                return Ok((left, left_compares));
            };
            let (right, right_compares) = self.binary(operator.level())?;
            self.compares_before_bits |= operator.is_bitwise() && (left_compares || right_compares);
            left = Term::Binary(operator, Box::new([left, right]), place);
            left_compares = operator.is_comparison();
        }
    }

    fn operand(&mut self) -> Result<Term> {
        let (next, place) = (self.cursor.peek(), self.cursor.position);
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            let cause = format!("the limit is {MAX_OPERANDS} operands");
            return Err(self.cursor.mistake(place, cause));
        }
        let mut all = Unary::ALL.into_iter().map(|(operator, _)| operator);
        if let Some(operator) = all.find(|it| !it.is_function() && self.cursor.take(it.symbol())) {
            return Ok(Term::Unary(operator, Box::new(self.operand()?), place));
        }
        if self.cursor.take("+") {
            return self.operand();
        }
        if self.cursor.take("(") {
            let inner = self.conditional()?;
            return self.cursor.expect(")").map(|()| inner);
        }
        if next.is_some_and(|character| character.is_ascii_digit()) {
            return Ok(Term::Number(self.cursor.number()?.into()));
        }
        let name = self.cursor.take_run(|it| it.is_alphanumeric() || it == '_');
        if let Some(index) = self.variables.iter().position(|variable| *variable == name) {
            return Ok(Term::Variable(index));
        }
        let term = if let Some((function, _)) = Unary::ALL.into_iter().find(|it| it.1 == name) {
            Term::Unary(function, Box::new(self.after("(")?), place)
        } else if let Some((function, ..)) = Binary::ALL.into_iter().find(|it| it.1 == name) {
            Term::Binary(
                function,
                Box::new([self.after("(")?, self.after(",")?]),
                place,
            )
        } else {
            let symbols = Unary::ALL
                .map(|it| it.1)
                .into_iter()
                .chain(Binary::ALL.map(|it| it.1));
            let functions = symbols.filter(|it| it.starts_with(char::is_alphabetic));
            let (variables, functions) =
                (self.variables.join(", "), itertools::join(functions, ", "));
            let cause = format!("expected a number, `(`, {variables}, or one of {functions}");
            return Err(self.cursor.mistake(place, cause));
        };
        self.cursor.expect(")").map(|()| term)
    }

    fn after(&mut self, symbol: &str) -> Result<Term> {
        self.cursor.expect(symbol)?;
        self.conditional()
    }
}
