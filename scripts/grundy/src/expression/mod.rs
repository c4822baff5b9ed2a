//! A guess, in integer arithmetic with C's operators. The expression crates
//! are copyleft, or read `^` as a power, or work in floating point.

mod parse;

use anyhow::Result;

use crate::text::Cursor;

pub struct Expression {
    root: Node,
    source: Cursor,
    /// A comparison stands bare beside `^`, `&` or `|`, and so is done first.
    pub compares_before_bits: bool,
}

type Function = fn(i128, i128) -> Option<i128>;

enum Node {
    Number(i128),
    Variable(usize),
    /// The last is the operator's place in the text. A unary operator ignores its second operand.
    Apply(Function, Box<[Node; 2]>, usize),
    /// `?:`, which `&&` and `||` are made of too.
    Choose(Box<[Node; 3]>),
}

impl Expression {
    pub fn evaluate(&self, variables: &[u64]) -> Result<i128> {
        self.root.evaluate(variables).map_err(|place| {
            let at = itertools::join(variables, ", ");
            self.source.mistake(
                place,
                format_args!("at {at} this divides by 0, overflows, or is out of range"),
            )
        })
    }
}

impl Node {
    fn evaluate(&self, variables: &[u64]) -> Result<i128, usize> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(index) => Ok(variables[*index].into()),
            Self::Apply(function, operands, place) => function(
                operands[0].evaluate(variables)?,
                operands[1].evaluate(variables)?,
            )
            .ok_or(*place),
            Self::Choose(parts) => parts[if parts[0].evaluate(variables)? != 0 {
                1
            } else {
                2
            }]
            .evaluate(variables),
        }
    }
}
