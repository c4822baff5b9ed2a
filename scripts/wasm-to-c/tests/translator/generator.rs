//! Random well-typed function bodies that end and never trap.
//!
//! Statements are put between operands, so that side effects happen while values are pending.

use fastrand::Rng;
use itertools::Itertools;

use crate::operators::{self, Operator, loads, stores};
use crate::values::{TYPES, Type};

/// Every function takes one value of each type, and has one more local of each.
pub const PARAMETERS: &str = "(param i32 i64 f32 f64)";

/// Leaves whether `$fuel` remains, and uses some. It guards every call and backward branch.
const BURN_FUEL: &str = "(global.set $fuel (i32.sub (global.get $fuel) (i32.const 1)))
    (i32.gt_s (global.get $fuel) (i32.const 0))";

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Loop,
    Block(Option<Type>),
}

pub fn result_type(function: usize) -> Type {
    TYPES[function % 4]
}

pub struct Generator {
    random: Rng,
    width: Type,
    unary: Vec<Operator>,
    binary: Vec<Operator>,
    edges: [Vec<u64>; 4],
    labels: Vec<Label>,
    function_count: usize,
}

impl Generator {
    pub fn new(seed: u64, width: Type, function_count: usize) -> Self {
        let mut unary = operators::unary();
        unary.retain(|operator| !operator.is_trapping_cast());
        Generator {
            random: Rng::with_seed(seed),
            width,
            unary,
            binary: operators::binary(),
            edges: TYPES.map(Type::edges),
            labels: Vec::new(),
            function_count,
        }
    }

    pub fn function(&mut self, index: usize) -> String {
        let kind = result_type(index);
        self.labels = vec![Label::Block(Some(kind))];
        let statements: Vec<String> = (0..3).map(|_| self.statement(4)).collect();
        let locals: String = (0..8)
            .map(|local| format!("(call $emit_{} (local.get {local}))", TYPES[local % 4]))
            .collect();
        format!(
            "(func $f{index} {PARAMETERS} (result {kind}) (local i32 i64 f32 f64)
               {BURN_FUEL} i32.eqz if (return (local.get {})) end
               {} {} {locals})\n",
            kind as usize,
            statements.join("\n"),
            self.value(kind, 5),
        )
    }

    pub fn constant(&mut self, kind: Type) -> String {
        let small = self.random.u64(..40);
        kind.constant(match self.random.bool() {
            true => *self.random.choice(&self.edges[kind as usize]).unwrap(),
            false if kind.is_float() => kind.float_bits(small as f64 / 3.0 - 5.0),
            false => small,
        })
    }

    /// Favours integers, as real programs do.
    fn any_type(&mut self) -> Type {
        TYPES[self.random.choice([0, 0, 0, 1, 1, 2, 3]).unwrap()]
    }

    fn local(&mut self, kind: Type) -> usize {
        kind as usize + 4 * self.random.usize(..2)
    }

    /// Few addresses are in use, so that loads and stores often meet.
    fn address(&mut self, depth: u32) -> String {
        format!("{} ptr.const 15 ptr.and", self.value(self.width, depth))
    }

    fn condition(&mut self, depth: u32) -> String {
        let mask = if self.random.bool() {
            "i32.const 1 i32.and"
        } else {
            ""
        };
        format!("{} {mask}", self.value(Type::I32, depth))
    }

    /// A value whose bits may be looked at: a NaN has a known payload and sign.
    fn exact_value(&mut self, kind: Type, depth: u32) -> String {
        let value = self.value(kind, depth);
        if kind.is_float() {
            format!("{value} call $canonical_{kind}")
        } else {
            value
        }
    }

    fn value(&mut self, kind: Type, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return match self.random.u8(..6) {
                0 | 1 => self.constant(kind),
                2 => format!("global.get ${kind}"),
                3 => self.load(kind, "ptr.const 4"),
                _ => format!("local.get {}", self.local(kind)),
            };
        };
        match self.random.u8(..24) {
            0..=7 => self.binary(kind, depth),
            8..=10 => self.unary(kind, depth),
            11 => {
                let address = self.address(depth);
                self.load(kind, &address)
            }
            12 | 13 => format!("{} local.tee {}", self.value(kind, depth), self.local(kind)),
            14 | 15 => format!("{} {}", self.value(kind, depth), self.statement(depth)),
            16 => {
                let values = [(); 2].map(|()| self.value(kind, depth)).join(" ");
                format!("{values} {} select", self.condition(depth))
            }
            17 => self.call(kind, depth / 2),
            18 | 19 => self.structure(Some(kind), depth),
            20 => match self.target(Label::Block(Some(kind))) {
                Some(label) => format!(
                    "{} {} br_if {label}",
                    self.value(kind, depth),
                    self.condition(depth)
                ),
                None => self.value(kind, depth),
            },
            _ => self.value(kind, 0),
        }
    }

    fn load(&mut self, kind: Type, address: &str) -> String {
        let load = self.random.choice(loads(kind)).unwrap();
        format!("{address} {kind}.{load} offset={}", self.random.u8(..4))
    }

    fn pick(random: &mut Rng, operators: &[Operator], result: Type) -> Operator {
        let fitting = operators.iter().filter(|it| it.result == result);
        random.choice(fitting.collect_vec()).unwrap().clone()
    }

    fn unary(&mut self, kind: Type, depth: u32) -> String {
        let Operator { name, operand, .. } = Self::pick(&mut self.random, &self.unary, kind);
        if name.contains("reinterpret") {
            format!("{} {name}", self.exact_value(operand, depth))
        } else {
            format!("{} {name}", self.value(operand, depth))
        }
    }

    fn binary(&mut self, kind: Type, depth: u32) -> String {
        let operator = Self::pick(&mut self.random, &self.binary, kind);
        let (name, operand) = (&operator.name, operator.operand);
        let left = self.value(operand, depth);
        let right = if name.ends_with("copysign") {
            self.exact_value(operand, depth)
        } else if operator.is_division() {
            // Neither 0 nor -1.
            let value = self.value(operand, depth);
            format!("{value} {kind}.const -3 {kind}.and {kind}.const 1 {kind}.or")
        } else {
            self.value(operand, depth)
        };
        format!("{left} {right} {name}")
    }

    fn call(&mut self, kind: Type, depth: u32) -> String {
        let arguments = TYPES.map(|kind| self.value(kind, depth)).join(" ");
        if self.random.bool() {
            let function = 4 * self.random.usize(..self.function_count / 4) + kind as usize;
            return format!("{arguments} call $f{function}");
        }
        format!(
            "{arguments} {} ptr.const 12 ptr.and ptr.const {} ptr.add
             call_indirect {PARAMETERS} (result {kind})",
            self.value(self.width, depth),
            kind as usize,
        )
    }

    fn target(&mut self, wanted: Label) -> Option<usize> {
        let labels = self.labels.iter().rev();
        self.random
            .choice(labels.positions(|it| *it == wanted).collect_vec())
    }

    fn structure(&mut self, result: Option<Type>, depth: u32) -> String {
        let signature = result
            .map(|kind| format!("(result {kind})"))
            .unwrap_or_default();
        let block = Label::Block(result);
        match self.random.u8(..4) {
            0 => format!("block {signature} {} end", self.body(block, result, depth)),
            1 => format!(
                "loop {signature} {} end",
                self.body(Label::Loop, result, depth)
            ),
            choice => {
                let condition = self.condition(depth);
                let mut arms = self.body(block, result, depth);
                if result.is_some() || choice == 2 {
                    arms += &format!(" else {}", self.body(block, result, depth));
                }
                format!("{condition} if {signature} {arms} end")
            }
        }
    }

    fn body(&mut self, label: Label, result: Option<Type>, depth: u32) -> String {
        self.labels.push(label);
        let mut parts = vec![self.statement(depth)];
        parts.extend(result.map(|kind| self.value(kind, depth)));
        if label == Label::Loop {
            parts.push(self.branch_back(0, 1));
        }
        if self.random.u8(..4) == 0 {
            parts.push(self.jump(depth));
        }
        self.labels.pop();
        parts.join(" ")
    }

    fn branch_back(&mut self, label: usize, depth: u32) -> String {
        let condition = self.condition(depth);
        format!("{condition} i32.eqz {BURN_FUEL} i32.and br_if {label}")
    }

    /// An unconditional branch forward, and dead code after it.
    fn jump(&mut self, depth: u32) -> String {
        let label = *self.random.choice(&self.labels).unwrap();
        let Label::Block(carried) = label else {
            return String::new();
        };
        let value = carried
            .map(|kind| self.value(kind, depth))
            .unwrap_or_default();
        let branch = match self.random.u8(..3) {
            0 if label == self.labels[0] => "return".to_owned(),
            0 | 1 => format!("br {}", self.target(label).unwrap()),
            _ => {
                let targets = (0..self.random.u8(1..6))
                    .map(|_| self.target(label).unwrap())
                    .join(" ");
                let index = self.value(Type::I32, depth);
                format!("{index} i32.const 3 i32.and br_table {targets}")
            }
        };
        format!(
            "{value} {branch} i64.add drop {}",
            self.statement(depth.min(2))
        )
    }

    fn statement(&mut self, depth: u32) -> String {
        let kind = self.any_type();
        let inner = depth.saturating_sub(1);
        match self.random.u8(..if depth == 0 { 9 } else { 15 }) {
            0..=2 => format!("{} local.set {}", self.value(kind, depth), self.local(kind)),
            3 => format!("{} global.set ${kind}", self.value(kind, depth)),
            4 | 5 => {
                let store = self.random.choice(stores(kind)).unwrap();
                format!(
                    "{} {} {kind}.{store}",
                    self.address(inner),
                    self.exact_value(kind, inner)
                )
            }
            6 | 7 => format!("{} call $emit_{kind}", self.value(kind, depth)),
            8 => format!("{} drop", self.value(kind, inner)),
            9 => {
                let [target, source, length] = [(); 3].map(|()| self.address(inner / 2));
                match self.random.bool() {
                    true => format!("{target} {source} {length} memory.copy"),
                    false => format!(
                        "{target} {} {length} memory.fill",
                        self.value(Type::I32, inner / 2)
                    ),
                }
            }
            10 => match self.target(Label::Block(None)) {
                Some(label) => format!("{} br_if {label}", self.condition(inner)),
                None => "nop".to_owned(),
            },
            11 => match self.target(Label::Loop) {
                Some(label) => self.branch_back(label, inner),
                None => "nop".to_owned(),
            },
            _ => self.structure(None, inner),
        }
    }
}
