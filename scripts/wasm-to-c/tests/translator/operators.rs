//! Every supported numeric and memory instruction, with its type.

use crate::values::Type::{self, F32, F64, I32, I64};

#[derive(Clone)]
pub struct Operator {
    pub name: String,
    pub operand: Type,
    pub result: Type,
}

/// Adds the instructions `prefix.name`, which take `operand`s and give a `result`.
fn add(all: &mut Vec<Operator>, prefix: Type, [operand, result]: [Type; 2], names: &str) {
    all.extend(names.split(' ').map(|name| Operator {
        name: format!("{prefix}.{name}"),
        operand,
        result,
    }));
}

pub fn binary() -> Vec<Operator> {
    let mut all = Vec::new();
    for kind in [I32, I64] {
        let arithmetic = "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr";
        let comparisons = "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u";
        add(&mut all, kind, [kind, kind], arithmetic);
        add(&mut all, kind, [kind, I32], comparisons);
    }
    for kind in [F32, F64] {
        add(
            &mut all,
            kind,
            [kind; 2],
            "add sub mul div min max copysign",
        );
        add(&mut all, kind, [kind, I32], "eq ne lt gt le ge");
    }
    all
}

pub fn unary() -> Vec<Operator> {
    let mut all = Vec::new();
    for kind in [I32, I64] {
        add(&mut all, kind, [kind, I32], "eqz");
    }
    // The others are named after their result.
    let mut add = |from, to, names: &str| add(&mut all, to, [from, to], names);
    for (integer, float) in [(I32, F32), (I64, F64)] {
        add(integer, integer, "clz ctz popcnt extend8_s extend16_s");
        add(float, float, "abs neg ceil floor trunc nearest sqrt");
        add(float, integer, &format!("reinterpret_{float}"));
        add(integer, float, &format!("reinterpret_{integer}"));
    }
    for (integer, float, sign) in itertools::iproduct!([I32, I64], [F32, F64], ["s", "u"]) {
        add(float, integer, &format!("trunc_{float}_{sign}"));
        add(float, integer, &format!("trunc_sat_{float}_{sign}"));
        add(integer, float, &format!("convert_{integer}_{sign}"));
    }
    add(I64, I64, "extend32_s");
    add(I32, I64, "extend_i32_s extend_i32_u");
    add(I64, I32, "wrap_i64");
    add(F64, F32, "demote_f64");
    add(F32, F64, "promote_f32");
    all
}

pub fn loads(kind: Type) -> &'static [&'static str] {
    let all = &[
        "load", "load8_s", "load8_u", "load16_s", "load16_u", "load32_s", "load32_u",
    ];
    match kind {
        I32 => &all[..5],
        I64 => all,
        F32 | F64 => &all[..1],
    }
}

pub fn stores(kind: Type) -> &'static [&'static str] {
    match kind {
        I32 => &["store", "store8", "store16"],
        I64 => &["store", "store8", "store16", "store32"],
        F32 | F64 => &["store"],
    }
}

impl Operator {
    pub fn is_division(&self) -> bool {
        self.name.contains(".div_") || self.name.contains(".rem_")
    }

    pub fn is_trapping_cast(&self) -> bool {
        self.name.contains(".trunc_f")
    }

    /// Whether the operands are ones that the translator does not check for.
    pub fn traps(&self, left: u64, right: u64) -> bool {
        let overflows = left == self.operand.sign_bit() && right == self.operand.all_bits();
        self.is_division() && right == 0 || self.name.ends_with("div_s") && overflows
    }

    pub fn accepts(&self, bits: u64) -> bool {
        let size = 2f64.powi(self.result.width() as i32);
        let range = if self.name.ends_with("_s") {
            -size / 2.0..size / 2.0
        } else {
            0.0..size
        };
        !self.is_trapping_cast() || range.contains(&self.operand.float_value(bits).trunc())
    }

    /// Emits the result, with its NaN payload where that is specified.
    pub fn emit(&self) -> String {
        let exact = ["abs", "neg", "copysign", "reinterpret"];
        if exact.iter().any(|word| self.name.contains(word)) {
            emit_bits(self.result).to_owned()
        } else {
            format!("call $emit_{}", self.result)
        }
    }
}

pub fn emit_bits(kind: Type) -> &'static str {
    match kind {
        I32 => "call $emit_i32",
        I64 => "call $emit_i64",
        F32 => "i32.reinterpret_f32 call $emit_i32",
        F64 => "i64.reinterpret_f64 call $emit_i64",
    }
}
