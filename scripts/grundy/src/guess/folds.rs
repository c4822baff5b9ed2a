//! The numbers that a list or a word may be summed up in: a fold, of a function of each item, of a
//! slice, of a view.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::build::{is_test, plus, with_number};
use super::cost::{self, Cost};
use super::data::Data;
use crate::expression::Function::{self, *};
use crate::expression::{ABSENT, Binary, Term, Unary, letter_value};
use hdu_rules::Cell;

/// A list that costs more is too hard to read.
const COSTLIEST: Cost = 20;
/// Two leaves that tell the same cases apart among so many count as one.
const SAMPLE: usize = 240;
/// Of a longer alphabet, no letter is singled out.
const MOST_LETTERS: usize = 6;

fn call(function: Function, list: &Term) -> Term {
    Term::call(function, [list.clone()])
}

fn item(list: &Term, index: i128) -> Term {
    Term::call(Item, [list.clone(), Term::Number(index)])
}

fn slice(list: &Term, places: [i128; 3]) -> Term {
    Term::call(
        Slice,
        [list.clone()].into_iter().chain(places.map(Term::Number)),
    )
}

/// A list, and the letters that it holds if it holds no numbers.
pub type View = (Term, Option<Vec<Term>>);

/// Each list of the input, and the lists that are made from one or two of them.
pub fn views(data: &Data) -> Vec<View> {
    let mut inputs: Vec<View> = Vec::new();
    for (index, item) in data
        .form
        .items
        .iter()
        .enumerate()
        .filter(|it| !it.1.sides.is_empty())
    {
        let list = Term::Variable(index);
        let Cell::Letter(letters) = &item.cell else {
            inputs.push((list, None));
            continue;
        };
        let named = letters.iter().filter(|_| letters.len() <= MOST_LETTERS);
        inputs.push((
            list.clone(),
            Some(
                named
                    .map(|&it| call(Letter, &Term::Number(letter_value(it))))
                    .collect(),
            ),
        ));
        inputs.extend(
            (letters.len() > 2 && letters.iter().all(char::is_ascii_digit)).then_some((list, None)),
        );
    }
    let join = |operator, a: &Term, b: &Term| Term::binary(operator, a.clone(), b.clone());
    let mut views = inputs.clone();
    for [(a, letters), (b, _)] in inputs
        .iter()
        .array_combinations()
        .filter(|[a, b]| a.0 != b.0)
    {
        views.extend(
            [b, &slice(b, [ABSENT, ABSENT, -1])].map(|b| (join(Binary::Equal, a, b), None)),
        );
        for operator in [Binary::Subtract, Binary::Add, Binary::Xor]
            .into_iter()
            .filter(|_| letters.is_none())
        {
            views.extend(
                [join(operator, a, b), call(Sorted, &join(operator, a, b))].map(|it| (it, None)),
            );
        }
    }
    for (list, letters) in &inputs {
        let mut made = vec![
            call(Counts, list),
            call(Runs, list),
            join(Binary::Equal, list, &slice(list, [ABSENT, ABSENT, -1])),
        ];
        match letters {
            Some(letters) => {
                made.push(call(Sorted, &call(Counts, list)));
                for test in letters.iter().map(|it| join(Binary::Equal, list, it)) {
                    let (blocks, places) = (call(Blocks, &test), call(Places, &test));
                    made.extend([call(Sorted, &blocks), blocks, call(Gaps, &places), places]);
                }
            }
            None => {
                let orders = [list.clone(), call(Sorted, list), call(Distinct, list)];
                made.extend(
                    orders
                        .iter()
                        .map(|it| call(Gaps, it))
                        .chain(orders[1..].to_vec()),
                );
                made.push(call(
                    Places,
                    &with_number(Binary::Remainder, list.clone(), 2),
                ));
            }
        }
        views.extend(made.into_iter().map(|it| (it, None)));
    }
    views
}

/// Functions of `x`, which is an item of `view` or a slice of it.
fn maps(x: &Term, (view, letters): &View, numbers: &[Term]) -> Vec<Term> {
    use Binary::*;
    let with = |operator, other: &Term| Term::binary(operator, x.clone(), other.clone());
    if let Some(letters) = letters {
        let others = letters
            .iter()
            .cloned()
            .chain([item(view, 0), item(view, -1)]);
        return others.map(|it| with(Equal, &it)).collect();
    }
    let by = |operator, number: i128| with_number(operator, x.clone(), number);
    let is_even = with_number(Equal, by(Remainder, 2), 0);
    let mut maps = vec![x.clone()];
    if is_test(view) {
        return maps;
    }
    maps.extend([
        by(Equal, 0),
        by(Equal, 1),
        by(Greater, 0),
        by(Less, 0),
        by(Greater, 1),
        by(Equal, 2),
        by(Subtract, 1),
        by(Divide, 2),
    ]);
    maps.extend([
        is_even.clone(),
        with_number(Unequal, by(Remainder, 2), 0),
        by(Remainder, 3),
        by(Remainder, 4),
    ]);
    maps.extend((0..3).map(|rest| with_number(Equal, by(Remainder, 3), rest)));
    maps.extend(
        [[x.clone(), Term::Number(0)], [Term::Number(0), x.clone()]]
            .map(|[yes, no]| Term::choose(is_even.clone(), yes, no)),
    );
    maps.extend(
        [Unary::Abs, Unary::Ctz, Unary::Ilog2, Unary::Popcount]
            .map(|it| Term::unary(it, x.clone())),
    );
    let [least, most, total] =
        [Function::Min, Function::Max, Function::Xor].map(|it| call(it, view));
    maps.extend([
        with(Equal, &least),
        with(Greater, &least),
        with(Equal, &most),
        with(Less, &most),
        with(Equal, &total),
    ]);
    for number in numbers {
        maps.extend([Equal, Less, AtMost, Divide, Remainder].map(|it| with(it, number)));
        maps.push(with(Remainder, &plus(number.clone(), 1)));
    }
    maps
}

/// Each list with the folds that suit it. A number stands alone.
fn grammar(data: &Data) -> Vec<(Term, &'static [Function])> {
    let (items, mut all) = (&data.form.items, Vec::<(Term, &[Function])>::new());
    let singles = items.iter().positions(|it| it.sides.is_empty());
    all.extend(singles.clone().map(|it| (Term::Variable(it), &[][..])));
    let numbers = singles
        .filter(|&it| !items[it].is_size)
        .map(Term::Variable)
        .collect_vec();
    const A: i128 = ABSENT;
    let slices = [
        [A, A, 2],
        [1, A, 2],
        [A, A, -2],
        [-2, A, -2],
        [1, A, A],
        [A, -1, A],
        [A, A, -1],
    ];
    for view in views(data) {
        let list = &view.0;
        all.push((list.clone(), &[Len]));
        let can_be_cut = matches!(list, Term::Variable(_) | Term::Call(..));
        let slices = slices
            .iter()
            .filter(|_| can_be_cut)
            .map(|&it| slice(list, it));
        for map in [list.clone()]
            .into_iter()
            .chain(slices)
            .flat_map(|it| maps(&it, &view, &numbers))
        {
            let folds: &[_] = if is_test(&map) {
                &[All, Any, Count, Leading]
            } else if map == *list && (list.calls(Counts) || list.calls(Runs)) {
                // Their xor is mostly a riddle for a parity. Nim on them is found from the single items.
                &[Min, Max, Gcd]
            } else {
                &[Sum, Xor, Min, Max, Gcd]
            };
            all.push((map, folds));
        }
        for end in [0, -1, 1, -2]
            .into_iter()
            .filter(|_| can_be_cut && !list.calls(Counts))
        {
            let maps = maps(&item(list, end), &view, &numbers);
            all.extend(
                maps.into_iter()
                    .take(if view.1.is_some() { usize::MAX } else { 1 })
                    .map(|it| (it, &[][..])),
            );
        }
    }
    all.retain(|it| cost::measure(&it.0).0 <= COSTLIEST);
    all
}

/// Those that have a value and vary, cheapest first.
pub fn leaves(data: &Data) -> Vec<Term> {
    // The smallest cases show where a leaf has no value.
    let rows = (0..data.len().min(20)).chain((0..data.len()).step_by(data.len() / SAMPLE + 1));
    let cases = rows.map(|row| &data.cases[row]).collect_vec();
    let mut leaves: Vec<(Term, Vec<i128>)> = Vec::new();
    for (term, folds) in grammar(data) {
        let Ok(lists) = cases
            .iter()
            .map(|it| term.datum(it))
            .collect::<Result<Vec<_>, _>>()
        else {
            continue;
        };
        for fold in folds {
            let values = lists
                .iter()
                .map(|it| Some(fold.apply(it.items(), &[])?.items()[0]));
            leaves.extend(
                values
                    .collect::<Option<_>>()
                    .map(|it| (call(*fold, &term), it)),
            );
        }
        if folds.is_empty() {
            leaves.push((term, lists.iter().map(|it| it.items()[0]).collect()));
        }
    }
    leaves.sort_by_cached_key(|it| cost::of_leaf(&it.0));
    let mut seen = FxHashSet::from_iter([vec![0; cases.len()]]);
    let pattern = |values: &[i128]| {
        values
            .iter()
            .map(|value| values.iter().position(|it| it == value).unwrap_or(0) as u16)
            .collect_vec()
    };
    leaves
        .into_iter()
        .filter(|it| seen.insert(pattern(&it.1)))
        .map(|it| it.0)
        .collect()
}
