//! Precedence climbing, with C's levels.

use anyhow::Result;
use itertools::Itertools;

use super::list::ABSENT;
use super::{Binary, Expression, Function, Term, Unary, functions, letter_value};
use crate::text::Cursor;

/// Parsing and evaluation recurse, so this bounds their depth.
const MAX_OPERANDS: usize = 200;

struct Parser<'a> {
    cursor: &'a mut Cursor,
    variables: &'a [&'a str],
    /// Which variables are lists. It may be empty if none is.
    lists: &'a [bool],
    operands: usize,
    compares_before_bits: bool,
}

impl Expression {
    pub fn parse(text: &str, variables: &[&str], example: &'static str) -> Result<Self> {
        Self::parse_with_lists(text, variables, &[], example)
    }

    /// `lists` says which of the `variables` are lists.
    pub fn parse_with_lists(
        text: &str,
        variables: &[&str],
        lists: &[bool],
        example: &'static str,
    ) -> Result<Self> {
        let mut source = Cursor::new(text, "expression", example);
        let (root, compares_before_bits) = read_with_lists(&mut source, variables, lists)?;
        source.finish("one of C's operators, such as `==`")?;
        Ok(Self {
            root,
            source,
            compares_before_bits,
        })
    }
}

/// Reads as much as makes an expression, and says if it [compares before bits](Expression).
pub fn read(cursor: &mut Cursor, variables: &[&str]) -> Result<(Term, bool)> {
    read_with_lists(cursor, variables, &[])
}

/// The same, where `lists` says which of the `variables` are lists.
pub fn read_with_lists(
    cursor: &mut Cursor,
    variables: &[&str],
    lists: &[bool],
) -> Result<(Term, bool)> {
    let mut parser = Parser {
        cursor,
        variables,
        lists,
        operands: 0,
        compares_before_bits: false,
    };
    let term = parser.of_kind(false)?;
    if let Some(place) = misplaced_self(&term, !lists.contains(&true)) {
        let cause = "`self` must be a whole case of the outer `?:`, in a formula with no list";
        return Err(parser.cursor.mistake(place, cause));
    }
    Ok((term, parser.compares_before_bits))
}

fn misplaced_self(term: &Term, is_last: bool) -> Option<usize> {
    let is_case = |at: usize| is_last && at > 0 && matches!(term, Term::Choose(_));
    match term {
        Term::Call(Function::Again, _, place) if !is_last => Some(*place),
        _ => (term.operands().iter().enumerate())
            .find_map(|(at, it)| misplaced_self(it, is_case(at))),
    }
}

impl Parser<'_> {
    /// An expression that is a list, or one that is not.
    fn of_kind(&mut self, is_list: bool) -> Result<Term> {
        let (place, term) = (self.cursor.next_place(), self.conditional()?);
        let cause = match is_list {
            _ if term.is_list(self.lists) == is_list => return Ok(term),
            true => "expected a list, and this is a number",
            false => {
                "expected a number, and this is a list; fold it, as with sum(...), count(...) or all(...)"
            }
        };
        Err(self.cursor.mistake(place, cause))
    }

    fn conditional(&mut self) -> Result<Term> {
        let (condition, _) = self.binary(0)?;
        if !self.cursor.take("?") {
            return Ok(condition);
        }
        let then = self.conditional()?;
        self.cursor.expect(":")?;
        Ok(Term::choose(condition, then, self.conditional()?))
    }

    /// The operators tighter than `above`, and whether the outermost is a comparison.
    fn binary(&mut self, above: u8) -> Result<(Term, bool)> {
        let (mut left, mut left_compares) = (self.operand()?, false);
        loop {
            let place = self.cursor.next_place();
            let mut all = Binary::ALL.into_iter().map(|(operator, ..)| operator);
            let found = all.find(|it| !it.is_function() && self.cursor.take(it.symbol()));
            let Some(operator) = found.filter(|it| it.level() > above) else {
                self.cursor.position = place;
                return Ok((left, left_compares));
            };
            let (right, right_compares) = self.binary(operator.level())?;
            self.compares_before_bits |= operator.is_bitwise() && (left_compares || right_compares);
            left = Term::Binary(operator, Box::new([left, right]), place);
            left_compares = operator.is_comparison();
        }
    }

    fn operand(&mut self) -> Result<Term> {
        let (next, place) = (self.cursor.peek(), self.cursor.position);
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            let cause = format!("the limit is {MAX_OPERANDS} operands");
            return Err(self.cursor.mistake(place, cause));
        }
        let mut all = Unary::ALL.into_iter().map(|(operator, _)| operator);
        if let Some(operator) = all.find(|it| !it.is_function() && self.cursor.take(it.symbol())) {
            return Ok(Term::Unary(operator, Box::new(self.operand()?), place));
        }
        if self.cursor.take("+") {
            return self.operand();
        }
        let mut term = self.primary(next, place)?;
        while term.is_list(self.lists) && self.cursor.take("[") {
            term = self.subscript(term)?;
        }
        Ok(term)
    }

    fn primary(&mut self, next: Option<char>, place: usize) -> Result<Term> {
        if self.cursor.take("(") {
            let inner = self.conditional()?;
            return self.cursor.expect(")").map(|()| inner);
        }
        if next.is_some_and(|character| character.is_ascii_digit()) {
            return self.number(place).map(Term::Number);
        }
        if self.cursor.take("[") {
            return self.table(place);
        }
        let has_lists = self.lists.contains(&true);
        if has_lists && let Some(text) = self.cursor.quoted()? {
            let letter = text.chars().exactly_one().map(letter_value);
            return letter
                .map(|it| Term::call(Function::Letter, [Term::Number(it)]))
                .map_err(|_| self.cursor.mistake(place, "expected one letter"));
        }
        let typed = self.cursor.name();
        let name = typed.to_ascii_lowercase();
        let names = || self.variables.iter();
        let index = names().position(|it| *it == typed);
        let index = index.or_else(|| names().position(|it| it.eq_ignore_ascii_case(&name)));
        if let Some(index) = index.filter(|_| self.cursor.peek() != Some('(')) {
            return Ok(Term::Variable(index));
        }
        let fold = Function::ALL
            .into_iter()
            .find(|it| has_lists && it.1 == name);
        let fold = fold.map(|it| it.0);
        let term = if let Some((function, _)) = Unary::ALL.into_iter().find(|it| it.1 == name) {
            Term::Unary(function, Box::new(self.after("(")?), place)
        } else if let Some((function, ..)) = Binary::ALL.into_iter().find(|it| it.1 == name) {
            let first = self.after("(")?;
            match fold.filter(|_| first.is_list(self.lists) && self.cursor.peek() == Some(')')) {
                Some(fold) => Term::Call(fold, vec![first], place),
                None => Term::Binary(function, Box::new([first, self.after(",")?]), place),
            }
        } else if let Some(fold) = fold {
            self.cursor.expect("(")?;
            let mut list = self.of_kind(true)?;
            if fold == Function::Count && self.cursor.take(",") {
                list = Term::Binary(Binary::Equal, Box::new([list, self.of_kind(false)?]), place);
            }
            Term::Call(fold, vec![list], place)
        } else if name == "self" {
            Term::Call(Function::Again, vec![self.after("(")?], place)
        } else if let Some(index) = index {
            return Ok(Term::Variable(index));
        } else {
            let folds = Function::ALL
                .into_iter()
                .filter(|_| has_lists)
                .map(|it| it.1);
            let functions = functions().chain(folds).unique().join(", ");
            let variables: String = names().map(|it| format!("{it}, ")).collect();
            let cause = format!("expected a number, `(`, {variables}or one of {functions}");
            return Err(self.cursor.mistake(place, cause));
        };
        self.cursor.expect(")").map(|()| term)
    }

    /// What follows the first `[` of `[0, 1, 1][n % 3]`.
    fn table(&mut self, place: usize) -> Result<Term> {
        let mut table = Vec::new();
        while table.is_empty() || self.cursor.take(",") {
            let sign = if self.cursor.take("-") { -1 } else { 1 };
            table.push(Term::Number(sign * self.number(place)?));
        }
        self.cursor.expect("]")?;
        table.insert(0, self.after("[")?);
        self.cursor
            .expect("]")
            .map(|()| Term::Call(Function::Table, table, place))
    }

    /// Digits, or a power as statements write it: `2e5` or `10**9`.
    fn number(&mut self, place: usize) -> Result<i128> {
        let (number, end) = (i128::from(self.cursor.number()?), self.cursor.position);
        let is_scaled = self.cursor.take_run(|it| it == 'e') == "e";
        let (factor, base) = match is_scaled {
            true => (number, 10),
            false if self.cursor.take("**") => (1, number),
            false => {
                self.cursor.position = end;
                return Ok(number);
            }
        };
        let power = u32::try_from(self.cursor.number()?).ok();
        let value = power.and_then(|it| base.checked_pow(it)?.checked_mul(factor));
        value.ok_or_else(|| self.cursor.mistake(place, "this is past 128 bits"))
    }

    /// What follows `[`: an index, or a slice as in Python.
    fn subscript(&mut self, list: Term) -> Result<Term> {
        let (place, mut parts) = (self.cursor.position - 1, vec![list]);
        self.operands += 1;
        while parts.len() == 1 || parts.len() < 4 && self.cursor.take(":") {
            parts.push(match self.cursor.peek() {
                Some(':') if self.operands <= MAX_OPERANDS => Term::Number(ABSENT),
                Some(']') if parts.len() > 1 => Term::Number(ABSENT),
                _ => self.of_kind(false)?,
            });
        }
        self.cursor.expect("]")?;
        if parts.len() == 2 {
            return Ok(Term::Call(Function::Item, parts, place));
        }
        parts.resize(4, Term::Number(ABSENT));
        Ok(Term::Call(Function::Slice, parts, place))
    }

    fn after(&mut self, symbol: &str) -> Result<Term> {
        self.cursor.expect(symbol)?;
        self.conditional()
    }
}
