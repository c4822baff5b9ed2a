//! C expressions without side effects, with no more casts or parentheses than they need.

use wasmparser::{Operator, ValType};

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
        ValType::I32 => "U",
        ValType::I64 => "W",
        ValType::F32 => "float",
        _ => "double",
    }
}

fn suffix(ty: ValType) -> &'static str {
    if ty == ValType::I32 { "u" } else { "ULL" }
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
        let bits = |function, bits, ty| Self::call(function, ty, &[&bits]);
        Some(match *operator {
            Operator::I32Const { value } => Self::integer(value.into(), ValType::I32),
            Operator::I64Const { value } => Self::integer(value, ValType::I64),
            Operator::F32Const { value } => bits(
                "AS_F",
                Self::integer((value.bits() as i32).into(), ValType::I32),
                ValType::F32,
            ),
            Operator::F64Const { value } => bits(
                "AS_D",
                Self::integer(value.bits() as i64, ValType::I64),
                ValType::F64,
            ),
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
        let texts: Vec<&str> = arguments.iter().map(|it| it.text.as_str()).collect();
        Self::new(
            format!("{function}({})", texts.join(",")),
            ty,
            Binding::Primary,
            arguments,
        )
    }

    pub fn binary(&self, symbol: &str, binding: Binding, right: &Self) -> Self {
        let left_text = self.parenthesised_if(self.binding > binding);
        let right_text = right.parenthesised_if(right.binding >= binding);
        Self::new(
            format!("{left_text}{symbol}{right_text}"),
            self.ty,
            binding,
            &[self, right],
        )
    }

    pub fn select(condition: &Self, then: &Self, otherwise: &Self) -> Self {
        let parts = [condition, then, otherwise];
        let [test, yes, no] =
            parts.map(|it| it.parenthesised_if(it.binding == Binding::Conditional));
        Self::new(
            format!("{test}?{yes}:{no}"),
            then.ty,
            Binding::Conditional,
            &parts,
        )
        .narrowed(then.narrow && otherwise.narrow)
    }

    pub fn is_zero(&self) -> Self {
        self.prefixed("!").retyped(ValType::I32).narrowed(true)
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

    pub fn signed(&self) -> Self {
        match self.literal() {
            Some(0..) => self.clone(),
            _ => self.cast(if self.ty == ValType::I32 { "I" } else { "J" }),
        }
    }

    /// The value, if this is a small literal as [`Self::integer`] writes it.
    pub fn literal(&self) -> Option<i32> {
        match self.text.strip_prefix('~') {
            // In an `i64`, `~0u` is a zero-extended `i32`, and not negative.
            Some(rest) => rest
                .strip_suffix(suffix(self.ty))?
                .parse()
                .ok()
                .map(|it: i32| !it),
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
        Self::new(
            format!("{prefix}{operand}"),
            self.ty,
            Binding::Unary,
            &[self],
        )
    }

    fn parenthesised_if(&self, needed: bool) -> String {
        if needed {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }
}
