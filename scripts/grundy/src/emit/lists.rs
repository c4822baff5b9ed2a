//! Folds and views as code: a loop in C, and an iterator in Rust. Each result gets a name.

use itertools::Itertools;

use super::Language;
use super::formula::Printer;
use crate::expression::{ABSENT, Function, Term};

/// A list that is gone through once.
struct Items {
    /// In C its length, and in Rust an iterator.
    all: String,
    /// In Rust, the pattern that names an item.
    pattern: String,
    /// The code for an item, and for its being other than 0.
    number: String,
    test: String,
}

impl Printer {
    /// The lists that a function of items takes its items from.
    fn sources<'a>(&self, term: &'a Term) -> Vec<&'a Term> {
        match term {
            _ if !term.is_list(&self.lengths.iter().map(Option::is_some).collect_vec()) => {
                Vec::new()
            }
            Term::Call(Function::Table, table, _) => self.sources(&table[0]),
            Term::Variable(_) | Term::Call(..) => vec![term],
            _ => term
                .operands()
                .iter()
                .flat_map(|it| self.sources(it))
                .collect(),
        }
    }

    fn items(&mut self, term: &Term) -> Items {
        let outer = self.known.clone();
        self.known.retain(|it| {
            !it.0
                .is_list(&self.lengths.iter().map(Option::is_some).collect_vec())
        });
        let mut sources = self.sources(term);
        sources.dedup();
        let (alls, names): (Vec<String>, Vec<String>) = sources
            .iter()
            .zip(["x", "y"].iter().cycle())
            .map(|(it, name)| self.source(it, name))
            .unzip();
        let before = self.known.len();
        self.known
            .extend(sources.into_iter().cloned().zip(names.clone()));
        let count = self.known.len();
        let (number, test) = (self.number(term).0, self.test(term).0);
        self.known.drain(before..count);
        self.known.extend(outer);
        let (all, pattern) = match (self.language, &alls[..]) {
            (Language::Rust, [first, second]) => (
                format!("{first}.zip({second})"),
                format!("({})", names.join(", ")),
            ),
            _ => (alls[0].clone(), names[0].clone()),
        };
        Items {
            all,
            pattern,
            number,
            test,
        }
    }

    /// As `Items::all`, with the code for an item. A slice drops items from its ends, or takes every other.
    fn source(&mut self, term: &Term, item: &str) -> (String, String) {
        let (list, [start, stop, step]) = match term {
            Term::Call(Function::Slice, parts, _) => (
                &parts[0],
                [1, 2, 3].map(|at| parts[at].evaluate(&[0; 0]).ok().filter(|&it| it != ABSENT)),
            ),
            _ => (term, [None; 3]),
        };
        let ((name, length), i) = (self.array(list), self.local("i"));
        let (is_reversed, stride) = (step < Some(0) && step.is_some(), step.unwrap_or(1).abs());
        let (skipped, dropped) = (
            start.map_or(0, |it| if is_reversed { -it - 1 } else { it }),
            -stop.unwrap_or(0),
        );
        if self.language == Language::Rust {
            let adapters = [
                (dropped > 0, format!(".rev().skip({dropped}).rev()")),
                (is_reversed, ".rev()".into()),
                (skipped > 0, format!(".skip({skipped})")),
                (stride > 1, format!(".step_by({stride})")),
            ];
            let adapters = adapters
                .into_iter()
                .filter(|it| it.0)
                .map(|it| it.1)
                .join("");
            return (
                format!("{name}.iter().copied(){adapters}"),
                self.local(item),
            );
        }
        let plus = |code: &str, more: i128| {
            crate::guess::build::plus(Term::Variable(0), more).display(&[code])
        };
        let (count, offset) = match stride {
            1 => (plus(&length, -skipped - dropped), i),
            _ => (
                format!(
                    "({}) / {stride}",
                    plus(&length, stride - 1 - skipped - dropped)
                ),
                format!("{stride} * {i}"),
            ),
        };
        let index = if is_reversed {
            format!("{} - {offset}", plus(&length, -1 - skipped))
        } else {
            plus(&offset, skipped)
        };
        (count, format!("{name}[{index}]"))
    }

    /// The name and the length of a variable or a view.
    fn array(&mut self, term: &Term) -> (String, String) {
        let (wide, room, i) = (self.wide, self.room, self.local("i"));
        let (function, list) = match term {
            Term::Variable(index) => {
                return (
                    self.names[*index].clone(),
                    self.lengths[*index].clone().unwrap_or_default(),
                );
            }
            Term::Call(function, list, _) => (function.name(), &list[0]),
            _ => unreachable!("only a variable or a view is cut or indexed"),
        };
        // Under a key that no formula holds, since the view itself stands for an item in a loop.
        let key = Term::call(Function::Again, [term.clone()]);
        let name = self.named(&key, function, |printer, name| {
            let items = printer.items(list);
            match printer.language {
                Language::Rust => format!("let {name} = sg_{function}({}.collect());", items.mapped()),
                Language::C => format!(
                    "static {wide} {name}[{room}];\nfor (int {i} = 0; {i} < {}; {i}++) {name}[{i}] = {};\nint {name}_length = sg_{function}({name}, {0});",
                    items.all, items.number
                ),
            }
        });
        (name.clone(), format!("{name}_length"))
    }

    /// Works `term` out once, by the statement that `define` gives.
    fn named(
        &mut self,
        term: &Term,
        wish: &str,
        define: impl FnOnce(&mut Self, &str) -> String,
    ) -> String {
        if let Some((_, name)) = self.known.iter().find(|it| it.0 == *term) {
            return name.clone();
        }
        let name = self.fresh(wish);
        let statement = define(self, &name);
        self.statements.push(statement);
        self.known.push((term.clone(), name.clone()));
        name
    }

    pub fn fold(&mut self, term: &Term) -> String {
        use Function::*;
        let (language, wide, i) = (self.language, self.wide, self.local("i"));
        let (Term::Call(function, ..), list) = (term, &term.operands()[0]) else {
            unreachable!("a fold is a call");
        };
        let wish = match function {
            Item => {
                let ((name, length), at) = (
                    self.array(list),
                    term.operands()[1].evaluate(&[0; 0]).unwrap_or(0),
                );
                let length = language.pick(format!("{name}.len()"), length);
                return if at < 0 {
                    format!("{name}[{length} - {}]", -at)
                } else {
                    format!("{name}[{at}]")
                };
            }
            Len => "length",
            Xor => "nim_sum",
            Min => "least",
            Max => "most",
            Gcd => "divisor",
            _ => function.name(),
        };
        self.named(term, wish, |printer, name| {
            let items = printer.items(list);
            let Items {
                all,
                pattern: x,
                number,
                test,
            } = &items;
            if language == Language::Rust {
                let numbers = items.mapped();
                let value = match function {
                    Len => format!("{all}.count() as {wide}"),
                    Sum => format!("{numbers}.sum::<{wide}>()"),
                    Xor => format!("{numbers}.fold(0, |total, item| total ^ item)"),
                    Gcd => format!("{numbers}.fold(0, |total, item| sg_gcd(total, item))"),
                    Min | Max => format!("{numbers}.{}().unwrap()", function.name()),
                    Count => format!("{all}.filter(|&{x}| {test}).count() as {wide}"),
                    Leading => format!("{all}.take_while(|&{x}| {test}).count() as {wide}"),
                    _ => format!("{all}.{}(|{x}| {test})", function.name()),
                };
                return format!("let {name} = {value};");
            }
            let (start, goes_on, step) = match function {
                Len => return format!("{wide} {name} = {all};"),
                Sum => (0, None, format!("{name} += {number}")),
                Xor => (0, None, format!("{name} ^= {number}")),
                Gcd => (0, None, format!("{name} = sg_gcd({name}, {number})")),
                Min | Max => (
                    0,
                    None,
                    format!(
                        "{name} = {i} == 0 ? {number} : sg_{}({name}, {number})",
                        function.name()
                    ),
                ),
                Count => (0, None, format!("if ({test}) {name}++")),
                Leading => (0, Some(format!(" && ({test})")), format!("{name}++")),
                All => (1, None, format!("if (!({test})) {name} = 0")),
                _ => (0, None, format!("if ({test}) {name} = 1")),
            };
            format!(
                "{wide} {name} = {start};\nfor (int {i} = 0; {i} < {all}{}; {i}++) {step};",
                goes_on.unwrap_or_default()
            )
        })
    }
}

impl Items {
    fn mapped(&self) -> String {
        let Self {
            all,
            pattern,
            number,
            ..
        } = self;
        if pattern == number {
            all.clone()
        } else {
            format!("{all}.map(|{pattern}| {number})")
        }
    }
}
