//! How hard a formula is to read. A plain operator or a variable costs 2.

use crate::expression::{Binary, Function, Term, Unary};

pub type Cost = u32;

pub const VARIABLE: Cost = 2;
/// `?:`, `&&` and `||`: cases are easier to read than the arithmetic that could replace them.
pub const BRANCH: Cost = 1;
/// Added for an operator on the wrong kind of operand. `popcount(popcount(n % 8))` is short, but it
/// is a table in disguise, and explains nothing.
pub const TRICK: Cost = 8;

/// The operators that may join all the variables as one thing.
pub const CHAINS: [Binary; 4] = [Binary::Add, Binary::Xor, Binary::Min, Binary::Max];
/// A test of a residue is one thing up to here.
pub const SMALL_MODULUS: i128 = 12;

/// What a term's value means to a reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    /// Something like a heap.
    Amount,
    /// Of bits or of factors.
    Count,
    Residue,
    Truth,
}

pub fn of_number(number: i128) -> Cost {
    match number.unsigned_abs() {
        0 | 1 => 1,
        large => (large - 1).ilog2() + 2,
    }
}

pub fn of_unary(operator: Unary) -> Cost {
    match operator {
        Unary::Complement => 6,
        Unary::Negate => 4,
        Unary::Isqrt | Unary::PrimeFactors => 3,
        _ => 2,
    }
}

pub fn of_binary(operator: Binary) -> Cost {
    match operator {
        Binary::And | Binary::Or => BRANCH,
        Binary::Gcd => 4,
        Binary::ShiftLeft | Binary::ShiftRight => 3,
        _ if operator.is_comparison() => 3,
        _ => 2,
    }
}

/// On a few small numbers these can mimic anything: `isqrt(2 * k)` is 1, 2, 3, 4 at 1, 4, 7, 10.
pub fn is_exotic_unary(operator: Unary) -> bool {
    !matches!(operator, Unary::Not | Unary::Abs | Unary::Negate)
}

pub fn is_exotic_binary(operator: Binary) -> bool {
    use Binary::*;
    matches!(operator, BitAnd | BitOr | ShiftLeft | ShiftRight | Gcd)
}

pub fn is_exotic(term: &Term) -> bool {
    term.nodes().any(|node| match node {
        Term::Unary(operator, ..) => is_exotic_unary(*operator),
        Term::Binary(operator, ..) => is_exotic_binary(*operator),
        _ => false,
    })
}

/// The result's kind, and whether this is a trick.
pub fn unary_kind(operator: Unary, operand: Kind) -> (Kind, bool) {
    let kind = match operator {
        Unary::Not => Kind::Truth,
        Unary::Popcount | Unary::Ctz | Unary::Ilog2 | Unary::PrimeFactors => Kind::Count,
        _ => operand,
    };
    (kind, operand != Kind::Amount)
}

/// The result's kind, and whether this is a trick.
pub fn binary_kind(operator: Binary, left: Kind, right: Kind) -> (Kind, bool) {
    use {Binary::*, Kind::*};
    let either = |kind| left == kind || right == kind;
    let kind = match operator {
        And | Or => return (Truth, false),
        _ if operator.is_comparison() => Truth,
        Remainder if either(Number) => Residue,
        ShiftLeft => Amount,
        _ if either(Amount) => Amount,
        _ if either(Count) => Count,
        _ => Residue,
    };
    let is_trick = match operator {
        _ if either(Truth) => true,
        BitAnd | BitOr => left != Amount || right != Amount,
        Xor => either(Count) || either(Number),
        Gcd => left != Amount || right != Amount,
        Min | Max => either(Number),
        Subtract => left == Number && right == Amount,
        Divide | Remainder => left == Number || matches!(right, Count | Residue),
        ShiftRight => left != Amount || matches!(right, Amount | Residue),
        ShiftLeft => !matches!((left, right), (Number, Count) | (_, Number)),
        Multiply => either(Count) && !either(Number),
        _ => false,
    };
    (kind, is_trick)
}

/// What a term of this length costs if it has no cases: past a few operators, each weighs double.
pub fn in_one_piece(length: Cost) -> Cost {
    length + length.saturating_sub(12)
}

pub fn of(term: &Term) -> Cost {
    // A fold is given a name, read once, and then used as a variable is.
    let (mut named, mut folds) = (term.clone(), Vec::new());
    name_folds(&mut named, &mut folds);
    // `n / sum(a)` is a way to say that all are 1.
    let is_trick = |node: &&Term| {
        matches!(node.infix(), Some(Binary::Divide | Binary::Remainder))
            && matches!(node.operands()[1], Term::Call(fold, ..) if fold != Function::Gcd)
    };
    let tricks = TRICK * term.nodes().filter(is_trick).count() as Cost;
    of_cases(&named) + tricks + folds.iter().map(of_leaf).sum::<Cost>()
}

/// How much more than a variable.
pub fn of_leaf(leaf: &Term) -> Cost {
    let length = measure(leaf).0 + 2 * Cost::from(is_exotic(leaf));
    length + 3 * length.saturating_sub(7) / 2 - VARIABLE
}

fn name_folds(term: &mut Term, folds: &mut Vec<Term>) {
    match term {
        Term::Call(function, ..) if *function >= Function::Len => {
            let fold = std::mem::replace(term, Term::Variable(0));
            folds.extend((!folds.contains(&fold)).then_some(fold));
        }
        _ => term
            .operands_mut()
            .iter_mut()
            .for_each(|it| name_folds(it, folds)),
    }
}

fn of_cases(term: &Term) -> Cost {
    match term {
        Term::Choose(_) | Term::Binary(Binary::And | Binary::Or, ..) => {
            BRANCH + term.operands().iter().map(of_cases).sum::<Cost>()
        }
        Term::Call(Function::Table, ..) => measure(term).0,
        _ => in_one_piece(measure(term).0),
    }
}

/// The term's length, with its tricks, and its kind.
pub fn measure(term: &Term) -> (Cost, Kind) {
    if let Some(measured) = idiom(term) {
        return measured;
    }
    let (cost, (kind, is_trick)) = match term {
        Term::Number(number) => return (of_number(*number), Kind::Number),
        Term::Variable(_) => return (VARIABLE, Kind::Amount),
        Term::Call(function, arguments, _) => return of_call(*function, arguments),
        Term::Choose(parts) => {
            return (
                BRANCH + parts.iter().map(|part| measure(part).0).sum::<Cost>(),
                Kind::Amount,
            );
        }
        Term::Unary(operator, inner, _) => {
            let (cost, kind) = measure(inner);
            (of_unary(*operator) + cost, unary_kind(*operator, kind))
        }
        Term::Binary(operator, sides, _) => {
            let [left, right] = sides.each_ref().map(measure);
            (
                of_binary(*operator) + left.0 + right.0,
                binary_kind(*operator, left.1, right.1),
            )
        }
    };
    (cost + if is_trick { TRICK } else { 0 }, kind)
}

fn of_call(function: Function, arguments: &[Term]) -> (Cost, Kind) {
    use Function::*;
    let (own, kind) = match function {
        Letter => return (1, Kind::Number),
        // Past some length a table is only looked at, and not read.
        Table => ((6 + 2 * arguments.len()).min(44) as Cost, Kind::Amount),
        All | Any => (0, Kind::Truth),
        Len | Sum | Min | Max | Count => (1, Kind::Amount),
        Item => (
            1 + Cost::from(!matches!(arguments[1], Term::Number(0 | -1))),
            Kind::Amount,
        ),
        Xor | Leading | Sorted | Counts => (2, Kind::Amount),
        Slice if matches!(arguments[3], Term::Number(2 | -2)) => (2, Kind::Amount),
        Gcd | Slice | Distinct | Runs | Blocks | Places | Again => (3, Kind::Amount),
        Gaps => (4, Kind::Amount),
    };
    let is_view_of_view = function >= Slice && matches!(arguments[0], Term::Call(..));
    (
        own + Cost::from(is_view_of_view) + measure(&arguments[0]).0,
        kind,
    )
}

/// What a reader takes in whole: `min(a, b)`, `a + b + c`, `abs(a - b)`, `a & -a`, `a == 0`,
/// `a % 4 == 3` and `a % (b + 1)`. A fold or a view may stand for `a` in a test.
fn idiom(term: &Term) -> Option<(Cost, Kind)> {
    use self::Binary::*;
    use Term::{Number, Variable};
    match (term, term.operands()) {
        (&Term::Binary(operator, ..), _)
            if CHAINS.contains(&operator) && chain(term, operator) >= Some(3) =>
        {
            chain(term, operator).map(|count| (VARIABLE * count, Kind::Amount))
        }
        (Term::Binary(Min | Max, ..), [Variable(_), Variable(_)]) => Some((4, Kind::Amount)),
        (Term::Unary(Unary::Abs, ..), [Term::Binary(Subtract, sides, _)]) => {
            matches!(**sides, [Variable(_), Variable(_)]).then_some((4, Kind::Amount))
        }
        (Term::Binary(BitAnd, ..), [a @ Variable(_), Term::Unary(Unary::Negate, b, _)]) => {
            (*a == **b).then_some((6, Kind::Amount))
        }
        (Term::Binary(Equal, ..), [a @ Term::Call(..), Number(1)]) => {
            Some((2 + measure(a).0, Kind::Truth))
        }
        (Term::Binary(Remainder, ..), [Variable(_), Term::Binary(Add, sides, _)]) => {
            matches!(**sides, [Variable(_), Variable(_) | Number(1)]).then_some((5, Kind::Amount))
        }
        (
            Term::Binary(Equal | Unequal, ..),
            [
                a @ (Variable(_) | Term::Call(..)),
                Number(0) | Term::Call(Function::Letter, ..),
            ],
        ) => Some((2 + measure(a).0, Kind::Truth)),
        (
            Term::Binary(Equal, ..),
            [
                a @ Variable(_),
                Term::Call(Function::Min | Function::Max, list, _),
            ],
        ) => (list[0] == *a).then_some((6, Kind::Truth)),
        (Term::Binary(Equal | Unequal, ..), [Term::Binary(Remainder, sides, _), Number(_)]) => {
            let [a, Number(modulus @ ..=SMALL_MODULUS)] = &**sides else {
                return None;
            };
            let is_whole = matches!(a, Variable(_) | Term::Call(..))
                || matches!(a, Term::Binary(Min | Max, ..)) && idiom(a).is_some();
            is_whole.then(|| (1 + measure(a).0 + of_number(*modulus), Kind::Truth))
        }
        _ => None,
    }
}

/// How many variables the term joins, if that is all it does.
fn chain(term: &Term, by: Binary) -> Option<Cost> {
    match (term, term.operands()) {
        (Term::Variable(_), _) => Some(1),
        (Term::Binary(operator, ..), [rest, Term::Variable(_)]) if *operator == by => {
            Some(chain(rest, by)? + 1)
        }
        _ => None,
    }
}
