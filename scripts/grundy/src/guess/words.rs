//! A formula in English.

use itertools::Itertools;

use super::build::{is_parity, is_test, not};
use super::{Data, Goal, Source};
use crate::expression::{ABSENT, Binary, Function, Term, Unary};

/// Arithmetic stays as symbols, in which a letter stands for each fold.
struct Speaker {
    /// The game's, then that of an item, and then the letters.
    names: Vec<String>,
    lists: Vec<bool>,
    item: usize,
    meanings: Vec<(Term, String)>,
}

pub fn sentence(formula: &Term, goal: Goal, source: Source, data: &Data) -> String {
    let mut speaker = Speaker::new(data);
    let said = match (goal, source, formula) {
        (Goal::Losing, _, Term::Number(0)) => "No position loses".to_owned(),
        (Goal::Losing, _, Term::Number(_)) => "The player to move always loses".to_owned(),
        (Goal::Losing, ..) => format!(
            "The player to move loses when {}",
            speaker.condition(formula)
        ),
        (_, Source::Results, _) => format!(
            "The result for the player to move is {}",
            speaker.cases(formula, true)
        ),
        (_, Source::Scores, _) => format!("The score is {}", speaker.cases(formula, false)),
        _ => format!("The value is {}", speaker.cases(formula, false)),
    };
    match &speaker.meanings[..] {
        [] => format!("{said}."),
        meanings => format!(
            "{said}, where {}.",
            listed(meanings.iter().map(|it| &it.1), "and")
        ),
    }
}

pub fn condition(test: &Term, data: &Data) -> String {
    Speaker::new(data).condition(test)
}

impl Speaker {
    fn new(data: &Data) -> Self {
        let mut speaker = Self {
            names: data.names.clone(),
            lists: data.form.lists(),
            item: data.arity(),
            meanings: Vec::new(),
        };
        speaker.name('x');
        speaker
    }

    fn name(&mut self, wish: char) -> Term {
        let mut letters = [wish]
            .into_iter()
            .chain(('a'..='z').rev())
            .map(String::from);
        let free = letters.find(|it| !self.names.iter().any(|name| name.eq_ignore_ascii_case(it)));
        self.names.push(free.unwrap_or_default());
        Term::Variable(self.names.len() - 1)
    }

    fn cases(&mut self, term: &Term, is_result: bool) -> String {
        match term {
            Term::Number(result @ -1..=1) if is_result => {
                ["a loss", "a draw", "a win"][(result + 1) as usize].to_owned()
            }
            Term::Choose(parts) => {
                let (yes, test) = (self.cases(&parts[1], is_result), self.condition(&parts[0]));
                let joint = if matches!(parts[2], Term::Choose(_)) {
                    "or else"
                } else {
                    "and otherwise"
                };
                let yes = if matches!(parts[1], Term::Choose(_)) {
                    format!("({yes})")
                } else {
                    yes
                };
                format!(
                    "{yes} if {test}, {joint} {}",
                    self.cases(&parts[2], is_result)
                )
            }
            _ if is_test(term) => self.cases(
                &Term::choose(term.clone(), Term::Number(1), Term::Number(0)),
                is_result,
            ),
            _ => self.noun(term),
        }
    }

    fn condition(&mut self, term: &Term) -> String {
        use Binary::*;
        match (term, term.operands()) {
            (Term::Binary(operator @ (And | Or), ..), sides) => {
                let side = |it: &Term| match it.infix() {
                    Some(inner @ (And | Or)) if inner != *operator => {
                        format!("({})", self.condition(it))
                    }
                    _ => self.condition(it),
                };
                sides
                    .iter()
                    .map(side)
                    .join(if *operator == And { " and " } else { " or " })
            }
            (Term::Choose(_), [test, yes, no]) => {
                let [first, second] = [(test.clone(), yes), (not(test.clone()), no)]
                    .map(|(test, then)| self.condition(&Term::binary(And, test, then.clone())));
                format!("({first}) or ({second})")
            }
            (Term::Call(Function::Again, ..), [next]) => format!(
                "the position with {} = {} loses",
                self.names[0].clone(),
                self.symbols(next)
            ),
            (Term::Call(fold @ (Function::All | Function::Any), ..), [tests]) => {
                let (items, is) = self.items(tests, ["is", "is such that"]);
                format!(
                    "{} {items} {is}",
                    if *fold == Function::All {
                        "every item"
                    } else {
                        "some item"
                    }
                )
            }
            (
                Term::Binary(operator @ (Equal | Unequal), ..),
                [left @ Term::Binary(Remainder, sides, _), Term::Number(rest)],
            ) => {
                let (x, not, by) = (
                    self.noun(&sides[0]),
                    if *operator == Equal { "" } else { "not " },
                    self.noun(&sides[1]),
                );
                match rest {
                    0 | 1 if is_parity(left) => format!(
                        "{x} is {}",
                        if (*rest == 0) == (*operator == Equal) {
                            "even"
                        } else {
                            "odd"
                        }
                    ),
                    0 => format!("{x} is {not}a multiple of {by}"),
                    _ => format!("{x} is {not}{rest} more than a multiple of {by}"),
                }
            }
            (Term::Binary(operator, ..), [left, right]) if operator.is_comparison() => {
                let relation = match operator {
                    Equal => "",
                    Unequal => "not ",
                    Less => "less than ",
                    AtMost => "at most ",
                    Greater => "more than ",
                    _ => "at least ",
                };
                format!("{} is {relation}{}", self.noun(left), self.noun(right))
            }
            _ => format!("{} is not 0", self.noun(term)),
        }
    }

    /// For a function of each item of one list: that list, and the function of one item.
    fn split(&self, term: &Term) -> Option<(Term, Term)> {
        let (mut each, mut sources) = (term.clone(), Vec::new());
        let mut open = vec![&mut each];
        while let Some(node) = open.pop() {
            match node {
                _ if !node.is_list(&self.lists) => {}
                Term::Variable(_) | Term::Call(..)
                    if !matches!(node, Term::Call(Function::Table, ..)) =>
                {
                    sources.push(std::mem::replace(node, Term::Variable(self.item)))
                }
                _ => open.extend(node.operands_mut()),
            }
        }
        Some((sources.into_iter().all_equal_value().ok()?, each))
    }

    /// As in "of a" and "is even", or "x of a" and "is such that x / 2 is even".
    fn items(&mut self, tests: &Term, [is, such]: [&str; 2]) -> (String, String) {
        let Some((list, test)) = self.split(tests) else {
            return (format!("of {}", self.symbols(tests)), format!("{is} true"));
        };
        let (list, said, x) = (
            self.noun(&list),
            self.condition(&test),
            &self.names[self.item],
        );
        match said.strip_prefix(&format!("{x} is ")) {
            Some(rest) => (format!("of {list}"), format!("{is} {rest}")),
            None => (format!("{x} of {list}"), format!("{such} {said}")),
        }
    }

    fn noun(&mut self, term: &Term) -> String {
        use Function::*;
        let (function, list) = match (term, term.operands()) {
            (Term::Unary(operator, ..), [inner])
                if operator.is_function()
                    && *operator != Unary::Abs
                    && !term.is_list(&self.lists) =>
            {
                let n = self.noun(inner);
                return match operator {
                    Unary::PrimeFactors => {
                        format!("the number of prime factors of {n} (with repeats)")
                    }
                    Unary::Popcount => format!("the number of binary ones in {n}"),
                    Unary::Ctz => format!("the number of times that 2 divides {n}"),
                    Unary::Ilog2 => format!("the logarithm of {n} to base 2 (rounded down)"),
                    _ => format!("the square root of {n} (rounded down)"),
                };
            }
            (Term::Call(Table, ..), [index, ..]) => {
                return format!("the entry of the table at {}", self.symbols(index));
            }
            (Term::Call(Again, ..), [next]) => {
                return format!(
                    "the same as at {} = {}",
                    self.names[0].clone(),
                    self.symbols(next)
                );
            }
            (Term::Call(function, ..), [list, ..]) if *function != Letter => (*function, list),
            _ => return self.symbols(term),
        };
        if matches!(function, Count | Leading | Blocks | Places) {
            let (items, are) = self.items(list, ["that are", "for which"]);
            let lead = match function {
                Count => "number of items",
                Leading => "number of leading items",
                Blocks => "lengths of the blocks of items",
                _ => "places, from 1, of the items",
            };
            return format!("the {lead} {items} {are}");
        }
        let of = match self.split(list) {
            Some((source, each)) if source != *list => format!(
                "{} over the items {} of {}",
                self.symbols(&each),
                self.names[self.item].clone(),
                self.noun(&source)
            ),
            _ => self.noun(list),
        };
        let places = term.operands()[1..]
            .iter()
            .map(|it| it.evaluate(&[0; 0]).unwrap_or(i128::MAX))
            .collect_vec();
        match (function, &places[..]) {
            (Len, _) => format!("the length of {of}"),
            (Sum | Xor | Gcd, _) => format!("the {} of {of}", function.name()),
            (Min, _) => format!("the least of {of}"),
            (Max, _) => format!("the largest of {of}"),
            (Item, &[at @ -2..=2]) => format!(
                "the {} item of {of}",
                ["last but one", "last", "first", "second", "third"][(at + 2) as usize]
            ),
            (Sorted, _) => format!("{of} in rising order"),
            (Distinct, _) => format!("the different items of {of}"),
            (Counts, _) => format!("the counts of equal items in {of}"),
            (Runs, _) => format!("the lengths of the runs of equal items in {of}"),
            (Gaps, _) => format!("the gaps of {of}"),
            (Slice, [ABSENT, ABSENT, -1]) => format!("{of} backwards"),
            (Slice, [1, ABSENT, ABSENT]) => format!("{of} (without the first)"),
            (Slice, [ABSENT, -1, ABSENT]) => format!("{of} (without the last)"),
            (Slice, &[start, ABSENT, step @ (2 | -2)]) => {
                let first = [["first", "second"], ["last", "last but one"]][usize::from(step < 0)]
                    [usize::from(start != ABSENT)];
                format!("every other item of {of} (from the {first})")
            }
            _ => self.display(term),
        }
    }

    fn symbols(&mut self, term: &Term) -> String {
        let mut term = term.clone();
        self.name_folds(&mut term);
        self.display(&term)
    }

    fn display(&self, term: &Term) -> String {
        term.display(&self.names.iter().map(String::as_str).collect_vec())
    }

    fn name_folds(&mut self, term: &mut Term) {
        let Term::Call(function, ..) = *term else {
            return term
                .operands_mut()
                .iter_mut()
                .for_each(|it| self.name_folds(it));
        };
        if (Function::Len..Function::Item).contains(&function) {
            if !self.meanings.iter().any(|it| it.0 == *term) {
                let meaning = if is_test(term) {
                    self.cases(term, false)
                } else {
                    self.noun(term)
                };
                let letter = self.name(if function == Function::Sum { 's' } else { 'k' });
                self.meanings.push((
                    term.clone(),
                    format!("{} is {meaning}", self.display(&letter)),
                ));
            }
            let place = self.meanings.iter().position(|it| it.0 == *term);
            *term = Term::Variable(self.item + 1 + place.unwrap_or(0));
        }
    }
}

/// "1, 2 or 3", with this last word.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items = items.into_iter().map(|it| it.to_string()).collect_vec();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first `most` items, and dots if there are more.
pub fn some(items: impl IntoIterator<Item = impl ToString>, most: usize) -> String {
    let mut items = items.into_iter().map(|it| it.to_string());
    let shown = items.by_ref().take(most).join(", ");
    shown + items.next().map_or("", |_| ", ...")
}
