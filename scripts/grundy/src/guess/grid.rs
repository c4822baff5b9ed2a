//! Tables of two or more numbers that repeat: in each number, along the diagonal, or in a sum of them.

use itertools::Itertools;

use super::candidate::Candidate;
use super::data::{Data, Goal};
use super::periodic::{Periodic, repetition};
use super::spell::{Style, Table, all, any, cases, over, times};

/// A start and a period may take up one part in so many of a side.
const PARTS: usize = 3;
/// More different rows than this never fit in an expression.
const MAX_ROWS: usize = 64;
const MAX_MODULUS: u64 = 16;

pub fn candidates(data: &Data, names: &[&str], goal: Goal, style: Style) -> Vec<Candidate> {
    let (side, cube) = (data.upto as usize + 1, data.cube(goal));
    let grid = |side| Grid { side, goal, style };
    let mut found = by_key(data, names, goal, style);
    found.extend(grid(side).formula(names, &cube).map(Candidate::bare));
    if let [a, b] = names {
        let at = |a: usize, b: usize| cube[a * side + b];
        let square = |side: usize, value: &dyn Fn(usize, usize) -> i128| {
            let all = (0..side).cartesian_product(0..side);
            all.map(|(x, y)| value(x, y)).collect_vec()
        };
        found.extend(
            grid(side)
                .formula(&[b, a], &square(side, &|b, a| at(a, b)))
                .map(Candidate::bare),
        );

        // Two games side by side.
        let xors = (0..side)
            .cartesian_product(0..side)
            .all(|(x, y)| at(x, y) == at(x, 0) ^ at(0, y));
        if goal == Goal::Values && xors {
            let first = grid(side).formula(&[a], &(0..side).map(|x| at(x, 0)).collect_vec());
            let parts = first.zip(grid(side).formula(&[b], &cube[..side]));
            found.extend(
                parts.map(|(first, second)| Candidate::bare(format!("({first}) ^ ({second})"))),
            );
        }

        // Each half of the table, by the smaller number and the difference.
        let half = side.div_ceil(2);
        let below = square(half, &|least, gap| at(least + gap, least));
        let above = square(half, &|least, gap| at(least, least + gap));
        let fold = |least: &str, gap: &str, values: &[i128]| {
            let turned = square(half, &|gap, least| values[least * half + gap]);
            let forms = [
                grid(half).formula(&[least, gap], values),
                grid(half).formula(&[gap, least], &turned),
            ];
            forms.into_iter().flatten().min_by_key(String::len)
        };
        let formula = if below == above {
            fold(
                &format!("min({a}, {b})"),
                &format!("abs({a} - {b})"),
                &below,
            )
        } else {
            let halves = fold(b, &format!("({a} - {b})"), &below).zip(fold(
                a,
                &format!("({b} - {a})"),
                &above,
            ));
            halves.map(|(below, above)| cases([(format!("{a} >= {b}"), below)], &above))
        };
        found.extend(formula.map(Candidate::bare));
    }
    found
}

/// Where the target depends on one quantity alone, such as the sum.
fn by_key(data: &Data, names: &[&str], goal: Goal, style: Style) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut attempt = |x: String, key: &dyn Fn(&[u64]) -> u64| {
        let periodic =
            tabulate(data, goal, key).and_then(|it| Periodic::find(0, &it, it.len() / PARTS));
        let varies = data.last_change(goal) >= data.fitted();
        found.extend(
            periodic
                .filter(|_| varies)
                .map(|it| it.candidate(&x, goal, style)),
        );
    };
    let nested = |function: &str| {
        let names = names.iter().map(|name| name.to_string());
        names
            .reduce(|a, b| format!("{function}({a}, {b})"))
            .unwrap_or_default()
    };
    attempt(names.join(" + "), &|it| it.iter().sum());
    attempt(names.join(" ^ "), &|it| it.iter().fold(0, |a, b| a ^ b));
    attempt(nested("min"), &|it| {
        it.iter().copied().fold(u64::MAX, u64::min)
    });
    attempt(nested("max"), &|it| it.iter().copied().fold(0, u64::max));
    let [a, b] = names else { return found };
    attempt(format!("abs({a} - {b})"), &|it| it[0].abs_diff(it[1]));
    for weight in 2..=4 {
        attempt(format!("{a} + {weight} * {b}"), &|it| {
            it[0] + weight * it[1]
        });
        attempt(format!("{weight} * {a} + {b}"), &|it| {
            weight * it[0] + it[1]
        });
    }
    for modulus in 3..=MAX_MODULUS.min(data.upto / PARTS as u64) {
        for weight in 2..modulus {
            if let Some(values) = &tabulate(data, goal, &|it| (it[0] + weight * it[1]) % modulus) {
                let x = &format!("({a} + {weight} * {b}) % {modulus}");
                let table = Table { x, from: 0, values };
                found.push(Candidate::bare(match goal {
                    Goal::Values => table.lookup(style),
                    Goal::Losing => table.equals(0, style),
                }));
            }
        }
    }
    found
}

/// The target for each key from 0, unless two points with one key differ.
fn tabulate(data: &Data, goal: Goal, key: &dyn Fn(&[u64]) -> u64) -> Option<Vec<i128>> {
    let mut table = Vec::new();
    for (point, target) in data.rows() {
        let (key, value) = (key(&point[..data.arity]) as usize, goal.reduce(target));
        table.resize(table.len().max(key + 1), None);
        if *table[key].get_or_insert(value) != value {
            return None;
        }
    }
    table.into_iter().collect()
}

struct Grid {
    side: usize,
    goal: Goal,
    style: Style,
}

impl Grid {
    /// The rows repeat with the first number, and each different row has a formula in the others.
    fn formula(&self, names: &[&str], values: &[i128]) -> Option<String> {
        let (x, others) = names.split_first()?;
        let most = self.side / PARTS;
        if others.is_empty() {
            return Some(Periodic::find(0, values, most)?.formula(x, self.goal, self.style));
        }
        let rows = values.chunks(values.len() / self.side).collect_vec();
        let rise = |from: &[i128], to: &[i128]| {
            to.iter()
                .zip(from)
                .map(|(to, from)| to - from)
                .collect_vec()
        };
        let rises = rows.windows(2).map(|it| rise(it[0], it[1])).collect_vec();
        let (start, period) = repetition(&rises, most)?;
        let step = rise(rows[start], rows[start + period])
            .into_iter()
            .all_equal_value()
            .ok()?;

        let mut kinds: Vec<Vec<i128>> = Vec::new();
        let mut kind_of_row = Vec::new();
        for (at, row) in rows[..start + period].iter().enumerate() {
            let row = row
                .iter()
                .map(|it| it - step * (at / period) as i128)
                .collect_vec();
            kind_of_row.push(
                kinds
                    .iter()
                    .position(|it| *it == row)
                    .unwrap_or(kinds.len()),
            );
            if kind_of_row[at] == kinds.len() {
                kinds.push(row);
            }
            if kinds.len() > MAX_ROWS {
                return None;
            }
        }
        let case = |(kind, row): (usize, &Vec<i128>)| {
            let differs = kind_of_row
                .iter()
                .map(|it| (*it != kind).into())
                .collect_vec();
            let test = Periodic::known(&differs, start).formula(x, Goal::Losing, self.style);
            Some((test, self.formula(others, row)?))
        };
        let mut all_cases: Vec<_> = kinds.iter().enumerate().map(case).collect::<Option<_>>()?;
        if self.goal == Goal::Losing {
            return Some(any(all_cases
                .into_iter()
                .map(|(test, row)| all([test, row]))));
        }
        all_cases.sort_by_key(|(test, _)| test.len());
        let (_, otherwise) = all_cases.pop()?;
        let chain = cases(all_cases, &otherwise);
        let rounds = times(step, &over(x, period as i128));
        Some(match (step, &*chain) {
            (0, _) => chain,
            (_, "0") => rounds,
            _ => format!("{rounds} + ({chain})"),
        })
    }
}
