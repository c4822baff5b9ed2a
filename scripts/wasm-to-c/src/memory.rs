//! Loads and stores.

use wasmparser::ValType::{self, F32, F64, I32, I64};
use wasmparser::{MemArg, Operator};

use crate::expression::{Binding, Expression, Place};

pub enum Access {
    /// The C type that extends the sign, if any.
    Load(Cell, ValType, Option<&'static str>),
    Store(Cell),
}

/// Bytes at a fixed offset from an address, and the runtime's macro for them.
pub struct Cell {
    accessor: &'static str,
    offset: u64,
}

impl Cell {
    pub fn at(&self, address: &Expression, ty: ValType) -> Expression {
        let offset = Expression::integer(self.offset as i64, address.ty);
        let is_narrow = matches!((self.accessor, ty), ("A1" | "A2", _) | ("A4", I64));
        Expression::call(self.accessor, ty, &[address, &offset])
            .narrowed(is_narrow)
            .reading(Place::Shared)
    }

    /// Compilers warn of a constant that is too large for the cell, unless it is cut openly.
    pub fn fitted(&self, value: Expression) -> Expression {
        let (c_type, mask) = match (self.accessor, value.ty) {
            ("A1", _) => ("unsigned char", 0xFF),
            ("A2", _) => ("T2", 0xFFFF),
            ("A4", I64) => ("U", 0xFFFF_FFFF),
            _ => return value,
        };
        let is_variable = value.text.starts_with(|it: char| it.is_ascii_lowercase())
            && value.binding == Binding::Primary;
        match value.literal() {
            Some(literal) => Expression::integer(i64::from(literal) & mask, value.ty),
            // A compiler may fold even `a|~0u` to a constant.
            None if is_variable || !(value.reads.is_empty() || value.text.contains('~')) => value,
            None => value.cast(c_type),
        }
    }
}

pub fn access(operator: &Operator) -> Option<Access> {
    use Access::{Load, Store};
    use Operator::*;
    let cell = |accessor, memarg: &MemArg| Cell {
        accessor,
        offset: memarg.offset,
    };
    Some(match operator {
        I32Load { memarg } => Load(cell("A4", memarg), I32, None),
        I64Load { memarg } => Load(cell("A8", memarg), I64, None),
        F32Load { memarg } => Load(cell("AF", memarg), F32, None),
        F64Load { memarg } => Load(cell("AD", memarg), F64, None),
        I32Load8U { memarg } => Load(cell("A1", memarg), I32, None),
        I64Load8U { memarg } => Load(cell("A1", memarg), I64, None),
        I32Load16U { memarg } => Load(cell("A2", memarg), I32, None),
        I64Load16U { memarg } => Load(cell("A2", memarg), I64, None),
        I64Load32U { memarg } => Load(cell("A4", memarg), I64, None),
        I32Load8S { memarg } => Load(cell("A1", memarg), I32, Some("signed char")),
        I64Load8S { memarg } => Load(cell("A1", memarg), I64, Some("signed char")),
        I32Load16S { memarg } => Load(cell("A2", memarg), I32, Some("short")),
        I64Load16S { memarg } => Load(cell("A2", memarg), I64, Some("short")),
        I64Load32S { memarg } => Load(cell("A4", memarg), I64, Some("I")),
        I32Store8 { memarg } | I64Store8 { memarg } => Store(cell("A1", memarg)),
        I32Store16 { memarg } | I64Store16 { memarg } => Store(cell("A2", memarg)),
        I32Store { memarg } | I64Store32 { memarg } => Store(cell("A4", memarg)),
        I64Store { memarg } => Store(cell("A8", memarg)),
        F32Store { memarg } => Store(cell("AF", memarg)),
        F64Store { memarg } => Store(cell("AD", memarg)),
        _ => return None,
    })
}
