//! How large a formula's inputs may be before a step of it could overflow.

use crate::expression::{Binary, Term, Unary};

/// Bounds on a result, never too tight.
type Range = (f64, f64);

/// A safe bound on the variables: a power of ten, or exact if it is small.
pub fn safe_input(term: &Term, capacity: f64, largest_result: f64) -> Option<u64> {
    let round = (3..=18).rev().map(|power| 10_u64.pow(power));
    let mut bounds = [u64::MAX].into_iter().chain(round).chain((1..1000).rev());
    bounds
        .find(|&bound| range(term, bound as f64, capacity).is_some_and(|it| it.1 < largest_result))
}

/// `None` if some step may reach `capacity`.
fn range(term: &Term, input: f64, capacity: f64) -> Option<Range> {
    let operands = term.operands().iter().map(|it| range(it, input, capacity));
    let operands: Vec<Range> = operands.collect::<Option<_>>()?;
    let result = match term {
        Term::Number(number) => (*number as f64, *number as f64),
        Term::Variable(_) => (0.0, input),
        Term::Unary(operator, ..) => unary(*operator, operands[0]),
        Term::Binary(operator, ..) => binary(*operator, operands[0], operands[1]),
        Term::Choose(_) => either(operands[1], operands[2]),
        Term::Call(..) => unreachable!("a one-line rule has no list"),
    };
    (size(result) < capacity).then_some(result)
}

fn size((low, high): Range) -> f64 {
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
        Binary::Gcd => (0.0, size(a).max(size(b))),
        Binary::BitAnd if b.0 >= 0.0 => (0.0, b.1),
        Binary::BitAnd | Binary::BitOr | Binary::Xor => within(size(a) + size(b)),
        _ => (0.0, 1.0),
    }
}
