//! Writes conditions and cases the way that a person would.

use crate::expression::{Binary, Term};
use crate::guess::data::Goal;

pub fn with_number(operator: Binary, term: Term, number: impl Into<i128>) -> Term {
    Term::binary(operator, term, Term::Number(number.into()))
}

/// A term that is 1 where this one is not 0.
pub fn as_condition(term: Term) -> Term {
    match term {
        Term::Number(number) => Term::Number((number != 0).into()),
        Term::Binary(Binary::And | Binary::Or, ..) | Term::Choose(_) => term,
        Term::Binary(operator, ..) if operator.is_comparison() => term,
        _ => with_number(Binary::Unequal, term, 0),
    }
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
