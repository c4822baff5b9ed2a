//! An expression as a tree.

use super::list::Function;
use super::operator::{Binary, Unary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i128),
    /// By its place among the names.
    Variable(usize),
    /// Operators keep their column in the source, or 0 if there is none.
    Unary(Unary, Box<Self>, usize),
    Binary(Binary, Box<[Self; 2]>, usize),
    /// `?:`
    Choose(Box<[Self; 3]>),
    /// A function of a list, with its column. Only [`fold`](Self::fold) gives it a value.
    Call(Function, Vec<Self>, usize),
}

impl Term {
    pub fn unary(operator: Unary, operand: Self) -> Self {
        Self::Unary(operator, Box::new(operand), 0)
    }

    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]), 0)
    }

    pub fn choose(test: Self, yes: Self, no: Self) -> Self {
        Self::Choose(Box::new([test, yes, no]))
    }

    /// The value, or the column of the operator that has none.
    pub fn evaluate(&self, variables: &[u64]) -> Result<i128, usize> {
        self.evaluate_signed(variables)
    }

    /// The same, for variables that may be negative.
    pub fn evaluate_signed(&self, variables: &[impl Copy + Into<i128>]) -> Result<i128, usize> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(index) => Ok(variables[*index].into()),
            Self::Unary(operator, operand, place) => operator
                .apply(operand.evaluate_signed(variables)?)
                .ok_or(*place),
            Self::Binary(operator, operands, place) => {
                match (operator, operands[0].evaluate_signed(variables)?) {
                    (Binary::And, 0) => Ok(0),
                    (Binary::Or, left) if left != 0 => Ok(1),
                    (_, left) => operator
                        .apply(left, operands[1].evaluate_signed(variables)?)
                        .ok_or(*place),
                }
            }
            Self::Choose(parts) => match parts[0].evaluate_signed(variables)? {
                0 => parts[2].evaluate_signed(variables),
                _ => parts[1].evaluate_signed(variables),
            },
            Self::Call(_, _, place) => Err(*place),
        }
    }
}
