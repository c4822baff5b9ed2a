//! A function of a few numbers in a row: as cases, as a short expression, or else as a table.

use itertools::Itertools;

use crate::expression::{Binary, Term};
use crate::guess::build::{all, any, not, plus, sum, table, with_number};
use crate::guess::cost;
use crate::guess::data::{Data, Goal};
use crate::guess::synthesis::{self, Request};

/// More cases than this are a table in disguise.
const MOST_CASES: usize = 5;
/// And so is a longer expression.
const LONGEST: cost::Cost = 14;

/// `x` is known to be one of the `targets.len()` numbers from `from` on.
pub fn formula(x: &Term, from: i64, targets: &[i128], goal: Goal) -> Term {
    let index = plus(x.clone(), -i128::from(from));
    if goal == Goal::Losing {
        let lost = targets.iter().map(|&it| (it == 0).into());
        return places(x, from, targets, 0).unwrap_or_else(|| table(index, lost));
    }
    let request = Request {
        bound: cost::in_one_piece(LONGEST) + 1,
        trusted: LONGEST,
        is_plain: true,
        ..Request::of(synthesis::QUICK / 8)
    };
    let found = synthesis::find(
        &Data::of_heaps("x", from, targets.iter().copied()),
        goal,
        request,
    );
    let found = found.map(|it| it.substituted(&|_| x.clone()));
    let forms = found
        .into_iter()
        .chain(cases(x, from, targets, &Term::Number(0)));
    forms
        .chain([table(index, targets.iter().copied())])
        .min_by_key(cost::of)
        .expect("there is a table")
}

/// `base` plus the value, with a case for each value but the commonest, if they are few.
pub fn cases(x: &Term, from: i64, values: &[i128], base: &Term) -> Option<Term> {
    let by_count = values
        .iter()
        .copied()
        .sorted()
        .dedup_with_count()
        .sorted()
        .rev();
    let kinds = Some(by_count.map(|it| it.1).collect_vec()).filter(|it| it.len() <= 3)?;
    let result = |value: i128| sum(base.clone(), Term::Number(value));
    kinds[1..]
        .iter()
        .try_fold(result(kinds[0]), |rest, &value| {
            Some(Term::choose(
                places(x, from, values, value)?,
                result(value),
                rest,
            ))
        })
}

/// True where the value is `wanted`, if that takes few comparisons.
fn places(x: &Term, from: i64, values: &[i128], wanted: i128) -> Option<Term> {
    let (mut sides, mut low) = ([Vec::new(), Vec::new()], i128::from(from));
    let (first, last) = (low, low + values.len() as i128 - 1);
    let test = |operator, number| with_number(operator, x.clone(), number);
    for run in values.chunk_by(|a, b| (*a == wanted) == (*b == wanted)) {
        let high = low + run.len() as i128 - 1;
        let ends = [
            (low > first).then(|| test(Binary::AtLeast, low)),
            (high < last).then(|| {
                if low > first {
                    test(Binary::AtMost, high)
                } else {
                    test(Binary::Less, high + 1)
                }
            }),
        ];
        sides[usize::from(run[0] == wanted)].push(match run.len() {
            1 if first < last => test(Binary::Equal, low),
            _ => all(ends.into_iter().flatten()),
        });
        low = high + 1;
    }
    let [outside, inside] = sides.map(|runs| (runs.len() <= MOST_CASES).then(|| any(runs)));
    inside
        .into_iter()
        .chain(outside.map(not))
        .min_by_key(cost::of)
}
