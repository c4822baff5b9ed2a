//! Precedence climbing, with C's levels.

use anyhow::Result;

use super::{Expression, Function, Node};
use crate::text::Cursor;

/// Parsing and evaluation recurse, so this bounds their depth.
const MAX_OPERANDS: usize = 200;
const BITWISE: [u8; 3] = [3, 4, 5];
const COMPARISONS: [u8; 2] = [6, 7];

/// Each with its level, loosest first. A symbol comes before any that begins it.
const BINARY: [(&str, u8, Function); 18] = [
    ("||", 1, |a, _| Some((a != 0).into())),
    ("&&", 2, |a, _| Some((a != 0).into())),
    ("|", 3, |a, b| Some(a | b)),
    ("^", 4, |a, b| Some(a ^ b)),
    ("&", 5, |a, b| Some(a & b)),
    ("==", 6, |a, b| Some((a == b).into())),
    ("!=", 6, |a, b| Some((a != b).into())),
    ("<<", 8, |a, b| {
        a.checked_mul(2_i128.checked_pow(b.try_into().ok()?)?)
    }),
    (">>", 8, |a, b| Some(a >> u32::try_from(b).ok()?.min(127))),
    ("<=", 7, |a, b| Some((a <= b).into())),
    (">=", 7, |a, b| Some((a >= b).into())),
    ("<", 7, |a, b| Some((a < b).into())),
    (">", 7, |a, b| Some((a > b).into())),
    ("+", 9, i128::checked_add),
    ("-", 9, i128::checked_sub),
    ("*", 10, i128::checked_mul),
    ("/", 10, i128::checked_div),
    ("%", 10, i128::checked_rem),
];

const UNARY: [(&str, Function); 4] = [
    ("!", |a, _| Some((a == 0).into())),
    ("~", |a, _| Some(!a)),
    ("-", |a, _| a.checked_neg()),
    ("+", |a, _| Some(a)),
];

/// Each with whether it takes a second argument.
const FUNCTIONS: [(&str, bool, Function); 5] = [
    ("abs", false, |a, _| a.checked_abs()),
    ("isqrt", false, |a, _| a.checked_isqrt()),
    ("popcount", false, |a, _| {
        (a >= 0).then(|| a.count_ones().into())
    }),
    ("min", true, |a, b| Some(a.min(b))),
    ("max", true, |a, b| Some(a.max(b))),
];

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

fn constant(number: i128) -> Node {
    Box::new(move |_| Ok(number))
}

/// A unary operator ignores its second operand.
fn apply(function: Function, first: Node, second: Option<Node>, place: usize) -> Node {
    let second = second.unwrap_or_else(|| constant(0));
    Box::new(move |at| function(first(at)?, second(at)?).ok_or(place))
}

/// `?:`, which `&&` and `||` are made of too.
fn choose(test: Node, yes: Node, no: Node) -> Node {
    Box::new(move |at| if test(at)? != 0 { yes(at) } else { no(at) })
}

impl Parser<'_> {
    fn conditional(&mut self) -> Result<Node> {
        let (condition, _) = self.binary(0)?;
        if !self.cursor.take("?") {
            return Ok(condition);
        }
        let then = self.conditional()?;
        self.cursor.expect(":")?;
        Ok(choose(condition, then, self.conditional()?))
    }

    /// The operators tighter than `above`, and the level of the outermost, or 0.
    fn binary(&mut self, above: u8) -> Result<(Node, u8)> {
        let (mut left, mut left_level) = (self.operand()?, 0);
        loop {
            let place = self.cursor.next_place();
            let found = BINARY.iter().find(|(symbol, ..)| self.cursor.take(symbol));
            let Some(&(symbol, level, function)) = found.filter(|(_, level, _)| *level > above)
            else {
                self.cursor.position = place;
                return Ok((left, left_level));
            };
            let (right, right_level) = self.binary(level)?;
            let beside_comparison =
                COMPARISONS.contains(&left_level) || COMPARISONS.contains(&right_level);
            self.compares_before_bits |= BITWISE.contains(&level) && beside_comparison;
            left = match symbol {
                "||" => choose(left, constant(1), apply(function, right, None, place)),
                "&&" => choose(left, apply(function, right, None, place), constant(0)),
                _ => apply(function, left, Some(right), place),
            };
            left_level = level;
        }
    }

    fn operand(&mut self) -> Result<Node> {
        let (next, place) = (self.cursor.peek(), self.cursor.position);
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            let cause = format!("the limit is {MAX_OPERANDS} operands");
            return Err(self.cursor.mistake(place, cause));
        }
        if let Some(&(_, function)) = UNARY.iter().find(|(symbol, _)| self.cursor.take(symbol)) {
            return Ok(apply(function, self.operand()?, None, place));
        }
        if self.cursor.take("(") {
            let inner = self.conditional()?;
            return self.cursor.expect(")").map(|()| inner);
        }
        if next.is_some_and(|character| character.is_ascii_digit()) {
            return Ok(constant(self.cursor.number()?.into()));
        }
        let name = self.cursor.take_run(char::is_alphanumeric);
        if let Some(index) = self.variables.iter().position(|variable| *variable == name) {
            return Ok(Box::new(move |at| Ok(at[index].into())));
        }
        let Some(&(_, takes_two, function)) = FUNCTIONS.iter().find(|(known, ..)| *known == name)
        else {
            let variables = self.variables.join(", ");
            let functions = FUNCTIONS.map(|(name, ..)| name).join(", ");
            let cause = format!("expected a number, `(`, {variables}, or one of {functions}");
            return Err(self.cursor.mistake(place, cause));
        };
        self.cursor.expect("(")?;
        let first = self.conditional()?;
        let second = takes_two
            .then(|| self.cursor.expect(",").and_then(|()| self.conditional()))
            .transpose()?;
        self.cursor.expect(")")?;
        Ok(apply(function, first, second, place))
    }
}
