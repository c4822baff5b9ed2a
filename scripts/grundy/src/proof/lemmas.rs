//! Truths about division by a variable, which make the usual steps of a game linear. z3 does not
//! find them in time.

use itertools::Itertools;

use super::claims::{compare, implies};
use crate::expression::{Binary, Term, Unary};
use crate::guess::build::{all, any, with_number};

const MOST_DIVISIONS: usize = 8;

/// About each two divisions in `facts` that have the same divisor.
pub fn lemmas(facts: &[Term], names: &[&str]) -> Vec<Term> {
    use Binary::*;
    let nodes = |operator: Binary| {
        let found = facts.iter().flat_map(Term::nodes).filter(|it| {
            it.infix() == Some(operator) && !it.operands().iter().any(Term::is_constant)
        });
        // Terms differ in their columns.
        found
            .unique_by(|it| it.display(names))
            .take(MOST_DIVISIONS)
            .collect_vec()
    };
    let is_same = |a: &Term, b: &Term| a.display(names) == b.display(names);
    let mut lemmas = Vec::new();
    for (operator, products) in [(Remainder, Vec::new()), (Divide, nodes(Multiply))] {
        for [first, second] in nodes(operator).into_iter().array_combinations() {
            let ([x, by], [y, other]) = (
                [0, 1].map(|at| &first.operands()[at]),
                [0, 1].map(|at| &second.operands()[at]),
            );
            if !is_same(by, other) {
                continue;
            }
            let is_usual = all([
                with_number(AtLeast, x.clone(), 0),
                with_number(AtLeast, y.clone(), 0),
                with_number(Greater, by.clone(), 0),
            ]);
            let (gap, rise) = (compare(Subtract, x, y), compare(Subtract, first, second));
            let mut add = |condition: Term, then: Term| {
                lemmas.push(implies(all([is_usual.clone(), condition]), then))
            };
            if operator == Remainder {
                let wrapped = [
                    gap.clone(),
                    compare(Subtract, &gap, by),
                    compare(Add, &gap, by),
                ];
                add(
                    compare(AtMost, &Term::unary(Unary::Abs, gap.clone()), by),
                    any(wrapped.map(|it| compare(Equal, &rise, &it))),
                );
            }
            for (product, at) in products
                .iter()
                .cartesian_product(0..2)
                .filter(|(it, at)| is_same(&it.operands()[*at], by))
            {
                add(
                    compare(Equal, &gap, product),
                    compare(Equal, &rise, &product.operands()[1 - at]),
                );
            }
        }
    }
    lemmas
}
