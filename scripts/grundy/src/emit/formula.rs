//! An expression as code, with the statements that must come before it.

use itertools::Itertools;

use super::Language;
use crate::expression::{Binary, Function, Term, Unary, letter};
use crate::guess::Goal;
use crate::guess::build::{is_test, not};

pub struct Printer {
    pub language: Language,
    /// The type of every number.
    pub wide: &'static str,
    pub names: Vec<String>,
    pub statements: Vec<String>,
    /// Terms that stand for a variable, or in a loop for an item.
    pub known: Vec<(Term, String)>,
    /// The code for each list's length in C, and the room that a list needs.
    pub lengths: Vec<Option<String>>,
    pub room: u64,
    made: Vec<String>,
}

/// Code, and whether it needs parentheses to be an operand.
pub struct Code(pub String, bool);

impl Code {
    pub fn operand(self) -> String {
        if self.1 {
            format!("({})", self.0)
        } else {
            self.0
        }
    }
}

impl Printer {
    pub fn new(language: Language, wide: &'static str, names: &[&str]) -> Self {
        // No keyword is one letter long, or ends in `_`.
        let lower = names.iter().map(|it| it.to_ascii_lowercase()).collect_vec();
        let are_plain = lower.iter().all_unique()
            && lower.concat().chars().all(|it| it.is_ascii_alphanumeric());
        let names =
            lower
                .into_iter()
                .zip(('a'..='z').cycle().zip(0..))
                .map(|(name, (letter, count))| match name.len() {
                    _ if !are_plain => letter.to_string() + &"_".repeat(count / 26),
                    1 => name,
                    _ => format!("{name}_"),
                });
        Self {
            language,
            wide,
            names: names.collect(),
            statements: Vec::new(),
            known: Vec::new(),
            lengths: Vec::new(),
            room: 0,
            made: Vec::new(),
        }
    }

    /// A name for a loop's variable, which hides none of the game's.
    pub fn local(&self, letter: &str) -> String {
        letter.repeat(1 + usize::from(self.names.iter().any(|it| it == letter)))
    }

    /// A name that has not been given yet.
    pub fn fresh(&mut self, wish: &str) -> String {
        self.made.push(wish.to_owned());
        match self.made.iter().filter(|it| *it == wish).count() {
            1 => wish.to_owned(),
            count => format!("{wish}{count}"),
        }
    }

    /// A whole formula. A recurrence becomes a loop, and then its last case.
    pub fn formula(&mut self, mut term: &Term, goal: Goal) -> String {
        if let [test, base, Term::Call(Function::Again, next, _)] = term.operands() {
            let (goes_on, next, n) = (
                self.test(&not(test.clone())).0,
                self.number(&next[0]).0,
                &self.names[0],
            );
            self.statements.push(self.language.pick(
                format!("let mut {n} = {n};\nwhile {goes_on} {{\n    {n} = {next};\n}}"),
                format!("while ({goes_on}) {n} = {next};"),
            ));
            term = base;
        }
        match goal {
            Goal::Values => self.number(term).0,
            Goal::Losing => self.test(term).0,
        }
    }

    fn table(&mut self, table: &[Term]) -> Code {
        let (language, wide, count) = (self.language, self.wide, table.len() - 1);
        let name = self.fresh(language.pick("TABLE", "table"));
        let numbers = table[1..].iter().map(|it| self.number(it).0).collect_vec();
        let numbers = match count {
            ..=20 => numbers.join(", "),
            _ => format!(
                "\n{}",
                numbers
                    .chunks(20)
                    .map(|row| format!("    {},\n", row.join(", ")))
                    .join("")
            ),
        };
        self.statements.push(language.pick(
            format!("static {name}: [{wide}; {count}] = [{numbers}];"),
            format!("static const {wide} {name}[{count}] = {{{numbers}}};"),
        ));
        let index = self.arithmetic(&table[0]);
        Code(
            match language {
                Language::Rust => format!("{name}[{} as usize]", index.operand()),
                Language::C => format!("{name}[{}]", index.0),
            },
            false,
        )
    }

    fn call(&mut self, helper: &'static str, term: &Term) -> Code {
        let arguments = term
            .operands()
            .iter()
            .map(|it| self.number(it).0)
            .join(", ");
        Code(format!("sg_{helper}({arguments})"), false)
    }

    pub fn number(&mut self, term: &Term) -> Code {
        let language = self.language;
        if let Some((_, code)) = self
            .known
            .iter()
            .rfind(|it| it.0 == *term && !is_test(term))
        {
            return Code(code.clone(), false);
        }
        match term {
            _ if is_test(term) => {
                let test = self.test(term);
                language.pick(
                    Code(format!("{}::from({})", self.wide, test.0), false),
                    test,
                )
            }
            Term::Number(number) => {
                let suffix = if number.abs() > 0xFFFF {
                    language.pick(format!("_{}", self.wide), "LL".into())
                } else {
                    String::new()
                };
                Code(format!("{number}{suffix}"), *number < 0)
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
            Term::Call(Function::Table, table, _) => self.table(table),
            Term::Call(Function::Letter, value, _) => {
                match letter(term.evaluate(&[0; 0]).unwrap_or(0)) {
                    letter if letter.is_ascii_graphic() && !letter.is_ascii_digit() => Code(
                        language.pick(
                            format!("{}::from(b{letter:?})", self.wide),
                            format!("{letter:?}"),
                        ),
                        false,
                    ),
                    _ => self.number(&value[0]),
                }
            }
            Term::Call(..) => Code(self.fold(term), false),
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
            let mut code = self.arithmetic(term);
            // What was read is a `long long`, and must be wide before a step that grows.
            let grows = operator.level() >= Binary::Add.level() && std::ptr::eq(term, &operands[0]);
            if grows && self.wide == "__int128" {
                code = Code(format!("(__int128){}", code.operand()), false);
            }
            // `*`, `/` and `%` bind tighter than `+` and the comparisons in every language.
            let is_tight = term
                .infix()
                .is_some_and(|it| it.level() == Binary::Multiply.level())
                && (operator.is_comparison() || operator.level() == Binary::Add.level());
            if is_tight { code.0 } else { code.operand() }
        });
        Code(format!("{left} {} {right}", operator.symbol()), true)
    }

    pub fn test(&mut self, term: &Term) -> Code {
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
            Term::Call(Function::All | Function::Any, ..) => Code(self.fold(term), false),
            Term::Number(number) => Code(
                self.language.pick(
                    (*number != 0).to_string(),
                    u8::from(*number != 0).to_string(),
                ),
                false,
            ),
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
            (Language::Rust, true) => format!("if {condition} {{ {yes} }}\n    else {rest}"),
            (Language::Rust, false) => format!("if {condition} {{ {yes} }} else {{ {rest} }}"),
            (Language::C, true) => format!("{condition} ? {yes}\n    : {rest}"),
            (Language::C, false) => format!("{condition} ? {yes} : {rest}"),
        };
        Code(text, true)
    }
}
