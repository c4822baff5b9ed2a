//! What a formula has to explain.

use hdu_rules::{Case, Form};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::expression::{Datum, Term};

pub const MAX_ARITY: usize = 4;
/// One to four numbers, and then zeros.
pub type Point = [i64; MAX_ARITY];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Goal {
    /// The formula gives each target.
    Values,
    /// The formula is true, that is not 0, exactly where the target is 0.
    Losing,
}

/// Positions with their targets, smallest first. They are either `points` or `cases`.
#[derive(Clone, Default)]
pub struct Data {
    pub names: Vec<String>,
    /// How many of the last names are parameters.
    pub parameters: usize,
    pub points: Vec<Point>,
    /// Those of a rule file that a point cannot hold.
    pub cases: Vec<Case>,
    pub form: Form,
    /// A Grundy value, a score or a result, or else 0 for a loss and 1 for a win.
    pub targets: Vec<i128>,
    /// How many of the first positions a formula may be fitted on. The rest only confirm it.
    pub fitted: usize,
}

impl Goal {
    /// As much of a target as matters.
    pub fn reduce(self, target: i128) -> i128 {
        match self {
            Self::Values => target,
            Self::Losing => (target != 0).into(),
        }
    }

    /// Whether a formula's result is right for this target.
    pub fn is_met(self, result: i128, target: i128) -> bool {
        match self {
            Self::Values => result == target,
            Self::Losing => (result != 0) == (target == 0),
        }
    }
}

pub fn point(numbers: impl IntoIterator<Item: TryInto<i64>>) -> Option<Point> {
    let mut point = Point::default();
    for (at, number) in numbers.into_iter().enumerate() {
        *point.get_mut(at)? = number.try_into().ok()?;
    }
    Some(point)
}

pub fn largest(point: &Point) -> i64 {
    point.iter().map(|it| it.saturating_abs()).fold(0, i64::max)
}

impl Data {
    /// From rows that are in order.
    pub fn of_rows(names: &[impl ToString], rows: impl IntoIterator<Item = (Point, i128)>) -> Self {
        let (points, targets): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        Self {
            names: names.iter().map(ToString::to_string).collect(),
            fitted: points.len() / 4,
            points,
            targets,
            ..Self::default()
        }
    }

    pub fn of_unordered(
        names: &[impl ToString],
        rows: impl IntoIterator<Item = (Point, i128)>,
    ) -> Self {
        let place =
            |(point, _): &(Point, i128)| (if names.len() > 1 { largest(point) } else { 0 }, *point);
        Self::of_rows(names, rows.into_iter().sorted_unstable_by_key(place))
    }

    pub fn of_heaps(name: &str, from: i64, targets: impl IntoIterator<Item = i128>) -> Self {
        Self::of_rows(
            &[name],
            (from..=i64::MAX).map(|heap| [heap, 0, 0, 0]).zip(targets),
        )
    }

    /// Cases that are a few numbers become points.
    pub fn of_cases(form: &Form, rows: Vec<(Case, i128)>) -> Self {
        let as_point = |(case, target): &(Case, i128)| {
            Some((point(case.iter().map(|it| it.items()[0]))?, *target))
        };
        let points = (!form.lists().contains(&true))
            .then(|| rows.iter().map(as_point).collect::<Option<Vec<_>>>());
        let mut data = Self::of_unordered(&form.names(), points.flatten().unwrap_or_default());
        if data.points.is_empty() {
            (data.cases, data.targets) = rows.into_iter().unzip();
            data.fitted = data.len();
        }
        Self {
            form: form.clone(),
            ..data
        }
    }

    pub fn len(&self) -> usize {
        self.targets.len()
    }

    pub fn arity(&self) -> usize {
        self.names.len()
    }

    pub fn names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }

    pub fn has_cases(&self) -> bool {
        !self.cases.is_empty()
    }

    pub fn case(&self, row: usize) -> Case {
        let numbers = || {
            self.points[row][..self.arity()]
                .iter()
                .map(|&it| Datum::Number(it.into()))
                .collect()
        };
        self.cases.get(row).cloned().unwrap_or_else(numbers)
    }

    /// The least and the largest of one variable.
    pub fn range(&self, variable: usize) -> (i64, i64) {
        let numbers = self.points.iter().map(|it| it[variable]);
        numbers.minmax().into_option().unwrap_or_default()
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (&Point, i128)> + ExactSizeIterator {
        self.points.iter().zip(self.targets.iter().copied())
    }

    pub fn losses(&self) -> impl Iterator<Item = &Point> {
        self.rows().filter(|row| row.1 == 0).map(|row| row.0)
    }

    /// The last row whose reduced target differs from those after it, or the first if none does.
    pub fn last_change(&self, goal: Goal) -> usize {
        let changes = |pair: &[i128]| goal.reduce(pair[0]) != goal.reduce(pair[1]);
        self.targets.windows(2).rposition(changes).unwrap_or(0)
    }

    pub fn value(&self, term: &Term, row: usize) -> Option<i128> {
        match self.cases.get(row) {
            Some(case) => term.fold(case).ok(),
            None => term.evaluate(&self.points[row]).ok(),
        }
    }

    pub fn is_right(&self, term: &Term, goal: Goal, row: usize) -> bool {
        self.value(term, row)
            .is_some_and(|it| goal.is_met(it, self.targets[row]))
    }

    pub fn holds(&self, term: &Term, goal: Goal) -> bool {
        (0..self.len()).all(|row| self.is_right(term, goal, row))
    }

    /// The table of some rows by the values of `leaves` alone. The error is two rows that have the
    /// same values and differ in their targets, or twice one at which a leaf has no value.
    pub fn project(
        &self,
        leaves: &[Term],
        goal: Goal,
        rows: impl Iterator<Item = usize>,
    ) -> Result<Self, [usize; 2]> {
        let mut firsts: FxHashMap<Point, usize> = FxHashMap::default();
        for row in rows {
            let values = leaves
                .iter()
                .map(|it| self.value(it, row).unwrap_or(i128::MAX));
            let first = *firsts.entry(point(values).ok_or([row; 2])?).or_insert(row);
            if goal.reduce(self.targets[first]) != goal.reduce(self.targets[row]) {
                return Err([first, row]);
            }
        }
        let names = leaves
            .iter()
            .map(|it| it.display(&self.names()))
            .collect_vec();
        let rows = firsts
            .into_iter()
            .map(|(point, row)| (point, goal.reduce(self.targets[row])));
        Ok(Self::of_unordered(&names, rows))
    }
}
