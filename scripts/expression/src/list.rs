//! Lists. An operator works on each item, a view makes another list, and a fold makes a number.

use itertools::Itertools;

use super::term::entry;
use super::{Binary, Term};

/// A part of a slice that was left out.
pub const ABSENT: i128 = i128::MIN;

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Number(i128),
    List(Vec<i128>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub enum Function {
    /// `'U'`: it holds the letter's value.
    Letter,
    /// `[0, 1, 1][n % 3]`: it holds the index and then the numbers.
    Table,
    /// `self(n / 2)`: the whole formula again, with this for its first variable.
    Again,
    // The folds.
    Len,
    Sum,
    Xor,
    Min,
    Max,
    Gcd,
    Count,
    All,
    Any,
    Leading,
    Item,
    // The rest are views.
    Slice,
    Sorted,
    Distinct,
    Counts,
    Runs,
    Gaps,
    Blocks,
    Places,
}

/// A digit stands for its value, and any other letter for its code.
pub fn letter_value(letter: char) -> i128 {
    letter.to_digit(10).unwrap_or(letter.into()).into()
}

/// Undoes [`letter_value`].
pub fn letter(value: i128) -> char {
    let letter = char::from_digit(value as u32, 10).or(char::from_u32(value as u32));
    letter.unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl Datum {
    /// A number is its only item.
    pub fn items(&self) -> &[i128] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::List(items) => items,
        }
    }
}

impl Function {
    /// Those that are called by name.
    pub const ALL: [(Self, &str); 17] = [
        (Self::Len, "len"),
        (Self::Sum, "sum"),
        (Self::Xor, "xor"),
        (Self::Min, "min"),
        (Self::Max, "max"),
        (Self::Gcd, "gcd"),
        (Self::Count, "count"),
        (Self::All, "all"),
        (Self::Any, "any"),
        (Self::Leading, "leading"),
        (Self::Sorted, "sorted"),
        (Self::Distinct, "distinct"),
        (Self::Counts, "counts"),
        (Self::Runs, "runs"),
        (Self::Gaps, "gaps"),
        (Self::Blocks, "blocks"),
        (Self::Places, "places"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL
            .iter()
            .find(|it| it.0 == self)
            .map_or("", |it| it.1)
    }

    /// `places` are an index, or the three parts of a slice.
    pub fn apply(self, all: &[i128], places: &[i128]) -> Option<Datum> {
        let (mut items, is_true) = (all.iter().copied(), |item: &i128| *item != 0);
        let lengths = |items: &[i128]| {
            items
                .chunk_by(i128::eq)
                .map(|it| it.len() as i128)
                .collect()
        };
        let list = |items| Some(Datum::List(items));
        Some(Datum::Number(match self {
            Self::Letter | Self::Table | Self::Again => return None,
            Self::Len => items.len() as i128,
            Self::Sum => items.try_fold(0, i128::checked_add)?,
            Self::Xor => items.fold(0, |total, item| total ^ item),
            Self::Min => items.min()?,
            Self::Max => items.max()?,
            Self::Gcd => items.try_fold(0, |total, item| Binary::Gcd.apply(total, item))?,
            Self::Count => items.filter(is_true).count() as i128,
            Self::All => items.all(|item| item != 0).into(),
            Self::Any => items.any(|item| item != 0).into(),
            Self::Leading => items.take_while(is_true).count() as i128,
            Self::Item => items.nth(from_start(places[0], items.len()).try_into().ok()?)?,
            Self::Slice => return list(slice(&items.collect_vec(), places)?),
            Self::Sorted => return list(items.sorted().collect()),
            Self::Distinct => return list(items.sorted().dedup().collect()),
            Self::Counts => return list(lengths(items.sorted().as_slice())),
            Self::Runs => return list(lengths(&items.collect_vec())),
            Self::Blocks => {
                let blocks = all.split(|it| *it == 0);
                return list(blocks.map(|it| it.len() as i128).filter(is_true).collect());
            }
            Self::Places => {
                return list(
                    (1..)
                        .zip(items)
                        .filter(|it| it.1 != 0)
                        .map(|it| it.0)
                        .collect(),
                );
            }
            Self::Gaps => {
                let pairs = [0].into_iter().chain(items).tuple_windows();
                return list(
                    pairs
                        .map(|(last, item)| item.checked_sub(last))
                        .collect::<Option<_>>()?,
                );
            }
        }))
    }
}

/// A negative place counts from the end.
fn from_start(place: i128, length: usize) -> i128 {
    if place < 0 {
        place + length as i128
    } else {
        place
    }
}

fn slice(items: &[i128], places: &[i128]) -> Option<Vec<i128>> {
    let step = if places[2] == ABSENT { 1 } else { places[2] };
    let stride = usize::try_from(step.unsigned_abs())
        .ok()
        .filter(|&it| it > 0)?;
    // Going backwards, a place means the boundary after its item.
    let boundary = |place: i128, default: usize| match place {
        ABSENT => default,
        _ => (from_start(place, items.len()).saturating_add((step < 0).into()))
            .clamp(0, items.len() as i128) as usize,
    };
    let [low, high] = if step > 0 { [0, 1] } else { [1, 0] }.map(|at| places[at]);
    let items = items.get(boundary(low, 0)..boundary(high, items.len()));
    let items = items.unwrap_or_default().iter().copied();
    Some(match step > 0 {
        true => items.step_by(stride).collect(),
        false => items.rev().step_by(stride).collect(),
    })
}

impl Term {
    /// Whether it gives a list, if these variables are lists.
    pub fn is_list(&self, lists: &[bool]) -> bool {
        match self {
            Self::Variable(index) => lists.get(*index) == Some(&true),
            Self::Call(Function::Table, table, _) => table[0].is_list(lists),
            Self::Call(function, ..) => *function >= Function::Slice,
            _ => lists.contains(&true) && self.operands().iter().any(|it| it.is_list(lists)),
        }
    }

    /// The value of a term that is not a list, or the column of the operator that has none.
    pub fn fold(&self, variables: &[Datum]) -> Result<i128, usize> {
        let numbers = variables.iter().map(|it| match it {
            Datum::Number(number) => Some(*number),
            Datum::List(_) => None,
        });
        match numbers.collect::<Option<Vec<i128>>>() {
            Some(numbers) => self.evaluate(&numbers),
            None => self.datum(variables).map(|it| it.items()[0]),
        }
    }

    /// The same for any term.
    pub fn datum(&self, variables: &[Datum]) -> Result<Datum, usize> {
        let operand = |index: usize| self.operands()[index].datum(variables);
        match self {
            Self::Number(number) => Ok(Datum::Number(*number)),
            Self::Variable(index) => Ok(variables[*index].clone()),
            Self::Unary(operator, _, place) => {
                each([operand(0)?], |[a]| operator.apply(a)).ok_or(*place)
            }
            Self::Binary(operator, operands, place) => {
                let is_list = |it: &Datum| matches!(it, Datum::List(_));
                let is_number =
                    || !operands[1].is_list(&variables.iter().map(is_list).collect_vec());
                match (operator, operand(0)?) {
                    (Binary::And, Datum::Number(0)) if is_number() => Ok(Datum::Number(0)),
                    (Binary::Or, Datum::Number(left)) if left != 0 && is_number() => {
                        Ok(Datum::Number(1))
                    }
                    (_, left) => {
                        each([left, operand(1)?], |[a, b]| operator.apply(a, b)).ok_or(*place)
                    }
                }
            }
            Self::Choose(_) => {
                let lists = variables.iter().map(|it| matches!(it, Datum::List(_)));
                match self.is_list(&lists.collect_vec()) {
                    false => operand(if operand(0)? == Datum::Number(0) {
                        2
                    } else {
                        1
                    }),
                    true => {
                        let choose =
                            |[test, yes, no]: [i128; 3]| Some(if test != 0 { yes } else { no });
                        each([operand(0)?, operand(1)?, operand(2)?], choose).ok_or(0)
                    }
                }
            }
            Self::Call(Function::Letter, ..) => operand(0),
            Self::Call(Function::Table, table, place) => {
                each([operand(0)?], |[at]| entry(table, at)).ok_or(*place)
            }
            Self::Call(function, arguments, place) => {
                let places: Vec<i128> = arguments[1..]
                    .iter()
                    .map(|it| it.fold(variables))
                    .try_collect()?;
                function.apply(operand(0)?.items(), &places).ok_or(*place)
            }
        }
    }
}

/// Lists go item by item, and must be of one length. A number goes with every item.
fn each<const N: usize>(
    operands: [Datum; N],
    apply: impl Fn([i128; N]) -> Option<i128>,
) -> Option<Datum> {
    let at = |index: usize| {
        apply(operands.each_ref().map(|operand| match operand {
            Datum::Number(number) => *number,
            Datum::List(items) => items[index],
        }))
    };
    let lists = operands.iter().filter(|it| matches!(it, Datum::List(_)));
    match lists
        .map(|it| it.items().len())
        .dedup()
        .at_most_one()
        .ok()?
    {
        Some(length) => (0..length).map(at).collect::<Option<_>>().map(Datum::List),
        None => at(0).map(Datum::Number),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Datum, Expression};

    fn value(text: &str) -> Result<i128, String> {
        let (names, lists) = (["a", "sum", "s"], [true, false, true]);
        let data = [
            Datum::List(vec![3, 1, 1, 4, 6]),
            Datum::Number(2),
            Datum::List(vec![85, 1, 85]),
        ];
        let parse = |text: &str| Expression::parse_with_lists(text, &names, &lists, "");
        let guess = parse(text).map_err(|it| it.to_string())?;
        let value = guess
            .fold(&data, String::new)
            .map_err(|it| it.to_string())?;
        assert_eq!(
            parse(&guess.root.display(&names)).unwrap().root.fold(&data),
            Ok(value)
        );
        Ok(value)
    }

    #[test]
    fn folds_and_views_give_what_they_are_named_for() {
        for (text, expected) in [
            ("len(a) * 100 + sum(a) + sum", 517),
            ("xor(a)", 1),
            ("min(a) * 10 + max(a)", 16),
            ("gcd(a[3:]) + gcd(a[0], 6)", 5),
            ("sum(min(a, 2))", 8),
            ("count(a % 2) * 10 + count(a, 1)", 32),
            ("all(a) + any(a > 5) + all(a < max(a))", 2),
            ("leading(a % 2 == 1)", 3),
            ("sorted(a)[2] * 10 + a[-1]", 36),
            ("len(distinct(a)) * 10 + counts(a)[0]", 42),
            ("runs(a)[1] * 10 + runs(a)[0]", 21),
            ("gaps(a)[0] * 10 + gaps(a)[1]", 28),
            ("sum(a[1:] * a[:-1])", 32),
            ("sum(a > 2 ? a : -1)", 11),
            ("count(s, 'U') * 10 + count(s == '1')", 21),
            ("len(a) > 9 && a[9]", 0),
            ("count(0 && a) + len(0 && a)", 5),
            ("len(blocks(a % 2)) * 10 + blocks(a != 4)[0]", 13),
            ("sum(places(s == 'U'))", 4),
            ("sum([5, -1, 0][a % 3]) + pow(sum, 3)", 15),
            ("2e5 + 2 * 10**3", 202_000),
        ] {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn slices_are_as_in_python() {
        for (slice, length, sum) in [
            ("::2", 3, 10),
            ("1::2", 2, 5),
            ("::-2", 3, 10),
            ("-2::-2", 2, 5),
            ("3:0:-1", 3, 6),
            (":-1", 4, 9),
            ("-9:9", 5, 15),
            ("4:2", 0, 0),
            (":", 5, 15),
        ] {
            let found = ["len", "sum"].map(|fold| value(&format!("{fold}(a[{slice}])")));
            assert_eq!(found, [Ok(length), Ok(sum)], "{slice}");
        }
    }

    #[test]
    fn a_mistake_names_its_column() {
        for (text, cause) in [
            ("a % 2", "column 1: expected a number, and this is a list"),
            ("len(sum)", "column 5: expected a list"),
            ("1 + a[5]", "column 6"),
            ("min(a[5:])", "column 1"),
            ("sum(a + s)", "column 7"),
            ("len(a[::0])", "column 6"),
            ("s[0] == 'UD'", "expected one letter"),
            ("1e99", "past 128 bits"),
        ] {
            assert!(
                value(text).unwrap_err().contains(cause),
                "{text}: {:?}",
                value(text)
            );
        }
    }
}
