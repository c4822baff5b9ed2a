//! Tables of several numbers that repeat in each of them, perhaps with a constant added each time.

use itertools::Itertools;

use crate::expression::{Binary, Term};
use crate::guess::build::{over, plus, sum, table, times, with_number};
use crate::guess::data::{Data, Goal, Point};

/// A start and a period may take up one part in so many of a side.
const PARTS: i64 = 3;
const MOST_CELLS: i64 = 4_000_000;
const MOST_ENTRIES: i64 = 2500;

#[derive(Clone, Copy)]
struct Axis {
    from: i64,
    start: i64,
    period: i64,
    step: i128,
}

/// The box around the points.
struct Cells {
    ranges: Vec<(i64, i64)>,
    targets: Vec<Option<i128>>,
}

impl Cells {
    fn place(&self, point: &[i64]) -> Option<usize> {
        let digit = |place: i64, (&(low, high), &number): (&(i64, i64), &i64)| {
            (low..=high)
                .contains(&number)
                .then(|| place * (high - low + 1) + (number - low))
        };
        self.ranges
            .iter()
            .zip(point)
            .try_fold(0, digit)
            .map(|it| it as usize)
    }

    fn at(&self, point: &[i64]) -> Option<i128> {
        self.targets[self.place(point)?]
    }
}

pub fn formula(data: &Data, goal: Goal) -> Option<Term> {
    let ranges = (0..data.arity()).map(|it| data.range(it)).collect_vec();
    let count = ranges.iter().try_fold(1, |all: i64, &(low, high)| {
        all.checked_mul(high.checked_sub(low)?.checked_add(1)?)
    });
    let mut cells = Cells {
        ranges,
        targets: vec![None; count.filter(|&it| it <= MOST_CELLS)? as usize],
    };
    for (point, target) in data.rows() {
        let place = cells.place(point)?;
        cells.targets[place] = Some(goal.reduce(target));
    }
    let axes: Vec<Axis> = (0..data.arity())
        .map(|it| axis(data, &cells, it))
        .collect::<Option<_>>()?;
    let entries: i64 = axes.iter().map(|it| it.start + it.period).product();
    let rises = axes.iter().any(|it| it.step != 0);
    (entries <= MOST_ENTRIES.min(data.len() as i64 / 8) && !(rises && goal == Goal::Losing))
        .then_some(())?;

    let (mut index, mut rounds) = (Term::Number(0), Term::Number(0));
    for (
        variable,
        &Axis {
            from,
            start,
            period,
            step,
        },
    ) in axes.iter().enumerate()
    {
        let past = |skipped: i64| plus(Term::Variable(variable), -i128::from(from + skipped));
        let is_early = with_number(Binary::Less, Term::Variable(variable), from + start);
        let folded = match (start, period) {
            (0, 1) => Term::Number(0),
            (0, _) => with_number(Binary::Remainder, past(0), period),
            (_, 1) => with_number(Binary::Min, past(0), start),
            _ => Term::choose(
                is_early,
                past(0),
                plus(with_number(Binary::Remainder, past(start), period), start),
            ),
        };
        if index != Term::Number(0) {
            index = times((start + period).into(), index);
        }
        index = sum(index, folded);
        let repeated = if start == 0 {
            past(0)
        } else {
            with_number(Binary::Max, past(start), 0)
        };
        rounds = sum(rounds, times(step, over(repeated, period.into())));
    }
    let tile = axes
        .iter()
        .map(|it| it.from..it.from + it.start + it.period)
        .multi_cartesian_product();
    let entry = |point: Vec<i64>| {
        cells
            .at(&point)
            .map_or(0, |it| if goal == Goal::Losing { 1 - it } else { it })
    };
    Some(sum(rounds, table(index, tile.map(entry))))
}

/// The start and the period with the least sum.
fn axis(data: &Data, cells: &Cells, variable: usize) -> Option<Axis> {
    let (from, last) = cells.ranges[variable];
    // Such a variable is a test, and has no other values.
    if (from, last) == (0, 1) {
        return Some(Axis {
            from,
            start: 0,
            period: 2,
            step: 0,
        });
    }
    let (mut most, mut best) = ((last - from + 1) / PARTS, None);
    for period in 1..=(last - from + 1) / PARTS {
        let rise = |point: &Point| {
            let mut before = *point;
            before[variable] = before[variable].checked_sub(period)?;
            Some((
                point[variable] - from,
                cells.at(point)?.checked_sub(cells.at(&before)?)?,
            ))
        };
        let mut rises = data.points.iter().rev().filter_map(rise);
        let (_, step) = rises.clone().find(|it| it.0 >= most)?;
        let end = rises.try_fold(period, |end, (place, rise)| {
            Some(if rise == step {
                end
            } else {
                end.max(place + 1)
            })
            .filter(|&it| it <= most)
        });
        if let Some(end) = end.filter(|&it| it <= most) {
            (most, best) = (
                end - 1,
                Some(Axis {
                    from,
                    start: end - period,
                    period,
                    step,
                }),
            );
        }
        if period >= most {
            break;
        }
    }
    best
}
