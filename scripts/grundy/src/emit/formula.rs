//! An expression as a function.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::{Language, range};
use crate::expression::{Binary, Term, Unary};
use crate::guess::Goal;

pub struct Printer {
    language: Language,
    names: Vec<String>,
    /// The helpers called so far.
    pub used: BTreeSet<&'static str>,
}

/// Code, and whether it needs parentheses to be an operand.
struct Code(String, bool);

impl Code {
    fn operand(self) -> String {
        if self.1 {
            format!("({})", self.0)
        } else {
            self.0
        }
    }
}

fn is_test(term: &Term) -> bool {
    let tests = |it: Binary| it.is_comparison() || matches!(it, Binary::And | Binary::Or);
    matches!(term, Term::Unary(Unary::Not, ..)) || term.infix().is_some_and(tests)
}

fn uses(term: &Term, index: usize) -> bool {
    *term == Term::Variable(index) || term.operands().iter().any(|it| uses(it, index))
}

impl Printer {
    pub fn new(language: Language, names: &[&str]) -> Self {
        // No keyword is one letter long, or ends in `_`.
        let are_plain = names.concat().chars().all(|it| it.is_ascii_lowercase());
        let names = names
            .iter()
            .zip('a'..)
            .map(|(name, letter)| match name.len() {
                _ if !are_plain => letter.to_string(),
                1 => name.to_string(),
                _ => format!("{name}_"),
            });
        Self {
            language,
            names: names.collect(),
            used: BTreeSet::new(),
        }
    }

    pub fn function(&mut self, term: &Term, goal: Goal) -> Result<String> {
        let language = self.language;
        // The steps are wider than the result that Rust returns.
        let largest_result = match goal {
            Goal::Values => u64::MAX as f64,
            Goal::Losing => f64::INFINITY,
        };
        let limit = range::safe_input(term, language.capacity(), largest_result)
            .context("the formula's numbers do not fit in `long long`; try --emit rust")?;
        let (name, body) = match goal {
            Goal::Values => ("grundy", self.number(term)),
            Goal::Losing => ("losing", self.test(term)),
        };
        let names = self.names.iter().enumerate();
        let names = names
            .map(|(index, name)| (name, uses(term, index)))
            .collect_vec();
        let code = if language == Language::Rust {
            let parameter = |(name, is_used): &(_, bool)| {
                format!("{}{name}: u64", if *is_used { "" } else { "_" })
            };
            let parameters = names.iter().map(parameter).join(", ");
            let wide = names
                .iter()
                .filter(|it| it.1)
                .map(|(name, _)| format!("    let {name} = i128::from({name});\n"));
            let (kind, body) = match goal {
                Goal::Values => (
                    "u64",
                    format!("let value: i128 = {};\n    value as u64", body.0),
                ),
                Goal::Losing => ("bool", body.0),
            };
            format!(
                "#[allow(dead_code)]\nfn {name}({parameters}) -> {kind} {{\n{}    {body}\n}}\n",
                { wide }.join("")
            )
        } else {
            let parameters = names
                .iter()
                .map(|(name, _)| format!("long long {name}"))
                .join(", ");
            let unused = names
                .iter()
                .filter(|it| !it.1)
                .map(|(name, _)| format!("    (void){name};\n"));
            let kind = if goal == Goal::Values {
                "long long"
            } else {
                "int"
            };
            format!(
                "{kind} {name}({parameters}) {{\n{}    return {};\n}}\n",
                { unused }.join(""),
                body.0
            )
        };
        Ok(language.comment(&limit_sentence(limit)) + &code)
    }

    fn call(&mut self, helper: &'static str, term: &Term) -> Code {
        self.used.insert(helper);
        let arguments = term
            .operands()
            .iter()
            .map(|it| self.number(it).0)
            .join(", ");
        Code(format!("sg_{helper}({arguments})"), false)
    }

    fn number(&mut self, term: &Term) -> Code {
        let language = self.language;
        match term {
            _ if is_test(term) => {
                let test = self.test(term);
                language.pick(Code(format!("i128::from({})", test.0), false), test)
            }
            Term::Number(number) => {
                let suffix = if *number > 0xFFFF {
                    language.pick("_i128", "LL")
                } else {
                    ""
                };
                Code(format!("{number}{suffix}"), false)
            }
            Term::Variable(index) => Code(self.names[*index].clone(), false),
            Term::Unary(operator, ..) if operator.is_function() => {
                self.call(operator.symbol(), term)
            }
            Term::Unary(operator, operand, _) => {
                let symbol = if *operator == Unary::Negate {
                    "-"
                } else {
                    language.pick("!", "~")
                };
                Code(
                    format!("{symbol}{}", self.arithmetic(operand).operand()),
                    true,
                )
            }
            Term::Binary(operator, operands, _) => match (operator, &operands[1]) {
                _ if operator.is_function() => self.call(operator.symbol(), term),
                (Binary::ShiftLeft, _) => self.call("shl", term),
                (Binary::ShiftRight, by) if !matches!(by, Term::Number(..31)) => {
                    self.call("shr", term)
                }
                _ => self.between(*operator, operands),
            },
            Term::Choose(parts) => self.choose(parts, Self::number),
            Term::Call(..) => unreachable!("a one-line rule has no list"),
        }
    }

    /// A number that C++ does not take for a `bool`, of which it would warn.
    fn arithmetic(&mut self, term: &Term) -> Code {
        match self.number(term) {
            Code(test, _) if is_test(term) && self.language == Language::C => {
                Code(format!("(long long)({test})"), false)
            }
            code => code,
        }
    }

    fn between(&mut self, operator: Binary, operands: &[Term; 2]) -> Code {
        let [left, right] = operands.each_ref().map(|term| {
            let code = self.arithmetic(term);
            // `*`, `/` and `%` bind tighter than `+` and the comparisons in every language.
            let is_tight = term
                .infix()
                .is_some_and(|it| it.level() == Binary::Multiply.level())
                && (operator.is_comparison() || operator.level() == Binary::Add.level());
            if is_tight { code.0 } else { code.operand() }
        });
        Code(format!("{left} {} {right}", operator.symbol()), true)
    }

    fn test(&mut self, term: &Term) -> Code {
        match term {
            Term::Unary(Unary::Not, operand, _) if is_test(operand) => {
                Code(format!("!{}", self.test(operand).operand()), false)
            }
            Term::Unary(Unary::Not, operand, _) => {
                Code(format!("{} == 0", self.number(operand).operand()), true)
            }
            Term::Binary(operator @ (Binary::And | Binary::Or), operands, _) => {
                let [left, right] = operands.each_ref().map(|term| {
                    let is_tight = term
                        .infix()
                        .is_some_and(|it| it == *operator || it.is_comparison());
                    let code = self.test(term);
                    if is_tight { code.0 } else { code.operand() }
                });
                Code(format!("{left} {} {right}", operator.symbol()), true)
            }
            Term::Binary(operator, operands, _) if operator.is_comparison() => {
                self.between(*operator, operands)
            }
            Term::Choose(parts) => self.choose(parts, Self::test),
            _ => Code(format!("{} != 0", self.number(term).operand()), true),
        }
    }

    fn choose(&mut self, [test, yes, no]: &[Term; 3], print: fn(&mut Self, &Term) -> Code) -> Code {
        let nests = |term: &Term| matches!(term, Term::Choose(_));
        let condition = self.test(test);
        let condition = if nests(test) {
            condition.operand()
        } else {
            condition.0
        };
        let (Code(yes, _), Code(rest, _)) = (print(self, yes), print(self, no));
        let text = match (self.language, nests(no)) {
            (Language::Rust, true) => format!("if {condition} {{ {yes} }}\n        else {rest}"),
            (Language::Rust, false) => format!("if {condition} {{ {yes} }} else {{ {rest} }}"),
            (Language::C, true) => format!("{condition} ? {yes}\n        : {rest}"),
            (Language::C, false) => format!("{condition} ? {yes} : {rest}"),
        };
        Code(text, true)
    }
}

pub fn limit_sentence(limit: u64) -> String {
    match limit {
        u64::MAX => "No input overflows.".to_owned(),
        1000.. => format!("No input up to 10^{} overflows.", limit.ilog10()),
        _ => format!("No input up to {limit} overflows."),
    }
}
