//! How large a formula's inputs may be before a step of it could overflow.

use crate::expression::{Binary, Function, Term, Unary};

/// Bounds on a number or on the items of a list, never too tight.
pub type Range = (f64, f64);

/// A safe bound on the variables: a power of ten, or exact if it is small.
pub fn safe_input(term: &Term, count: usize, capacity: f64, largest_result: f64) -> Option<u64> {
    let round = (3..=18).rev().map(|power| 10_u64.pow(power));
    let mut bounds = [u64::MAX].into_iter().chain(round).chain((1..1000).rev());
    bounds.find(|&bound| {
        let inputs = Inputs {
            variables: vec![(0.0, bound as f64); count],
            longest: 0.0,
        };
        inputs
            .range(term, capacity)
            .is_some_and(|it| it.1 < largest_result)
    })
}

#[derive(Default)]
pub struct Inputs {
    pub variables: Vec<Range>,
    /// The most items in a list.
    pub longest: f64,
}

impl Inputs {
    /// `None` if some step may reach `capacity`.
    pub fn range(&self, term: &Term, capacity: f64) -> Option<Range> {
        let operands = match term {
            Term::Call(Function::Slice, parts, _) => &parts[..1],
            _ => term.operands(),
        };
        let operands: Vec<Range> = operands
            .iter()
            .map(|it| self.range(it, capacity))
            .collect::<Option<_>>()?;
        let result = match term {
            Term::Number(number) => (*number as f64, *number as f64),
            Term::Variable(index) => self.variables[*index],
            Term::Unary(operator, ..) => unary(*operator, operands[0]),
            Term::Binary(operator, ..) => binary(*operator, operands[0], operands[1]),
            Term::Choose(_) => either(operands[1], operands[2]),
            Term::Call(Function::Table, ..) => operands[1..].iter().copied().reduce(either)?,
            Term::Call(function, ..) => self.call(*function, operands[0]),
        };
        (size(result) < capacity).then_some(result)
    }

    fn call(&self, function: Function, a: Range) -> Range {
        use Function::*;
        match function {
            Len | Count | Leading | Counts | Runs | Blocks | Places => (0.0, self.longest),
            All | Any | Again => (0.0, 1.0),
            Sum => product(a, (0.0, self.longest)),
            Xor => binary(Binary::Xor, a, a),
            Gcd => (0.0, size(a)),
            Gaps => binary(Binary::Subtract, a, either(a, (0.0, 0.0))),
            Letter | Table | Min | Max | Item | Slice | Sorted | Distinct => a,
        }
    }
}

pub fn size((low, high): Range) -> f64 {
    high.max(-low)
}

fn either(a: Range, b: Range) -> Range {
    (a.0.min(b.0), a.1.max(b.1))
}

fn product(a: Range, b: Range) -> Range {
    let scaled = |by: f64| ((a.0 * by).min(a.1 * by), (a.0 * by).max(a.1 * by));
    either(scaled(b.0), scaled(b.1))
}

fn unary(operator: Unary, a: Range) -> Range {
    match operator {
        Unary::Not => (0.0, 1.0),
        Unary::Complement => (-a.1 - 1.0, -a.0 - 1.0),
        Unary::Negate => (-a.1, -a.0),
        Unary::Abs => (0.0, size(a)),
        Unary::Isqrt => (0.0, size(a).sqrt()),
        Unary::Popcount => (0.0, (size(a) + 1.0).log2()),
        Unary::Ctz | Unary::Ilog2 | Unary::PrimeFactors => (-1.0, (size(a) + 1.0).log2()),
    }
}

fn binary(operator: Binary, a: Range, b: Range) -> Range {
    let within = |size: f64| (if a.0.min(b.0) < 0.0 { -size } else { 0.0 }, size);
    match operator {
        Binary::Add => (a.0 + b.0, a.1 + b.1),
        Binary::Subtract => (a.0 - b.1, a.1 - b.0),
        Binary::Multiply => product(a, b),
        Binary::ShiftLeft => product(either(a, (0.0, 1.0)), (1.0, b.1.min(200.0).exp2())),
        Binary::ShiftRight => either(a, (0.0, 0.0)),
        Binary::Divide => within(size(a) / b.0.max(1.0)),
        Binary::Remainder => within(size(a).min(size(b))),
        Binary::Min => (a.0.min(b.0), a.1.min(b.1)),
        Binary::Max => (a.0.max(b.0), a.1.max(b.1)),
        Binary::Pow => (-size(a).powf(b.1), size(a).powf(b.1)),
        Binary::Gcd => (0.0, size(a).max(size(b))),
        Binary::BitAnd if b.0 >= 0.0 => (0.0, b.1),
        Binary::BitAnd | Binary::BitOr | Binary::Xor => within(size(a) + size(b)),
        _ => (0.0, 1.0),
    }
}
