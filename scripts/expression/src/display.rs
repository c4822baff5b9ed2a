//! A tree as text that parses to the same tree.

use super::list::{ABSENT, letter};
use super::{Binary, Expression, Function, Term, Unary};

impl Expression {
    pub fn term(&self) -> &Term {
        &self.root
    }
}

impl Term {
    pub fn display(&self, names: &[&str]) -> String {
        let show = |term: &Self, bracketed: bool| match bracketed {
            true => format!("({})", term.display(names)),
            false => term.display(names),
        };
        let chooses = |term: &Self| matches!(term, Self::Choose(_));
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(index) => names[*index].to_owned(),
            Self::Unary(operator, operand, _) => {
                let doubles_minus = *operator == Unary::Negate && operand.starts_with_minus();
                let is_compound = operand.infix().is_some() || chooses(operand);
                let bracketed = operator.is_function() || is_compound || doubles_minus;
                format!("{}{}", operator.symbol(), show(operand, bracketed))
            }
            Self::Binary(operator, operands, _) => {
                let (symbol, [left, right]) = (operator.symbol(), &**operands);
                if operator.is_function() {
                    return format!("{symbol}({}, {})", show(left, false), show(right, false));
                }
                let [left, right] = [(left, false), (right, true)].map(|(term, on_right)| {
                    let looks_loose = |inner| inner_is_bracketed(*operator, inner, on_right);
                    show(term, chooses(term) || term.infix().is_some_and(looks_loose))
                });
                format!("{left} {symbol} {right}")
            }
            Self::Choose(parts) => {
                let [test, yes, no] = &**parts;
                let (test, yes) = (show(test, chooses(test)), show(yes, chooses(yes)));
                format!("{test} ? {yes} : {}", show(no, false))
            }
            Self::Call(Function::Letter, ..) => {
                match letter(self.evaluate(&[0; 0]).unwrap_or(-1)) {
                    '\'' => "\"'\"".into(),
                    letter => format!("'{letter}'"),
                }
            }
            Self::Call(Function::Table, table, _) => {
                let numbers = itertools::join(table[1..].iter().map(|it| show(it, false)), ", ");
                format!("[{numbers}][{}]", show(&table[0], false))
            }
            Self::Call(Function::Again, next, _) => format!("self({})", show(&next[0], false)),
            Self::Call(Function::Item | Function::Slice, parts, _) => {
                let list = show(
                    &parts[0],
                    !matches!(parts[0], Self::Variable(_) | Self::Call(..)),
                );
                let places = parts[1..].iter().map(|part| match part {
                    Self::Number(ABSENT) => String::new(),
                    _ => show(part, chooses(part)),
                });
                let places = itertools::join(places, ":");
                format!("{list}[{}]", places.strip_suffix(':').unwrap_or(&places))
            }
            Self::Call(function, list, _) => {
                format!("{}({})", function.name(), show(&list[0], false))
            }
        }
    }

    /// The outermost operator, if it stands between its operands.
    pub fn infix(&self) -> Option<Binary> {
        match self {
            Self::Binary(operator, ..) if !operator.is_function() => Some(*operator),
            _ => None,
        }
    }

    fn starts_with_minus(&self) -> bool {
        matches!(self, Self::Number(..0) | Self::Unary(Unary::Negate, ..))
    }
}

/// Where C needs parentheses, and where few readers remember its levels.
fn inner_is_bracketed(outer: Binary, inner: Binary, on_right: bool) -> bool {
    let shifts = |operator| matches!(operator, Binary::ShiftLeft | Binary::ShiftRight);
    inner.level() < outer.level() + u8::from(on_right)
        || shifts(outer)
        || shifts(inner)
        || (outer.is_bitwise() || inner.is_bitwise()) && inner != outer
        || outer.is_comparison() && inner.is_comparison()
        || (outer, inner) == (Binary::Or, Binary::And)
}

#[cfg(test)]
mod tests {
    use crate::Expression;

    #[test]
    fn prints_the_parentheses_that_a_reader_wants() {
        for (typed, printed) in [
            ("((a + b) + (a * b))", "a + b + a * b"),
            ("a - (b - 1)", "a - (b - 1)"),
            ("(a + b) % 2 * 3", "(a + b) % 2 * 3"),
            ("a + 1 >> 1 == b", "((a + 1) >> 1) == b"),
            ("a ^ b ^ 1 & a + 1", "a ^ b ^ (1 & (a + 1))"),
            ("a ^ b == 0", "a ^ (b == 0)"),
            ("a < b == 0", "(a < b) == 0"),
            ("a || a && b < (a & -a)", "a || (a && b < (a & -a))"),
            ("- -a + !(a % 2) + ~(b)", "-(-a) + !(a % 2) + ~b"),
            ("min((a), abs((a - b)))", "min(a, abs(a - b))"),
            ("[0,-1,2][a%3]+pow(a,2)", "[0, -1, 2][a % 3] + pow(a, 2)"),
            ("a<2 ? b : self(a/2)", "a < 2 ? b : self(a / 2)"),
            ("a ? b ? 1 : 2 : (b ? 3 : 4)", "a ? (b ? 1 : 2) : b ? 3 : 4"),
            ("((a ? 1 : 0) ? 2 : 3) + 1", "((a ? 1 : 0) ? 2 : 3) + 1"),
        ] {
            let parse = |text| Expression::parse(text, &["a", "b"], "").unwrap();
            assert_eq!(parse(typed).root.display(&["a", "b"]), printed);
            assert!(!parse(printed).compares_before_bits);
        }
    }
}
