//! Sentences for the formulas that have one.

use super::spell::listed;
use crate::expression::{Binary, Term, Unary};

pub fn of_values(term: &Term, names: &[&str]) -> Option<String> {
    Some(format!("The value is {}.", phrase(term, names)?))
}

fn phrase(term: &Term, names: &[&str]) -> Option<String> {
    let name = |term: &Term| matches!(term, Term::Variable(_)).then(|| term.display(names));
    Some(match term {
        Term::Unary(operator, operand, _) => {
            let n = name(operand)?;
            match operator {
                Unary::PrimeFactors => format!("the number of prime factors of {n}, with repeats"),
                Unary::Popcount => format!("the number of ones in {n}, written in binary"),
                Unary::Ctz => format!("the number of times that 2 divides {n}"),
                Unary::Ilog2 => format!("the logarithm of {n} to base 2, rounded down"),
                Unary::Isqrt => format!("the square root of {n}, rounded down"),
                _ => return None,
            }
        }
        Term::Binary(Binary::Add, operands, _) => match &**operands {
            [Term::Number(more), rest] | [rest, Term::Number(more)] => {
                format!("{more} more than {}", phrase(rest, names)?)
            }
            _ => return None,
        },
        Term::Binary(Binary::Xor, ..) => {
            let text = term.display(names);
            let parts: Vec<&str> = text.split(" ^ ").collect();
            let are_names = parts.iter().all(|part| names.contains(part));
            are_names.then(|| format!("the xor of {}, as in Nim", listed(parts, "and")))?
        }
        _ => return None,
    })
}
