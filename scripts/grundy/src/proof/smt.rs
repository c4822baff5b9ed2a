//! An expression as SMT-LIB, with the meaning that our evaluator gives it.
//!
//! Integers serve where they can. Otherwise it is bit-vectors, so wide that no step wraps.

use itertools::Itertools;

use crate::expression::{Binary, Function, Term, Unary};
use crate::guess::build::{all, any, is_test, not, with_number};

const MOST_TABLE: usize = 1000;
const MOST_BITS: u32 = 400;

/// What has no translation.
pub struct Unsupported(pub &'static str);

pub struct Translator<'a> {
    pub names: &'a [String],
    /// Of a bit-vector. `None` for integers.
    pub width: Option<u32>,
}

/// A constant that is a shift, or the length of a mask.
fn small(term: &Term) -> Option<u32> {
    let value = term.is_constant().then(|| term.evaluate(&[0; 0]).ok())??;
    value.try_into().ok().filter(|&it| it < 127)
}

fn mask(term: &Term) -> Option<i128> {
    match term {
        Term::Number(mask @ 0..) => mask.checked_add(1).filter(|power| power & mask == 0),
        _ => None,
    }
}

/// True where the evaluator gives `term` a value, if 128 bits were no limit. Elsewhere its translation means nothing.
pub fn has_value(term: &Term) -> Term {
    use Binary::*;
    let is_true = |term: &Term| with_number(Unequal, term.clone(), 0);
    let at_least = |term: &Term, least: i128| with_number(AtLeast, term.clone(), least);
    let own = match (term, term.operands()) {
        (Term::Binary(And, ..), [left, right]) => {
            return all([has_value(left), any([not(is_true(left)), has_value(right)])]);
        }
        (Term::Binary(Or, ..), [left, right]) => {
            return all([has_value(left), any([is_true(left), has_value(right)])]);
        }
        (Term::Choose(_), [test, yes, no]) => {
            return all([
                has_value(test),
                any([not(is_true(test)), has_value(yes)]),
                any([is_true(test), has_value(no)]),
            ]);
        }
        (Term::Binary(Divide | Remainder, ..), [_, divisor]) => is_true(divisor),
        (Term::Binary(ShiftLeft | ShiftRight, ..), [_, by]) => {
            all([at_least(by, 0), with_number(AtMost, by.clone(), u32::MAX)])
        }
        (Term::Unary(Unary::Popcount | Unary::Ilog2, ..), [operand]) => at_least(operand, 0),
        (Term::Call(Function::Table, ..), [index, entries @ ..]) => all([
            at_least(index, 0),
            with_number(Less, index.clone(), entries.len() as i128),
        ]),
        _ => Term::Number(1),
    };
    all(term.operands().iter().map(has_value).chain([own]))
}

/// `b` such that the size of the term, and of every step of it, is at most 2^b, given that of each variable.
pub fn bits(term: &Term, variables: &[u32]) -> u32 {
    use Binary::*;
    let of = term
        .operands()
        .iter()
        .map(|it| bits(it, variables))
        .collect_vec();
    let widest = of.iter().copied().max().unwrap_or(0);
    match term {
        Term::Number(number) => 128 - number.unsigned_abs().leading_zeros(),
        Term::Variable(index) => variables[*index],
        Term::Binary(Multiply, ..) => of[0].saturating_add(of[1]),
        Term::Binary(ShiftLeft, sides, _) => {
            widest.saturating_add(small(&sides[1]).unwrap_or(MOST_BITS))
        }
        Term::Binary(Add | Subtract | Xor | BitAnd | BitOr, ..)
        | Term::Unary(Unary::Complement, ..) => widest.saturating_add(1),
        // A count of bits, or a truth.
        _ => widest.max(9),
    }
}

/// The width that holds every step of such terms, with a sign.
pub fn width(bits: u32) -> Result<u32, Unsupported> {
    (bits < MOST_BITS)
        .then_some(bits + 2)
        .ok_or(Unsupported("numbers of so many bits"))
}

impl Translator<'_> {
    pub fn sort(&self) -> String {
        self.width
            .map_or("Int".into(), |width| format!("(_ BitVec {width})"))
    }

    fn pick(&self, of_integers: &'static str, of_vectors: &'static str) -> &'static str {
        if self.width.is_none() {
            of_integers
        } else {
            of_vectors
        }
    }

    fn constant(&self, number: i128) -> String {
        let size = number.unsigned_abs();
        let size = self
            .width
            .map_or(size.to_string(), |width| format!("(_ bv{size} {width})"));
        if number < 0 {
            format!("({} {size})", self.pick("-", "bvneg"))
        } else {
            size
        }
    }

    /// The functions that a translation may call. `/` and `%` are C's, which round towards 0.
    pub fn definitions(&self) -> Vec<(&'static str, String)> {
        let (less, minus, zero) = (
            self.pick("<", "bvslt"),
            self.pick("-", "bvneg"),
            self.constant(0),
        );
        let mut bodies = vec![
            ("least", 2, format!("(ite ({less} x y) x y)")),
            ("most", 2, format!("(ite ({less} x y) y x)")),
            ("size", 1, format!("(ite ({less} x {zero}) ({minus} x) x)")),
        ];
        if let Some(width) = self.width {
            let is_set = |bit: u32| format!("(= ((_ extract {bit} {bit}) x) #b1)");
            let first = |bits: Vec<u32>| {
                bits.into_iter().rfold(self.constant(-1), |rest, bit| {
                    format!("(ite {} {} {rest})", is_set(bit), self.constant(bit.into()))
                })
            };
            let ones = (0..width)
                .map(|bit| format!("((_ zero_extend 8) ((_ extract {bit} {bit}) x))"))
                .join(" ");
            bodies.extend([
                ("ctz", 1, first((0..width).collect())),
                ("ilog2", 1, first((0..width).rev().collect())),
                (
                    "popcount",
                    1,
                    format!("((_ zero_extend {}) (bvadd {ones}))", width - 9),
                ),
            ]);
        } else {
            bodies.extend(
                [("quotient", "div"), ("remainder", "mod")].map(|(name, floored)| {
                    (
                        name,
                        2,
                        format!("(ite (< x 0) (- ({floored} (- x) y)) ({floored} x y))"),
                    )
                }),
            );
        }
        let sort = self.sort();
        let define = |(name, count, body): (&'static str, usize, String)| {
            let arguments = ["x", "y"][..count]
                .iter()
                .map(|it| format!("({it} {sort})"))
                .join(" ");
            (
                name,
                format!("(define-fun {name} ({arguments}) {sort} {body})"),
            )
        };
        bodies.into_iter().map(define).collect()
    }

    /// Whether the term is other than 0.
    pub fn truth(&self, term: &Term) -> Result<String, Unsupported> {
        use Binary::*;
        let (name, are_truths) = match term {
            Term::Number(number) => return Ok((*number != 0).to_string()),
            Term::Unary(Unary::Not, ..) => ("not", true),
            Term::Choose(_) => ("ite", true),
            Term::Binary(And, ..) => ("and", true),
            Term::Binary(Or, ..) => ("or", true),
            Term::Binary(Equal, ..) => ("=", false),
            Term::Binary(Unequal, ..) => ("distinct", false),
            Term::Binary(Less, ..) => (self.pick("<", "bvslt"), false),
            Term::Binary(AtMost, ..) => (self.pick("<=", "bvsle"), false),
            Term::Binary(Greater, ..) => (self.pick(">", "bvsgt"), false),
            Term::Binary(AtLeast, ..) => (self.pick(">=", "bvsge"), false),
            _ => {
                return Ok(format!(
                    "(distinct {} {})",
                    self.number(term)?,
                    self.constant(0)
                ));
            }
        };
        let operands = term.operands().iter().map(|it| {
            if are_truths {
                self.truth(it)
            } else {
                self.number(it)
            }
        });
        Ok(format!(
            "({name} {})",
            operands.collect::<Result<Vec<_>, _>>()?.join(" ")
        ))
    }

    pub fn number(&self, term: &Term) -> Result<String, Unsupported> {
        use Binary::*;
        let (number, is_vector) = (|term: &Term| self.number(term), self.width.is_some());
        let name = match (term, term.operands()) {
            (Term::Number(number), _) => return Ok(self.constant(*number)),
            (Term::Variable(index), _) => return Ok(self.names[*index].clone()),
            (Term::Call(Function::Table, ..), [index, entries @ ..])
                if entries.len() <= MOST_TABLE =>
            {
                let case = |rest: String, (at, entry): (usize, &Term)| {
                    Ok(format!(
                        "(ite (= index {}) {} {rest})",
                        self.constant(at as i128),
                        number(entry)?
                    ))
                };
                let cases = entries
                    .iter()
                    .enumerate()
                    .try_rfold(self.constant(0), case)?;
                return Ok(format!("(let ((index {})) {cases})", number(index)?));
            }
            (Term::Call(Function::Again, ..), _) => return Err(Unsupported("a recurrence")),
            (Term::Call(..), _) => return Err(Unsupported("so long a table")),
            _ if is_test(term) => {
                return Ok(format!(
                    "(ite {} {} {})",
                    self.truth(term)?,
                    self.constant(1),
                    self.constant(0)
                ));
            }
            (Term::Choose(_), [test, yes, no]) => {
                return Ok(format!(
                    "(ite {} {} {})",
                    self.truth(test)?,
                    number(yes)?,
                    number(no)?
                ));
            }
            (Term::Unary(Unary::Complement, ..), [x]) if !is_vector => {
                return Ok(format!("(- (- {}) 1)", number(x)?));
            }
            (Term::Binary(shift @ (ShiftLeft | ShiftRight), ..), [x, by]) if !is_vector => {
                let power = 1_i128 << small(by).ok_or(Unsupported(shift.symbol()))?;
                return Ok(format!(
                    "({} {} {power})",
                    if *shift == ShiftLeft { "*" } else { "div" },
                    number(x)?
                ));
            }
            (Term::Binary(BitAnd, ..), [x, low]) if !is_vector => {
                return Ok(format!(
                    "(mod {} {})",
                    number(x)?,
                    mask(low).ok_or(Unsupported("&"))?
                ));
            }
            (Term::Unary(operator, ..), _) => match operator {
                Unary::Negate => self.pick("-", "bvneg"),
                Unary::Abs => "size",
                Unary::Complement => "bvnot",
                Unary::Ctz | Unary::Ilog2 | Unary::Popcount if is_vector => operator.symbol(),
                _ => return Err(Unsupported(operator.symbol())),
            },
            (Term::Binary(operator, ..), _) => match operator {
                Add => self.pick("+", "bvadd"),
                Subtract => self.pick("-", "bvsub"),
                Multiply => self.pick("*", "bvmul"),
                Divide => self.pick("quotient", "bvsdiv"),
                Remainder => self.pick("remainder", "bvsrem"),
                Min => "least",
                Max => "most",
                Xor if is_vector => "bvxor",
                BitOr if is_vector => "bvor",
                BitAnd => "bvand",
                ShiftLeft => "bvshl",
                ShiftRight => "bvashr",
                _ => return Err(Unsupported(operator.symbol())),
            },
            (Term::Choose(_), _) => unreachable!("`?:` has three operands"),
        };
        let operands: Vec<String> = term.operands().iter().map(number).try_collect()?;
        Ok(format!("({name} {})", operands.join(" ")))
    }
}
