//! A term made ready to be evaluated many millions of times.

use std::cell::Cell;

use super::{Binary, Term, Unary};

pub const MAX_VARIABLES: usize = 16;
/// So many plain operators and operands take about as long as a simple move does: one step.
pub const WEIGHT_OF_A_STEP: u64 = 12;

#[derive(Default)]
pub struct Variables {
    pub values: [i128; MAX_VARIABLES],
    /// The work so far. Evaluation adds what a term's weight cannot foresee.
    pub steps: Cell<u64>,
}

impl Variables {
    #[inline]
    pub fn spend(&self, steps: u64) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }
}

/// Works in 64 bits, and falls back on the term when they give no answer.
pub struct Compiled {
    narrow: Narrow,
    pub term: Term,
}

impl Compiled {
    pub fn new(term: Term) -> Self {
        let narrow = Narrow::new(&term);
        Self { narrow, term }
    }

    /// Roughly how long it takes, in plain operators and operands.
    pub fn weight(&self) -> u64 {
        weight(&self.term, 1)
    }

    /// The value, or the column of the operator that has none.
    #[inline(always)]
    pub fn evaluate(&self, variables: &Variables) -> Result<i128, usize> {
        match self.narrow.evaluate(variables) {
            Some(value) => Ok(value.into()),
            None => self.evaluate_wide(variables),
        }
    }

    #[cold]
    fn evaluate_wide(&self, variables: &Variables) -> Result<i128, usize> {
        variables.spend(weight(&self.term, steps_to_factor(i64::MAX)));
        self.term.evaluate(&variables.values)
    }
}

fn weight(term: &Term, of_factoring: u64) -> u64 {
    let (own, operands): (u64, &[Term]) = match term {
        Term::Number(_) | Term::Variable(_) => (1, &[]),
        Term::Unary(operator, operand, _) => {
            let own = match operator {
                Unary::PrimeFactors => of_factoring,
                Unary::Isqrt => WEIGHT_OF_A_STEP,
                _ => 3,
            };
            (own, std::slice::from_ref(operand))
        }
        Term::Binary(Binary::Gcd, operands, _) => (6 * WEIGHT_OF_A_STEP, &**operands),
        Term::Binary(Binary::Add | Binary::Subtract, operands, _) => (1, &**operands),
        Term::Binary(_, operands, _) => (3, &**operands),
        Term::Choose(_) | Term::Call(..) => (3, term.operands()),
    };
    let of_operands = operands.iter().map(|it| weight(it, of_factoring));
    own + of_operands.sum::<u64>()
}

fn steps_to_factor(number: i64) -> u64 {
    number.unsigned_abs().min(1 << 40).isqrt() / 4
}

type Code = Box<dyn Fn(&Variables) -> Option<i64>>;

/// Leaves are read in place, which saves most of the calls.
enum Narrow {
    Number(i64),
    Variable(usize),
    Code(Code),
}

impl Narrow {
    fn new(term: &Term) -> Self {
        Self::Code(match term {
            Term::Number(number) => match i64::try_from(*number) {
                Ok(number) => return Self::Number(number),
                Err(_) => Box::new(|_| None),
            },
            Term::Variable(index) => return Self::Variable(*index),
            &Term::Unary(operator, ref operand, _) => {
                let operand = Self::new(operand);
                Box::new(move |at| {
                    let operand = operand.evaluate(at)?;
                    if operator == Unary::PrimeFactors {
                        at.spend(steps_to_factor(operand));
                    }
                    operator.apply(operand.into())?.try_into().ok()
                })
            }
            Term::Binary(operator, operands, _) => {
                binary(*operator, operands.each_ref().map(Self::new))
            }
            Term::Choose(parts) => {
                let [test, yes, no] = parts.each_ref().map(Self::new);
                Box::new(move |at| if test.evaluate(at)? != 0 { &yes } else { &no }.evaluate(at))
            }
            Term::Call(..) => Box::new(|_| None),
        })
    }

    #[inline(always)]
    fn evaluate(&self, at: &Variables) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(index) => at.values[*index].try_into().ok(),
            Self::Code(code) => code(at),
        }
    }
}

fn binary(operator: Binary, operands: [Narrow; 2]) -> Code {
    fn code([a, b]: [Narrow; 2], apply: impl Fn(i64, i64) -> Option<i64> + 'static) -> Code {
        Box::new(move |at| apply(a.evaluate(at)?, b.evaluate(at)?))
    }
    match operator {
        Binary::Add => code(operands, i64::checked_add),
        Binary::Subtract => code(operands, i64::checked_sub),
        Binary::Multiply => code(operands, i64::checked_mul),
        Binary::Divide => code(operands, i64::checked_div),
        Binary::Remainder => code(operands, i64::checked_rem),
        Binary::ShiftLeft => code(operands, |a, b| {
            a.checked_mul((0..63).contains(&b).then(|| 1 << b)?)
        }),
        Binary::Equal => code(operands, |a, b| Some((a == b).into())),
        Binary::And | Binary::Or => {
            let ([a, b], decisive) = (operands, operator == Binary::Or);
            Box::new(move |at| match a.evaluate(at)? != 0 {
                left if left == decisive => Some(left.into()),
                _ => Some((b.evaluate(at)? != 0).into()),
            })
        }
        _ => code(operands, move |a, b| {
            operator.apply(a.into(), b.into())?.try_into().ok()
        }),
    }
}
