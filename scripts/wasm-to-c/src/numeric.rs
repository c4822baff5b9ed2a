//! The arithmetic instructions. They are named alike for every type
//! (`I32Add`, `F64Add`), so they are looked up by the part after the type.

use wasmparser::ValType::{self, F32, F64, I32, I64};

use crate::expression::{Binding, Expression, signed_type};

/// Applies the instruction `name` to the top of `stack`, if it is arithmetic.
pub fn apply(name: &str, stack: &mut Vec<Expression>) -> Option<Expression> {
    let (prefix, operation) = name.split_at_checked(3)?;
    let types = [("I32", I32), ("I64", I64), ("F32", F32), ("F64", F64)];
    let (_, ty) = types.into_iter().find(|(name, _)| *name == prefix)?;
    let last = stack.pop()?;
    match ty {
        I32 | I64 => integer_unary(operation, ty, &last)
            .or_else(|| integer_binary(operation, &stack.pop()?, &last)),
        _ => float_unary(operation, ty, &last)
            .or_else(|| float_binary(operation, &stack.pop()?, &last)),
    }
}

fn bits(ty: ValType) -> i32 {
    if matches!(ty, I32 | F32) { 32 } else { 64 }
}

fn comparison(operation: &str, left: &Expression, right: &Expression) -> Option<Expression> {
    let (symbol, binding) = match operation.trim_end_matches(['S', 'U']) {
        "Eq" => ("==", Binding::Equality),
        "Ne" => ("!=", Binding::Equality),
        "Lt" => ("<", Binding::Order),
        "Gt" => (">", Binding::Order),
        "Le" => ("<=", Binding::Order),
        "Ge" => (">=", Binding::Order),
        _ => return None,
    };
    let result = if operation.ends_with('S') {
        left.signed().binary(symbol, binding, &right.signed())
    } else {
        left.binary(symbol, binding, &right.beside(left))
    };
    Some(result.retyped(I32).narrowed(true))
}

fn integer_unary(operation: &str, ty: ValType, value: &Expression) -> Option<Expression> {
    let helper = |name: &str| Expression::call(&format!("{name}{}", bits(ty)), ty, &[value]);
    Some(match operation {
        "Eqz" => value.is_zero(),
        "Clz" => helper("CLZ"),
        "Ctz" => helper("CTZ"),
        "Popcnt" => Expression::call("POPCNT", ty, &[value]).narrowed(true),
        "WrapI64" => value.converted(ty),
        "ExtendI32U" => value.clone().retyped(ty).narrowed(true),
        "Extend8S" => value.cast("signed char").converted(ty),
        "Extend16S" => value.cast("short").converted(ty),
        "Extend32S" | "ExtendI32S" => value.cast("I").converted(ty),
        "TruncF32S" | "TruncF64S" => value.cast("J").converted(ty),
        "TruncF32U" | "TruncF64U" => value.converted(ty),
        "TruncSatF32S" | "TruncSatF64S" => helper("SAT_S"),
        "TruncSatF32U" | "TruncSatF64U" => helper("SAT_U"),
        "ReinterpretF32" | "ReinterpretF64" => helper("BITS"),
        _ => return None,
    })
}

fn integer_binary(operation: &str, left: &Expression, right: &Expression) -> Option<Expression> {
    let ty = left.ty;
    let both_narrow = left.narrow && right.narrow;
    // One operand of the full type makes C convert the other.
    let wrapping = |symbol, binding, right: &Expression| {
        let left = if right.narrow {
            left.widened()
        } else {
            left.clone()
        };
        left.binary(symbol, binding, right)
    };
    // These cannot leave the range of their operands.
    let bounded = |symbol, binding| left.binary(symbol, binding, right).narrowed(both_narrow);
    let shifted =
        |left: Expression, symbol| left.binary(symbol, Binding::Shift, &shift_count(right));
    let helper = |name: &str| Expression::call(&format!("{name}{}", bits(ty)), ty, &[left, right]);
    Some(match operation {
        "Add" => match right.literal() {
            Some(negative @ -0xFFFF..0) => wrapping(
                "-",
                Binding::Sum,
                &Expression::integer((-negative).into(), ty),
            ),
            _ => wrapping("+", Binding::Sum, right),
        },
        "Sub" => wrapping("-", Binding::Sum, right),
        "Mul" => wrapping("*", Binding::Product, right),
        "DivU" => bounded("/", Binding::Product),
        "RemU" => bounded("%", Binding::Product),
        "And" => left
            .binary("&", Binding::And, &right.beside(left))
            .narrowed(both_narrow),
        "Xor" => bounded("^", Binding::Xor),
        "Or" => bounded("|", Binding::Or),
        "DivS" => left
            .signed()
            .binary("/", Binding::Product, &right.signed())
            .converted(ty),
        "RemS" => helper("REM"),
        "Shl" => shifted(left.widened(), "<<"),
        "ShrU" => shifted(left.widened(), ">>"),
        "ShrS" => shifted(left.cast(signed_type(ty)), ">>").converted(ty),
        "Rotl" => helper("ROTL"),
        "Rotr" => helper("ROTR"),
        _ => return comparison(operation, left, right),
    })
}

/// WebAssembly takes the count modulo the width; in C a larger one is undefined.
fn shift_count(count: &Expression) -> Expression {
    let mask = bits(count.ty) - 1;
    match count.literal() {
        Some(count) => Expression::integer((count & mask).into(), I32),
        None => count.binary("&", Binding::And, &Expression::integer(mask.into(), I32)),
    }
}

fn float_unary(operation: &str, ty: ValType, value: &Expression) -> Option<Expression> {
    // Each of these, done in double and then rounded, is exact for float too.
    let in_double = |name| Expression::call(name, F64, &[&value.converted(F64)]).converted(ty);
    Some(match operation {
        "Abs" => to_bits(value)
            .binary("&", Binding::And, &sign_mask(ty, false))
            .to_float(),
        "Neg" => to_bits(value)
            .binary("^", Binding::Xor, &sign_mask(ty, true))
            .to_float(),
        "Sqrt" => in_double("sqrt"),
        "Ceil" => in_double("ceil"),
        "Floor" => in_double("floor"),
        "Trunc" => in_double("TRUNC"),
        "Nearest" => in_double("NEAREST"),
        "ConvertI32S" | "ConvertI64S" => value.signed().converted(ty),
        "ConvertI32U" | "ConvertI64U" | "DemoteF64" | "PromoteF32" => value.converted(ty),
        "ReinterpretI32" | "ReinterpretI64" => value.to_float(),
        _ => return None,
    })
}

fn float_binary(operation: &str, left: &Expression, right: &Expression) -> Option<Expression> {
    let ty = left.ty;
    let masked = |value, sign| to_bits(value).binary("&", Binding::And, &sign_mask(ty, sign));
    let result = match operation {
        "Add" => left.binary("+", Binding::Sum, right),
        "Sub" => left.binary("-", Binding::Sum, right),
        "Mul" => {
            return Some(Expression::call(
                &format!("MUL{}", bits(ty)),
                ty,
                &[left, right],
            ));
        }
        "Div" => left.binary("/", Binding::Product, right),
        "Min" => Expression::call("LESSER", F64, &[left, right]),
        "Max" => Expression::call("GREATER", F64, &[left, right]),
        "Copysign" => masked(left, false)
            .binary("|", Binding::Or, &masked(right, true))
            .to_float(),
        _ => return comparison(operation, left, right),
    };
    // C may keep extra precision until a cast.
    Some(result.converted(ty))
}

fn to_bits(value: &Expression) -> Expression {
    match value.ty {
        F32 => Expression::call("BITS32", I32, &[value]),
        _ => Expression::call("BITS64", I64, &[value]),
    }
}

/// The sign bit of a float, or all its other bits.
fn sign_mask(float: ValType, sign: bool) -> Expression {
    let (mask, ty) = match float {
        F32 => (i32::MIN.into(), I32),
        _ => (i64::MIN, I64),
    };
    Expression::integer(if sign { mask } else { !mask }, ty)
}
