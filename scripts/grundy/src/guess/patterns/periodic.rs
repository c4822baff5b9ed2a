//! Sequences that repeat after a start, perhaps with a constant added each period.

use itertools::Itertools;

use super::finite;
use crate::expression::{Binary, Term};
use crate::guess::build::{all, any, branch, over, plus, sum, times, with_number};
use crate::guess::data::{Data, Goal};
use crate::guess::words::{listed, some};
use crate::guess::{Finding, cost};

/// A longer period gets only words, and so does a table that would not fit in a submission.
const MAX_SPELLED: usize = 300_000;
const MAX_NODES: usize = 15_000;
/// What settles only later than this may well be in a long block.
const MAX_START: usize = 5000;
/// More exceptions than this go in a table.
const MAX_EXCEPTIONS: usize = 3;
/// The most numbers that a sentence lists.
const MAX_LISTED: usize = 40;

pub struct Periodic {
    /// The index of the first value.
    from: i128,
    /// How many values come before the first period.
    start: usize,
    period: usize,
    step: i128,
    /// The start and one period.
    head: Vec<i128>,
}

/// The start and period with the least sum, if that is at most `most`.
pub fn repetition<T: PartialEq>(items: &[T], most: usize) -> Option<(usize, usize)> {
    // The Z algorithm, from the end: `matched[p]` last items equal those p before them.
    let (count, back) = (items.len(), |at: usize| &items[items.len() - 1 - at]);
    let mut matched = vec![0; (most + 1).min(count)];
    let (mut left, mut right) = (0, 0);
    for shift in 1..matched.len() {
        let mut length = match shift < right {
            true => matched[shift - left].min(right - shift),
            false => 0,
        };
        while shift + length < count && back(length) == back(shift + length) {
            length += 1;
        }
        matched[shift] = length;
        if shift + length > right {
            (left, right) = (shift, shift + length);
        }
    }
    let period = (1..matched.len()).min_by_key(|&shift| count - matched[shift])?;
    let sum = count - matched[period];
    (sum <= most).then_some((sum - period, period))
}

impl Periodic {
    /// Of the first numbers of a table, as far as they are in a row.
    pub fn of(data: &Data, goal: Goal) -> Option<Self> {
        let from = data.points.first()?[0];
        let rows = data
            .rows()
            .zip(from..=i64::MAX)
            .take_while(|(row, heap)| row.0[0] == *heap);
        let values = rows.map(|(row, _)| goal.reduce(row.1)).collect_vec();
        Self::find(from, &values, data.fitted.min(values.len() * 2 / 3))
            .filter(|it| from >= 0 && it.start <= MAX_START)
    }

    /// The start and the first period must lie within the first `most` values.
    fn find(from: i64, values: &[i128], most: usize) -> Option<Self> {
        let rises = values.windows(2).map(|it| it[1] - it[0]).collect_vec();
        let (start, period) = repetition(&rises, most)?;
        Some(Self {
            from: from.into(),
            start,
            period,
            step: values[start + period] - values[start],
            head: values[..start + period].to_vec(),
        })
    }

    /// The shortest description of a sequence from 0 that is `head`, and then repeats it from `start`.
    pub fn known(head: &[i128], start: usize) -> Self {
        // Two periods that agree for this long agree for ever (Fine and Wilf).
        let endless = head.iter().chain(head[start..].iter().cycle());
        let values = endless.take(3 * head.len() + 2).copied().collect_vec();
        Self::find(0, &values, head.len()).expect("the given period is one")
    }

    /// The first index from which it repeats.
    fn settled(&self) -> i128 {
        self.from + self.start as i128
    }

    /// What the repeating part gives at `n`, even before it begins.
    fn regular(&self, n: i128) -> i128 {
        let (past, period) = (n - self.settled(), self.period as i128);
        let value = self.head[self.start + past.rem_euclid(period) as usize];
        value.saturating_add(self.step.saturating_mul(past.div_euclid(period)))
    }

    fn by_residue(&self) -> Vec<i128> {
        (0..self.period as i128).map(|n| self.regular(n)).collect()
    }

    /// The indexes and values that the repeating part does not give.
    fn exceptions(&self) -> Vec<(i128, i128)> {
        let early = (self.from..).zip(self.head[..self.start].iter().copied());
        early
            .filter(|&(n, value)| value != self.regular(n))
            .collect()
    }

    /// `name` is what the words call the variable.
    pub fn finding(&self, name: &str, goal: Goal) -> Finding {
        let words = Some(self.words(name, goal));
        if self.head.len() > MAX_SPELLED {
            return Finding {
                formula: None,
                words,
            };
        }
        let x = Term::Variable(0);
        let residue = with_number(Binary::Remainder, x.clone(), self.period as i128);
        let regular = match self.step {
            0 => finite::formula(&residue, 0, &self.by_residue(), goal),
            _ => self.rising(&x, &residue),
        };
        let (exceptions, is) = (self.exceptions(), |operator, n: i128| {
            with_number(operator, x.clone(), n)
        });
        let is_one_run = self.start > 1
            && exceptions.len() == self.start
            && exceptions.iter().map(|it| it.1).all_equal();
        let formula = match goal {
            _ if exceptions.len() > MAX_EXCEPTIONS || is_one_run => {
                let early = finite::formula(&x, self.from as i64, &self.head[..self.start], goal);
                branch(goal, is(Binary::Less, self.settled()), early, regular)
            }
            Goal::Values => exceptions.iter().rfold(regular, |rest, &(n, value)| {
                Term::choose(is(Binary::Equal, n), Term::Number(value), rest)
            }),
            Goal::Losing => {
                let (losses, wins): (Vec<(_, _)>, Vec<_>) =
                    exceptions.iter().partition(|it| it.1 == 0);
                let regular = all(wins
                    .iter()
                    .map(|it| is(Binary::Unequal, it.0))
                    .chain([regular]));
                any(losses
                    .iter()
                    .map(|it| is(Binary::Equal, it.0))
                    .chain([regular]))
            }
        };
        Finding {
            formula: Some(formula).filter(|it| it.nodes().count() <= MAX_NODES),
            words,
        }
    }

    fn rising(&self, x: &Term, residue: &Term) -> Term {
        let (step, period, values) = (self.step, self.period as i128, self.by_residue());
        // Values that stay near the line (rise * x + shift) / run.
        let common = Binary::Gcd.apply(step, period).unwrap_or(1);
        let (rise, run) = (step / common, period / common);
        let near_line = (0..run.min(64)).filter(|_| step > 0).filter_map(|shift| {
            let above = (0..)
                .zip(&values)
                .map(|(n, value)| value - (rise * n + shift) / run);
            finite::cases(
                residue,
                0,
                &above.collect_vec(),
                &over(plus(times(rise, x.clone()), shift), run),
            )
        });
        let rounds = sum(
            times(step, over(x.clone(), period)),
            finite::formula(residue, 0, &values, Goal::Values),
        );
        near_line
            .chain([rounds])
            .min_by_key(cost::of)
            .expect("there is a form")
    }

    fn words(&self, x: &str, goal: Goal) -> String {
        let Self { period, step, .. } = *self;
        let cycle = &self.head[self.start..];
        let lead = match self.start {
            0 => "The".to_owned(),
            _ => format!("From {x} = {} on, the", self.settled()),
        };
        if goal == Goal::Losing {
            return self.losing_words(x, &lead);
        }
        let (shown, residues) = (some(cycle, MAX_LISTED), self.by_residue());
        let stop = if period > MAX_LISTED { "" } else { "." };
        if let Some(swaps) = self.swaps() {
            format!("The value is {x}, except that {swaps}, for j = 0, 1, 2, ...")
        } else if period == 1 {
            let line = plus(times(step, Term::Variable(0)), residues[0]).display(&[x]);
            format!("{lead} value is {line}.")
        } else if step != 0 {
            format!(
                "{lead} values repeat with period {period}, plus {step} each time, starting from {shown}{stop}"
            )
        } else if residues.into_iter().eq(0..period as i128) {
            format!("{lead} value is the remainder of {x} divided by {period}.")
        } else {
            format!("{lead} values repeat with period {period}: {shown}{stop}")
        }
    }

    /// If each value is its own index but for a few pairs that change places, those pairs.
    fn swaps(&self) -> Option<String> {
        let (first, period) = (self.settled(), self.period as i128);
        let moved = (first..first + period).map(|n| (n, self.regular(n)));
        let moved = moved.filter(|(n, value)| n != value).collect_vec();
        let swaps = self.step == period
            && (1..=6).contains(&moved.len())
            && self.head[..self.start].iter().copied().eq(self.from..first)
            && moved
                .iter()
                .all(|&(n, value)| value >= first && self.regular(value) == n);
        let place = |n| plus(Term::Variable(0), n).display(&[&format!("{period}j")]);
        let pairs = moved.iter().filter(|(n, value)| n < value);
        let pairs = pairs.map(|&(n, value)| format!("{} and {} swap", place(n), place(value)));
        swaps.then(|| pairs.collect_vec().join(", and "))
    }

    fn losing_words(&self, x: &str, lead: &str) -> String {
        let period = self.period;
        let residues = self
            .by_residue()
            .into_iter()
            .positions(|it| it == 0)
            .collect_vec();
        let early = self.head[..self.start].iter().positions(|it| *it == 0);
        let early = early.map(|at| self.from + at as i128).collect_vec();
        let which = match (&residues[..], period) {
            ([], _) if early.is_empty() => return "No position loses.".to_owned(),
            ([], _) if early.len() > MAX_LISTED => {
                return format!("Nothing loses from {x} = {} on.", self.settled());
            }
            ([], _) => {
                return format!(
                    "The player to move loses only when {x} is {}.",
                    listed(early, "or")
                );
            }
            (_, 1) => return format!("{lead} player to move always loses."),
            ([0], 2) => "is even".to_owned(),
            ([1], 2) => "is odd".to_owned(),
            ([0], _) => format!("is a multiple of {period}"),
            _ if residues.len() > MAX_LISTED => {
                let count = residues.len();
                format!("leaves one of {count} remainders when divided by {period}")
            }
            _ => format!(
                "leaves a remainder of {} when divided by {period}",
                listed(residues, "or")
            ),
        };
        format!("{lead} player to move loses when {x} {which}.")
    }
}
