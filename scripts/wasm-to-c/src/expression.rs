//! C expressions without side effects, with no more casts or parentheses than they need.

use itertools::Itertools;
use wasmparser::Operator;
use wasmparser::ValType::{self, F32, F64, I32, I64};

use crate::links::Reference;

/// C's precedence levels, tightest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Binding {
    Primary,
    Unary,
    Product,
    Sum,
    Shift,
    Order,
    Equality,
    And,
    Xor,
    Or,
    Conditional,
}

/// Something an expression reads that a statement may change.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Local(u32),
    /// Memory and the globals.
    Shared,
}

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub ty: ValType,
    pub binding: Binding,
    /// Its C type may be narrower than `ty`, or signed, as with a literal or a
    /// comparison. Its value is still the right one, and never negative.
    pub narrow: bool,
    pub depth: u32,
    pub reads: Vec<Place>,
    pub references: Vec<Reference>,
}

/// Integers are unsigned, because signed overflow is undefined in C.
pub fn c_type(ty: ValType) -> &'static str {
    match ty {
        I32 => "U",
        I64 => "W",
        F32 => "float",
        _ => "double",
    }
}

pub fn signed_type(ty: ValType) -> &'static str {
    if ty == I32 { "I" } else { "J" }
}

fn suffix(ty: ValType) -> &'static str {
    if ty == I32 { "u" } else { "ULL" }
}

impl Expression {
    pub fn new(text: String, ty: ValType, binding: Binding, operands: &[&Self]) -> Self {
        Self {
            text,
            ty,
            binding,
            narrow: false,
            depth: operands.iter().map(|it| it.depth + 1).max().unwrap_or(0),
            reads: operands.iter().flat_map(|it| it.reads.clone()).collect(),
            references: operands
                .iter()
                .flat_map(|it| it.references.clone())
                .collect(),
        }
    }

    pub fn name(name: &str, ty: ValType) -> Self {
        Self::new(name.to_owned(), ty, Binding::Primary, &[])
    }

    pub fn constant(operator: &Operator) -> Option<Self> {
        Some(match *operator {
            Operator::I32Const { value } => Self::integer(value.into(), I32),
            Operator::I64Const { value } => Self::integer(value, I64),
            Operator::F32Const { value } => {
                Self::integer((value.bits() as i32).into(), I32).to_float()
            }
            Operator::F64Const { value } => Self::integer(value.bits() as i64, I64).to_float(),
            _ => return None,
        })
    }

    pub fn integer(value: i64, ty: ValType) -> Self {
        let suffix = suffix(ty);
        match value {
            0..=0x7FFF_FFFF => Self::name(&value.to_string(), ty).narrowed(true),
            ..0 => Self::new(format!("~{}{suffix}", !value), ty, Binding::Unary, &[]),
            _ => Self::name(&format!("{value}{suffix}"), ty),
        }
    }

    pub fn call(function: &str, ty: ValType, arguments: &[&Self]) -> Self {
        let text = format!(
            "{function}({})",
            arguments.iter().map(|it| &it.text).join(",")
        );
        Self::new(text, ty, Binding::Primary, arguments)
    }

    /// The float that has this integer's bits.
    pub fn to_float(&self) -> Self {
        match self.ty {
            I32 => Self::call("AS_F", F32, &[self]),
            _ => Self::call("AS_D", F64, &[self]),
        }
    }

    pub fn binary(&self, symbol: &str, binding: Binding, right: &Self) -> Self {
        let left_text = self.parenthesised_if(self.binding > binding);
        let right_text = right.parenthesised_if(right.binding >= binding);
        let text = format!("{left_text}{symbol}{right_text}");
        Self::new(text, self.ty, binding, &[self, right])
    }

    /// `self`, as briefly as it can be written beside `other`.
    pub fn beside(&self, other: &Self) -> Self {
        if other.narrow {
            self.clone()
        } else {
            self.implicit()
        }
    }

    pub fn select(condition: &Self, then: &Self, otherwise: &Self) -> Self {
        let parts = [condition, then, otherwise];
        let [test, yes, no] =
            parts.map(|it| it.parenthesised_if(it.binding == Binding::Conditional));
        let text = format!("{test}?{yes}:{no}");
        Self::new(text, then.ty, Binding::Conditional, &parts)
            .narrowed(then.narrow && otherwise.narrow)
    }

    pub fn is_zero(&self) -> Self {
        self.prefixed("!").retyped(I32).narrowed(true)
    }

    pub fn cast(&self, c_type: &str) -> Self {
        self.prefixed(&format!("({c_type})"))
    }

    pub fn converted(&self, ty: ValType) -> Self {
        self.cast(c_type(ty)).retyped(ty)
    }

    /// With exactly its C type.
    pub fn widened(&self) -> Self {
        if self.narrow {
            self.converted(self.ty)
        } else {
            self.clone()
        }
    }

    /// For where C converts it to its type unasked, so that `-8` does for `~7ULL`.
    pub fn implicit(&self) -> Self {
        match self.literal() {
            Some(negative @ -0x7FFF_FFFF..0) => Self {
                text: negative.to_string(),
                ..self.clone()
            },
            _ => self.clone(),
        }
    }

    /// The text, for where only its truth matters.
    pub fn as_condition(&self) -> &str {
        let doubly_negated = self.text.strip_prefix("!!");
        (doubly_negated.filter(|_| self.binding == Binding::Unary)).unwrap_or(&self.text)
    }

    pub fn signed(&self) -> Self {
        match self.literal() {
            Some(-0x7FFF_FFFF..) => self.implicit(),
            _ => self.cast(signed_type(self.ty)),
        }
    }

    /// The value, if this is a small literal as [`Self::integer`] writes it.
    pub fn literal(&self) -> Option<i32> {
        match self.text.strip_prefix('~') {
            // In an `i64`, `~0u` is a zero-extended `i32`, and not negative.
            Some(rest) => Some(!rest.strip_suffix(suffix(self.ty))?.parse::<i32>().ok()?),
            None => self.text.parse().ok(),
        }
    }

    pub fn retyped(self, ty: ValType) -> Self {
        Self { ty, ..self }
    }

    pub fn narrowed(self, narrow: bool) -> Self {
        Self { narrow, ..self }
    }

    pub fn reading(mut self, place: Place) -> Self {
        self.reads.push(place);
        self
    }

    fn prefixed(&self, prefix: &str) -> Self {
        let operand = self.parenthesised_if(self.binding > Binding::Unary);
        let text = format!("{prefix}{operand}");
        Self::new(text, self.ty, Binding::Unary, &[self])
    }

    fn parenthesised_if(&self, needed: bool) -> String {
        if needed {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }
}
