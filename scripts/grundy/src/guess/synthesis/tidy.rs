//! Rewrites a formula into the form that is easiest to read, as far as the data agree.

use super::bank::commutes;
use super::logic::{self, with_number};
use super::problem::Problem;
use crate::expression::{Binary, Term};

fn children(term: &mut Term) -> &mut [Term] {
    match term {
        Term::Number(_) | Term::Variable(_) => &mut [],
        Term::Unary(_, inner, _) => std::slice::from_mut(inner),
        Term::Binary(_, sides, _) => &mut sides[..],
        Term::Choose(parts) => &mut parts[..],
    }
}

/// With every variable replaced.
pub fn substituted(term: &Term, replacement: &impl Fn(usize) -> Term) -> Term {
    if let Term::Variable(index) = term {
        return replacement(*index);
    }
    let mut term = term.clone();
    children(&mut term)
        .iter_mut()
        .for_each(|child| *child = substituted(child, replacement));
    term
}

pub fn tidy(mut term: Term, problem: &Problem) -> Term {
    // No rewrite undoes another, so this ends.
    while let Some(plainer) = rewrites(&term)
        .into_iter()
        .find(|other| problem.first_failure(other).is_none())
    {
        term = plainer;
    }
    term
}

/// The term with one of its nodes written more plainly. Not all are equal to it.
fn rewrites(term: &Term) -> Vec<Term> {
    let mut all = match term {
        Term::Binary(Binary::And | Binary::Or, sides, _) => sides.to_vec(),
        Term::Choose(parts) => parts[1..].to_vec(),
        _ => Vec::new(),
    };
    all.extend(plainer(term));
    for (place, child) in term.operands().iter().enumerate() {
        for rewritten in rewrites(child) {
            let mut copy = term.clone();
            children(&mut copy)[place] = rewritten;
            all.push(copy);
        }
    }
    all
}

/// The variables and the numbers in a term.
fn leaves(term: &Term) -> (Vec<usize>, Vec<i128>) {
    match term {
        Term::Variable(index) => (vec![*index], Vec::new()),
        Term::Number(number) => (Vec::new(), vec![*number]),
        _ => {
            let (variables, numbers): (Vec<_>, Vec<_>) = term.operands().iter().map(leaves).unzip();
            (variables.concat(), numbers.concat())
        }
    }
}

/// Whether `right` should change places with `left`, to put variables, and listed cases, in order.
fn is_misplaced(operator: Binary, left: &Term, right: &Term) -> bool {
    let (left, right) = (leaves(left), leaves(right));
    match operator {
        Binary::And | Binary::Or => right < left,
        _ => {
            commutes(operator) && !right.0.is_empty() && right.0.iter().min() < left.0.iter().min()
        }
    }
}

fn plainer(term: &Term) -> Option<Term> {
    use Binary::*;
    use Term::Number;
    let (operator, [left, right]) = match term.clone() {
        Term::Binary(operator, sides, _) => (operator, *sides),
        Term::Choose(parts) => {
            return match *parts {
                [test @ Term::Binary(Unequal, ..), yes, no] => {
                    Some(Term::choose(logic::not(test), no, yes))
                }
                _ => None,
            };
        }
        _ => return None,
    };
    let mirrored = match operator {
        Less => Some(Greater),
        Greater => Some(Less),
        AtMost => Some(AtLeast),
        AtLeast => Some(AtMost),
        _ => commutes(operator).then_some(operator),
    };
    let is_parity = matches!(&left, Term::Binary(Remainder, sides, _) if sides[1] == Number(2));
    Some(match (operator, &left, &right) {
        (Add | Multiply | Xor | BitAnd | BitOr | And | Or, _, Term::Binary(inner, sides, _))
            if *inner == operator =>
        {
            let [middle, last] = *sides.clone();
            Term::binary(operator, Term::binary(operator, left, middle), last)
        }
        (Equal | Unequal, Term::Binary(Xor, ..), Term::Variable(_) | Term::Binary(Xor, ..))
        | (Equal | Unequal, Term::Variable(_), Term::Binary(Xor, ..))
            if leaves(term).1.is_empty() =>
        {
            with_number(operator, Term::binary(Xor, left, right), 0)
        }
        (Multiply, Number(_), _) => return None,
        (Multiply, _, Number(_)) => Term::binary(Multiply, right, left),
        (_, Number(_), Number(_)) => return None,
        (_, Number(_), _) => {
            return mirrored.map(|other| Term::binary(other, right, left));
        }
        (Add, ..) if left == right => with_number(Multiply, left, 2),
        (BitAnd, _, &Number(mask @ (1 | 3 | 7 | 15 | 31 | 63))) => {
            with_number(Remainder, left, mask + 1)
        }
        (ShiftRight, _, &Number(bits @ 1..=6)) => with_number(Divide, left, 1 << bits),
        (ShiftLeft, _, &Number(bits @ 1..=6)) => with_number(Multiply, left, 1 << bits),
        (AtMost | AtLeast, _, &Number(only)) => with_number(Equal, left, only),
        (Less, _, &Number(above)) => with_number(Equal, left, above - 1),
        (Greater, _, &Number(below)) => with_number(Equal, left, below + 1),
        (Unequal, _, Number(0)) if is_parity => with_number(Equal, left, 1),
        (Unequal, _, Number(1)) if is_parity => with_number(Equal, left, 0),
        (_, Term::Binary(inner, sides, _), _) if *inner == operator => {
            let [first, middle] = *sides.clone();
            if !is_misplaced(operator, &middle, &right) {
                return None;
            }
            Term::binary(operator, Term::binary(operator, first, right), middle)
        }
        _ if is_misplaced(operator, &left, &right) => Term::binary(operator, right, left),
        _ => return None,
    })
}
