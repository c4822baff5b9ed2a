//! Precedence climbing, with C's levels.

use anyhow::Result;
use itertools::Itertools;

use super::{Binary, Expression, Term, Unary, functions};
use crate::text::Cursor;

/// Parsing and evaluation recurse, so this bounds their depth.
const MAX_OPERANDS: usize = 200;

struct Parser<'a> {
    cursor: &'a mut Cursor,
    variables: &'a [&'a str],
    operands: usize,
    compares_before_bits: bool,
}

impl Expression {
    pub fn parse(text: &str, variables: &[&str], example: &'static str) -> Result<Self> {
        let mut source = Cursor::new(text, "expression", example);
        let (root, compares_before_bits) = read(&mut source, variables)?;
        source.finish("one of C's operators, such as `==`")?;
        Ok(Self {
            root,
            source,
            compares_before_bits,
        })
    }
}

/// Reads as much as makes an expression, and says if it [compares before bits](Expression).
pub fn read(cursor: &mut Cursor, variables: &[&str]) -> Result<(Term, bool)> {
    let mut parser = Parser {
        cursor,
        variables,
        operands: 0,
        compares_before_bits: false,
    };
    Ok((parser.conditional()?, parser.compares_before_bits))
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
        let name = self.cursor.name().to_ascii_lowercase();
        if let Some(index) = self
            .variables
            .iter()
            .position(|it| it.eq_ignore_ascii_case(&name))
        {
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
            let (variables, functions) = (self.variables.join(", "), functions().join(", "));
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
