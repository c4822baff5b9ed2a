//! Puts terms together the way that a person would write them.

use super::data::Goal;
use crate::expression::{Binary, Function, Term, Unary};

pub fn with_number(operator: Binary, term: Term, number: impl Into<i128>) -> Term {
    Term::binary(operator, term, Term::Number(number.into()))
}

pub fn plus(term: Term, constant: impl Into<i128>) -> Term {
    match (term, constant.into()) {
        (Term::Number(number), constant) => Term::Number(number + constant),
        (term, 0) => term,
        (term, constant @ ..0) => with_number(Binary::Subtract, term, -constant),
        (Term::Unary(Unary::Negate, term, _), constant) => {
            Term::binary(Binary::Subtract, Term::Number(constant), *term)
        }
        (term, constant) => with_number(Binary::Add, term, constant),
    }
}

pub fn sum(left: Term, right: Term) -> Term {
    match (left, right) {
        (term, Term::Number(constant)) | (Term::Number(constant), term) => plus(term, constant),
        (left, right) => Term::binary(Binary::Add, left, right),
    }
}

pub fn times(factor: i128, term: Term) -> Term {
    match factor {
        0 => Term::Number(0),
        1 => term,
        -1 => Term::unary(Unary::Negate, term),
        _ => Term::binary(Binary::Multiply, Term::Number(factor), term),
    }
}

pub fn over(term: Term, divisor: i128) -> Term {
    if divisor == 1 {
        term
    } else {
        with_number(Binary::Divide, term, divisor)
    }
}

pub fn table(index: Term, values: impl IntoIterator<Item = i128>) -> Term {
    Term::call(
        Function::Table,
        [index]
            .into_iter()
            .chain(values.into_iter().map(Term::Number)),
    )
}

pub fn any(conditions: impl IntoIterator<Item = Term>) -> Term {
    connect(conditions, Binary::Or, 0)
}

pub fn all(conditions: impl IntoIterator<Item = Term>) -> Term {
    connect(conditions, Binary::And, 1)
}

fn connect(conditions: impl IntoIterator<Item = Term>, operator: Binary, idle: i128) -> Term {
    let join = |left, right| match (left, right) {
        (Term::Number(number), other) | (other, Term::Number(number))
            if (number != 0) == (idle != 0) =>
        {
            other
        }
        (Term::Number(_), _) | (_, Term::Number(_)) => Term::Number(1 - idle),
        (left, Term::Binary(inner, sides, _)) if inner == operator => connect(
            [left].into_iter().chain(*sides).collect::<Vec<_>>(),
            operator,
            idle,
        ),
        (left, right) => Term::binary(operator, left, right),
    };
    conditions.into_iter().fold(Term::Number(idle), join)
}

/// Whether it is always 0 or 1.
pub fn is_test(term: &Term) -> bool {
    let tests = |it: Binary| it.is_comparison() || matches!(it, Binary::And | Binary::Or);
    matches!(
        term,
        Term::Unary(Unary::Not, ..) | Term::Call(Function::All | Function::Any, ..)
    ) || term.infix().is_some_and(tests)
}

/// A term that is 1 where this one is not 0.
pub fn as_condition(term: Term) -> Term {
    match term {
        Term::Number(number) => Term::Number((number != 0).into()),
        Term::Choose(_) => term,
        _ if is_test(&term) => term,
        _ => with_number(Binary::Unequal, term, 0),
    }
}

pub fn is_parity(term: &Term) -> bool {
    matches!(term, Term::Binary(Binary::Remainder, sides, _) if sides[1] == Term::Number(2))
}

pub fn not(term: Term) -> Term {
    use Binary::*;
    let opposites = [
        (Equal, Unequal),
        (Less, AtLeast),
        (AtMost, Greater),
        (And, Or),
    ];
    let opposite = |operator| {
        let mut both_ways = opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        both_ways.find_map(|(a, b)| (a == operator).then_some(b))
    };
    match term {
        Term::Number(number) => Term::Number((number == 0).into()),
        Term::Call(Function::All, list, _) => Term::call(Function::Any, list.into_iter().map(not)),
        Term::Call(Function::Any, list, _) => Term::call(Function::All, list.into_iter().map(not)),
        Term::Binary(operator, sides, _) => match opposite(operator) {
            Some(other @ (And | Or)) => Term::Binary(other, Box::new(sides.map(not)), 0),
            Some(other) => Term::Binary(other, sides, 0),
            None => with_number(Equal, Term::Binary(operator, sides, 0), 0),
        },
        _ => with_number(Equal, term, 0),
    }
}

/// `test ? yes : no`, or its form with `&&` or `||`.
pub fn branch(goal: Goal, test: Term, yes: Term, no: Term) -> Term {
    if goal == Goal::Values {
        return Term::choose(test, yes, no);
    }
    match (as_condition(yes), as_condition(no)) {
        (Term::Number(1), Term::Number(0)) => test,
        (Term::Number(0), Term::Number(1)) => not(test),
        (Term::Number(1), no) => Term::binary(Binary::Or, test, no),
        (Term::Number(0), no) => Term::binary(Binary::And, not(test), no),
        (yes, Term::Number(1)) => Term::binary(Binary::Or, not(test), yes),
        (yes, Term::Number(0)) => Term::binary(Binary::And, test, yes),
        (yes, no) => Term::choose(test, yes, no),
    }
}
