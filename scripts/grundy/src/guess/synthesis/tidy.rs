//! Rewrites a formula into the form that is easiest to read, as far as the data agree.

use super::bank::commutes;
use crate::expression::{Binary, Function, Term, Unary};
use crate::guess::build::{self, is_parity, with_number};
use crate::guess::data::Goal;

/// Far more than any formula needs.
const MOST_REWRITES: usize = 100;

pub fn tidy(mut term: Term, goal: Goal, holds: impl Fn(&Term) -> bool) -> Term {
    for _ in 0..MOST_REWRITES {
        let Some(plainer) = rewrites(&term).into_iter().find(&holds) else {
            break;
        };
        term = plainer;
    }
    if goal == Goal::Values {
        as_value(&mut term);
    }
    term
}

/// As a value, `n % 2 == 1` is `n % 2`.
fn as_value(term: &mut Term) {
    match term {
        Term::Choose(parts) => parts[1..].iter_mut().for_each(as_value),
        Term::Binary(Binary::Equal, sides, _)
            if is_parity(&sides[0]) && sides[1] == Term::Number(1) =>
        {
            *term = sides[0].clone();
        }
        _ => {}
    }
}

/// The term with one of its nodes written more plainly. Not all are equal to it.
fn rewrites(term: &Term) -> Vec<Term> {
    if matches!(term, Term::Call(Function::Table, ..)) {
        return Vec::new();
    }
    let mut all = shorter(term);
    all.extend(without_ctz(term).into_iter().chain(plainer(term)));
    for (place, child) in term.operands().iter().enumerate() {
        for rewritten in rewrites(child) {
            let mut copy = term.clone();
            copy.operands_mut()[place] = rewritten;
            all.push(copy);
        }
    }
    all
}

fn shorter(term: &Term) -> Vec<Term> {
    match (term, term.operands()) {
        (Term::Binary(Binary::And | Binary::Or, ..), sides) => sides.to_vec(),
        (Term::Binary(Binary::Equal, ..), [left, Term::Number(0)])
            if !left.operands().is_empty() =>
        {
            let variables = left.nodes().filter(|it| matches!(it, Term::Variable(_)));
            variables
                .map(|it| with_number(Binary::Equal, it.clone(), 0))
                .collect()
        }
        // As in `x * x % 2` and `x % 4 % 2`.
        (Term::Binary(..) | Term::Unary(..), sides) if !build::is_test(term) => sides
            .iter()
            .filter(|it| !it.is_constant())
            .cloned()
            .collect(),
        (Term::Choose(_), [_, yes, no]) => {
            let mut all = vec![yes.clone(), no.clone()];
            if let Term::Choose(inner) = yes {
                let [test, first, second] = *inner.clone();
                all.push(Term::choose(test.clone(), first, no.clone()));
                all.push(Term::choose(build::not(test), second, no.clone()));
            }
            all
        }
        _ => Vec::new(),
    }
}

/// The search likes to let `ctz(0) == -1` stand for a case. This spells the case out.
fn without_ctz(term: &Term) -> Option<Term> {
    use Binary::*;
    let is_ctz = |term: &Term| matches!(term, Term::Unary(Unary::Ctz, ..));
    match (term, term.operands()) {
        (Term::Unary(Unary::PrimeFactors, ..), [Term::Binary(BitAnd, sides, _)]) if matches!(&sides[1], Term::Unary(Unary::Negate, same, _) if **same == sides[0]) =>
        {
            let is_zero = with_number(Equal, sides[0].clone(), 0);
            Some(Term::choose(
                is_zero,
                Term::Number(0),
                Term::unary(Unary::Ctz, sides[0].clone()),
            ))
        }
        (&Term::Binary(operator @ (Less | AtMost), ..), [Term::Binary(Max, sides, _), limit])
            if sides.iter().all(is_ctz) =>
        {
            let [a, b] = sides
                .clone()
                .map(|side| Term::binary(operator, side, limit.clone()));
            Some(Term::binary(And, a, b))
        }
        (
            Term::Binary(operator, ..),
            [
                Term::Unary(Unary::Ctz, inner, _),
                Term::Number(zeros @ 0..=6),
            ],
        ) => {
            let residue = |bits: i128| with_number(Remainder, *inner.clone(), 1 << bits);
            let below = |bits| {
                let is_zero = with_number(Equal, *inner.clone(), 0);
                Term::binary(Or, is_zero, with_number(Unequal, residue(bits), 0))
            };
            match operator {
                Equal | Unequal => Some(with_number(*operator, residue(zeros + 1), 1 << zeros)),
                Less => Some(below(*zeros)),
                AtMost => Some(below(zeros + 1)),
                AtLeast => Some(build::not(below(*zeros))),
                Greater => Some(build::not(below(zeros + 1))),
                _ => None,
            }
        }
        _ => None,
    }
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
            (commutes(operator) || operator.is_comparison())
                && !right.0.is_empty()
                && right.0.iter().min() < left.0.iter().min()
        }
    }
}

fn plainer(term: &Term) -> Option<Term> {
    use Binary::*;
    use Term::Number;
    let (operator, [left, right]) = match term.clone() {
        Term::Binary(operator, sides, _) => (operator, *sides),
        Term::Choose(parts) => {
            let [test, yes, no] = *parts;
            let last = if test.infix() == Some(Or) {
                &test.operands()[1]
            } else {
                &test
            };
            return (last.infix() == Some(Unequal))
                .then(|| Term::choose(build::not(test), no, yes));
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
        (Equal, Term::Binary(Divide, sides, _), &Number(times @ (0 | 1)))
            if !sides[1].is_constant() =>
        {
            Term::binary(
                Less,
                sides[0].clone(),
                build::times(times + 1, sides[1].clone()),
            )
        }
        (_, Term::Binary(Subtract, sides, _), _)
            if operator.is_comparison() && sides[1] == right =>
        {
            Term::binary(operator, sides[0].clone(), build::times(2, right))
        }
        (Subtract, _, Term::Binary(Subtract, sides, _)) if sides[1] == left => {
            Term::binary(Subtract, build::times(2, left), sides[0].clone())
        }
        (_, Term::Binary(Subtract, sides, _), Number(0)) if operator.is_comparison() => {
            Term::Binary(operator, sides.clone(), 0)
        }
        (Add, _, &Number(less @ ..0)) => with_number(Subtract, left, -less),
        (Add, ..) if left == right => with_number(Multiply, left, 2),
        (BitAnd, _, &Number(mask @ (1 | 3 | 7 | 15 | 31 | 63))) => {
            with_number(Remainder, left, mask + 1)
        }
        (ShiftRight, _, &Number(bits @ 1..=6)) => with_number(Divide, left, 1 << bits),
        (ShiftLeft, _, &Number(bits @ 1..=6)) => with_number(Multiply, left, 1 << bits),
        (AtMost | AtLeast, _, &Number(only)) => with_number(Equal, left, only),
        (Less, _, &Number(above)) => with_number(Equal, left, above - 1),
        (Greater, _, &Number(below)) => with_number(Equal, left, below + 1),
        (Unequal, _, Number(0)) if is_parity(&left) => with_number(Equal, left, 1),
        (Unequal, _, Number(1)) if is_parity(&left) => with_number(Equal, left, 0),
        (_, Term::Binary(inner, sides, _), _) if *inner == operator => {
            let [first, middle] = *sides.clone();
            if !is_misplaced(operator, &middle, &right) {
                return None;
            }
            Term::binary(operator, Term::binary(operator, first, right), middle)
        }
        _ if is_misplaced(operator, &left, &right) => {
            Term::binary(mirrored.unwrap_or(operator), right, left)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::tests::{NAMES, known_table, parse};
    use super::*;

    #[test]
    fn writes_what_a_person_would() {
        for (goal, found, tidied) in [
            (Goal::Values, "(b >> 1) + (3 & a)", "a % 4 + b / 2"),
            (Goal::Values, "(a + 3 * b) % 4 % 2", "(a + b) % 2"),
            (Goal::Values, "(a + c * c) % 2", "(a + c) % 2"),
            (Goal::Values, "a % 2 != 0", "a % 2"),
            (Goal::Values, "prime_factors(a & -a)", "a == 0 ? 0 : ctz(a)"),
            (
                Goal::Values,
                "ctz(a) <= 1 ? a : b",
                "a != 0 && a % 4 == 0 ? b : a",
            ),
            (Goal::Losing, "b == (c ^ a)", "(a ^ b ^ c) == 0"),
            (
                Goal::Losing,
                "a % 7 == 2 || 1 > a % 7",
                "a % 7 == 0 || a % 7 == 2",
            ),
        ] {
            let data = known_table((goal, 3, 0, found), 9);
            assert_eq!(
                tidy(parse(found), goal, |it| data.holds(it, goal)).display(&NAMES),
                tidied
            );
        }
    }
}
