//! Sequences that repeat after a start, perhaps with a constant added each period.

use itertools::Itertools;

use super::candidate::Candidate;
use super::data::Goal;
use super::spell::{
    Style, TOO_LONG, Table, all, any, cases, listed, over, plus, prefer, some, times,
};
use crate::expression::Binary;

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
    /// The start and the first period must lie within the first `most` values.
    pub fn find(from: u64, values: &[i128], most: usize) -> Option<Self> {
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

    fn early<'a>(&'a self, x: &'a str) -> Table<'a> {
        Table {
            x,
            from: self.from,
            values: &self.head[..self.start],
        }
    }

    pub fn candidate(&self, x: &str, goal: Goal, style: Style) -> Candidate {
        // Parentheses count towards the limit on operands.
        let bracketed = if x.contains(' ') {
            format!("({x})")
        } else {
            x.to_owned()
        };
        Candidate {
            formula: Some(self.formula(&bracketed, goal, style)),
            words: Some(self.words(x, goal)),
        }
    }

    pub fn formula(&self, x: &str, goal: Goal, style: Style) -> String {
        let (x_residue, values) = (format!("{x} % {}", self.period), self.by_residue());
        if values
            .iter()
            .chain([&self.step])
            .any(|it| it.unsigned_abs() > u64::MAX.into())
        {
            return TOO_LONG.to_owned();
        }
        let residues = Table {
            x: &x_residue,
            from: 0,
            values: &values,
        };
        match goal {
            Goal::Values => self.values(x, &residues, style),
            Goal::Losing => self.zeros(x, residues.equals(0, style), style),
        }
    }

    fn values(&self, x: &str, residues: &Table, style: Style) -> String {
        let regular = match self.step {
            0 => residues.lookup(style),
            _ => self.rising(x, residues, style),
        };
        if self.start == 0 {
            return regular;
        }
        let by_value = self.exceptions().into_iter().map(|(n, value)| (value, n));
        let groups = by_value.into_group_map().into_iter().sorted();
        let each = groups.map(|(value, places)| {
            let tests = places.iter().map(|n| format!("{x} == {n}"));
            (any(tests), value.to_string())
        });
        let early = (
            format!("{x} < {}", self.settled()),
            self.early(x).lookup(style),
        );
        prefer(cases(each, &regular), [cases([early], &regular)])
    }

    fn rising(&self, x: &str, residues: &Table, style: Style) -> String {
        let (step, period) = (self.step, self.period as i128);
        let rounds = times(step, &over(x, period));
        let mut forms = vec![match residues.lookup(style) {
            constant if residues.values.iter().all_equal() => {
                plus(&rounds, constant.parse().unwrap_or(0))
            }
            table => format!("{rounds} + ({table})"),
        }];
        if step > 0 {
            // Values that stay near the line (rise * x + shift) / run.
            let common = Binary::Gcd.apply(step, period).unwrap_or(1);
            let (rise, run) = (step / common, period / common);
            for shift in 0..run.min(64) {
                let line = over(&plus(&times(rise, x), shift), run);
                let above = (0..)
                    .zip(residues.values)
                    .map(|(n, value)| value - (rise * n + shift) / run);
                let values = &above.collect_vec();
                forms.extend(
                    Table {
                        values,
                        ..*residues
                    }
                    .grouped(&line),
                );
            }
        }
        // Parentheses that will not be printed should not count.
        let printed = |form: &String| form.replace(['(', ')'], "").len();
        forms
            .into_iter()
            .min_by_key(printed)
            .expect("there is a form")
    }

    fn zeros(&self, x: &str, regular: String, style: Style) -> String {
        if self.start == 0 {
            return regular;
        }
        let (losses, wins): (Vec<_>, Vec<_>) =
            self.exceptions().into_iter().partition(|it| it.1 == 0);
        let losses = losses.iter().map(|(n, _)| format!("{x} == {n}"));
        let wins = wins.iter().map(|(n, _)| format!("{x} != {n}"));
        let each = any(losses.chain([all(wins.chain([regular.clone()]))]));
        let (last, early) = (self.settled() - 1, self.early(x).equals(0, style));
        let (before, after) = (format!("{x} <= {last}"), format!("{x} > {last}"));
        let split = match (&*early, &*regular) {
            ("0", _) => all([after, regular]),
            ("1", _) => any([before, regular]),
            (_, "0") => all([before, early]),
            _ => cases([(before, early)], &regular),
        };
        prefer(each, [split])
    }

    fn words(&self, x: &str, goal: Goal) -> String {
        let Self { period, step, .. } = *self;
        let cycle = &self.head[self.start..];
        let lead = match self.start {
            0 if self.from == 0 => "The".to_owned(),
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
            let line = plus(&times(step, x), residues[0]).replace(&format!("({x})"), x);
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
        let place = |n| plus(&format!("{period}j"), n);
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
        let early = self.early(x).values.iter().positions(|it| *it == 0);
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
