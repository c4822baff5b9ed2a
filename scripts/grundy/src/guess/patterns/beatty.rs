//! Losses along lines whose slope is a quadratic irrational. Floating point only proposes a
//! line: its formula is exact, by `isqrt`, and is tested like any other.

use std::fmt;

use itertools::Itertools;

use super::periodic::repetition;
use crate::expression::{Binary, Term, Unary};
use crate::guess::Finding;
use crate::guess::build::{all, any, branch, over, plus, times, with_number};
use crate::guess::data::{Data, Goal, largest};

/// So many first losses may be out of line.
const IRREGULAR: usize = 3;
const MIN_LOSSES: usize = 9;
/// The most losses that a formula lists.
const MAX_LISTED: usize = 8;

/// (whole + sign * sqrt(radicand)) / divisor
#[derive(Clone, Copy)]
struct Slope {
    whole: i128,
    sign: i128,
    radicand: i128,
    divisor: i128,
}

/// slope * (x + shift) + offset / divisor, rounded down.
struct Line {
    slope: Slope,
    shift: i128,
    offset: i128,
}

impl Slope {
    fn new(whole: i128, sign: i128, radicand: i128, divisor: i128) -> Self {
        let divides = |it: &i128| whole % it == 0 && divisor % it == 0 && radicand % (it * it) == 0;
        let common = (1..=divisor).rfind(divides).unwrap_or(1);
        Self {
            whole: whole / common,
            sign,
            radicand: radicand / (common * common),
            divisor: divisor / common,
        }
    }

    fn value(self) -> f64 {
        (self.whole as f64 + self.sign as f64 * (self.radicand as f64).sqrt()) / self.divisor as f64
    }

    /// Roots of a x^2 + b x + c near `rough`, simplest first. Any slope is close to some
    /// quadratic, so the more losses there are to check, the more are tried.
    fn near(rough: f64, losses: usize) -> impl Iterator<Item = Self> {
        let most = losses.clamp(13, 1000) as i128;
        let roots = (1..=30_i128)
            .cartesian_product(-60..=60_i128)
            .filter_map(|(a, b)| {
                let c = -(rough * (a as f64 * rough + b as f64)).round() as i64 as i128;
                let radicand = b * b - 4 * a * c;
                let weight = radicand * a.min(c.abs());
                let sign = if 2.0 * a as f64 * rough + b as f64 > 0.0 {
                    1
                } else {
                    -1
                };
                let is_wanted =
                    radicand > 0 && radicand.isqrt().pow(2) != radicand && weight <= most;
                is_wanted.then(|| (weight, Self::new(-b, sign, radicand, 2 * a)))
            });
        roots.sorted_by_key(|it| it.0).map(|it| it.1)
    }
}

impl fmt::Display for Slope {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let top = plus(times(self.sign, Term::Variable(0)), self.whole)
            .display(&[&format!("sqrt({})", self.radicand)]);
        let top = if self.whole == 0 {
            top
        } else {
            format!("({top})")
        };
        match self.divisor {
            1 => write!(formatter, "{top}"),
            divisor => write!(formatter, "{top} / {divisor}"),
        }
    }
}

impl Line {
    /// The simplest line through the points (x, y), trying `likely` first.
    fn fit(points: &[(i64, i64)], losses: usize, likely: Option<Slope>) -> Option<Self> {
        let rises = points
            .windows(2)
            .map(|it| (it[1].0.wrapping_sub(it[0].0), it[1].1.wrapping_sub(it[0].1)));
        let is_rational = repetition(&rises.collect_vec(), points.len() / 4).is_some();
        if losses < MIN_LOSSES || is_rational {
            return None;
        }
        let (first, last) = (points.first()?, points.last()?);
        let rough = (last.1 as f64 - first.1 as f64) / (last.0 as f64 - first.0 as f64);
        if !(0.0..1e6).contains(&rough) {
            return None;
        }
        likely
            .into_iter()
            .chain(Slope::near(rough, losses))
            .find_map(|slope| {
                let (steep, divisor) = (slope.value(), slope.divisor as f64);
                let (low, high) =
                    points
                        .iter()
                        .try_fold((f64::MIN, f64::MAX), |(low, high), &(x, y)| {
                            let above = y as f64 - steep * x as f64;
                            Some((low.max(above), high.min(above + 1.0)))
                                .filter(|(low, high)| low < high)
                        })?;
                [0, 1, -1, 2, -2, 3, -3].into_iter().find_map(|shift| {
                    let moved = steep * shift as f64;
                    let offset = ((low - moved) * divisor).ceil();
                    (offset / divisor + moved < high).then_some(Self {
                        slope,
                        shift,
                        offset: offset as i128,
                    })
                })
            })
    }

    /// The line that counts how many of `losses` are below x.
    fn counting(losses: &[i64]) -> Option<Self> {
        let regular = (0..).zip(losses).skip(IRREGULAR);
        let steps = regular.flat_map(|(below, &x)| [(x, below), (x.saturating_add(1), below + 1)]);
        Self::fit(&steps.collect_vec(), losses.len(), None)
    }

    /// Its height at `x + ahead`.
    fn at(&self, x: &Term, ahead: i128) -> Term {
        let Slope {
            whole,
            sign,
            radicand,
            divisor,
        } = self.slope;
        let x = plus(x.clone(), self.shift + ahead);
        let root = Term::unary(
            Unary::Isqrt,
            Term::binary(Binary::Multiply, times(radicand, x.clone()), x.clone()),
        );
        let top = match (whole, sign) {
            (0, _) => root,
            (..0, _) => Term::binary(Binary::Subtract, root, times(-whole, x)),
            (_, 1) => Term::binary(Binary::Add, times(whole, x), root),
            _ => Term::binary(Binary::Subtract, times(whole, x), root),
        };
        // Taking away a root that was rounded down rounds up.
        over(plus(top, self.offset - i128::from(sign < 0)), divisor)
    }

    /// The same, lowered by `count`.
    fn less(mut self, count: i128) -> Self {
        self.offset -= count * self.slope.divisor;
        self
    }

    fn height(&self) -> i128 {
        self.offset.div_euclid(self.slope.divisor)
    }
}

pub fn candidates(data: &Data, goal: Goal) -> Vec<Finding> {
    let n = Term::Variable(0);
    let found = match (data.arity(), goal) {
        (1, Goal::Values) => {
            let points = data
                .rows()
                .skip(IRREGULAR)
                .map(|(point, value)| (point[0], value as i64));
            let line = Line::fit(&points.collect_vec(), data.len() / 4, None);
            return Vec::from_iter(line.map(|line| line.at(&n, 0).into()));
        }
        (1, Goal::Losing) => Vec::from_iter(heaps(data, &n)),
        (2, Goal::Losing) if data.range(0).0.min(data.range(1).0) >= 0 => pairs(data),
        _ => Vec::new(),
    };
    let mend = |(formula, words)| mend_start(data, formula, words);
    found.into_iter().filter_map(mend).collect()
}

fn compare(operator: Binary, left: &Term, right: Term) -> Term {
    Term::binary(operator, left.clone(), right)
}

fn heaps(data: &Data, n: &Term) -> Option<(Term, String)> {
    let line = Line::counting(&data.losses().map(|it| it[0]).collect_vec())?;
    let height = line.height();
    let line = line.less(height);
    let words = format!(
        "The losing heaps are a Beatty sequence: their share of all heaps is {}",
        line.slope
    );
    Some((
        Term::binary(Binary::Greater, line.at(n, 1), line.at(n, 0)),
        words,
    ))
}

fn pairs(data: &Data) -> Vec<(Term, String)> {
    let ([a, b], names) = (&[0, 1].map(Term::Variable), &data.names());
    let half = |least: usize| {
        let losses = data.losses().map(|it| (it[least], it[1 - least]));
        losses
            .filter(|(least, most)| least <= most)
            .sorted()
            .collect_vec()
    };
    let (above, below) = (half(0), half(1));
    if above == below {
        let [least, most, gap] =
            [Binary::Min, Binary::Max, Binary::Subtract].map(|it| compare(it, a, b.clone()));
        let mut found = cone(&above, data.range(1).1, [&least, &most], names);
        let lines = ray(
            &above,
            [&least, &most, &Term::unary(Unary::Abs, gap)],
            names,
        );
        found.extend(lines.map(|(formula, words)| {
            (
                formula,
                format!("The losing pairs lie on two lines, where {words}"),
            )
        }));
        return found;
    }
    let sides = [(above, a, b), (below, b, a)].map(|(losses, least, most)| {
        let (formula, words) = ray(
            &losses,
            [least, most, &compare(Binary::Subtract, most, least.clone())],
            names,
        )?;
        Some((
            all([compare(Binary::AtMost, least, most.clone()), formula]),
            words,
        ))
    });
    let (formulas, words): (Vec<_>, Vec<_>) = sides.into_iter().flatten().unzip();
    let words = format!("The losing pairs lie where {}", words.join(", and where "));
    Vec::from_iter((!formulas.is_empty()).then(|| (any(formulas), words)))
}

/// Losses along one line.
fn ray(
    losses: &[(i64, i64)],
    terms @ [least, most, gap]: [&Term; 3],
    names: &[&str],
) -> Option<(Term, String)> {
    let [lesser_name, greater_name, gap_name] = terms.map(|it| match it.infix() {
        Some(_) => format!("({})", it.display(names)),
        None => it.display(names),
    });
    let by_gap = losses
        .iter()
        .skip(IRREGULAR)
        .map(|&(least, most)| (most - least, least));
    let by_gap = by_gap.collect_vec();
    let strides = by_gap
        .windows(2)
        .map(|it| i128::from(it[1].0) - i128::from(it[0].0));
    if let Ok(stride @ 1..) = { strides }.all_equal_value() {
        // The one slope at which the two numbers of the pairs cover every number once.
        let covering = Slope::new(2 - stride, 1, stride * stride + 4, 2 * stride);
        if let Some(line) = Line::fit(&by_gap, losses.len(), Some(covering)) {
            let mut tests = vec![compare(Binary::Equal, least, line.at(gap, 0))];
            let how = if (line.shift, line.offset) == (0, 0) {
                ", rounded down"
            } else {
                ", or nearly"
            };
            let mut words = format!("{lesser_name} is {gap_name} * {}{how}", line.slope);
            if stride > 1 {
                let test = with_number(
                    Binary::Equal,
                    with_number(Binary::Remainder, gap.clone(), stride),
                    i128::from(by_gap[0].0) % stride,
                );
                words = format!("{} and {words}", test.display(names));
                tests.insert(0, test);
            }
            return Some((all(tests), words));
        }
    }
    // Each number is in a Beatty sequence, and at the same place in it.
    let (lesser, greater): (Vec<_>, Vec<_>) = losses.iter().copied().unzip();
    let (low, high) = (Line::counting(&lesser)?, Line::counting(&greater)?);
    let height = low.height();
    let (low, high) = (low.less(height), high.less(height));
    let tests = [
        Term::binary(Binary::Greater, low.at(least, 1), high.at(most, 0)),
        Term::binary(Binary::Greater, high.at(most, 1), low.at(least, 0)),
    ];
    let words = format!(
        "{lesser_name} * {} is close to {greater_name} * {}",
        low.slope, high.slope
    );
    Some((all(tests), words))
}

/// Losses that fill the space between two lines, as in Euclid's game, or the space outside them.
fn cone(
    losses: &[(i64, i64)],
    upto: i64,
    [least, most]: [&Term; 2],
    names: &[&str],
) -> Vec<(Term, String)> {
    let rows = losses.chunk_by(|a, b| a.0 == b.0).skip(IRREGULAR);
    let ends = rows.map(|row| (row[0].0, row[0].1, row[row.len() - 1].1));
    let mut found = Vec::new();
    for inside in [true, false] {
        let edge = ends
            .clone()
            .map(|(x, first, last)| (x, if inside { last } else { first - 1 }));
        let edge = edge.take_while(|it| it.1 + 1 < upto).collect_vec();
        let Some(line) = Line::fit(&edge, edge.len(), None) else {
            continue;
        };
        let (symbol, side) = if inside {
            (Binary::AtMost, "below")
        } else {
            (Binary::Greater, "above")
        };
        let test = compare(symbol, most, line.at(least, 0));
        // The diagonal and the axes, where games end, may go either way.
        let diagonal = [
            test.clone(),
            all([compare(Binary::Less, least, most.clone()), test.clone()]),
            any([compare(Binary::Equal, least, most.clone()), test]),
        ];
        for test in diagonal {
            let words = format!(
                "Off the axes and the diagonal, a pair loses when {} / {} is {side} about {}",
                most.display(names),
                least.display(names),
                line.slope
            );
            let axes = [
                any([with_number(Binary::Equal, least.clone(), 0), test.clone()]),
                all([with_number(Binary::Greater, least.clone(), 0), test.clone()]),
                test,
            ];
            found.extend(axes.map(|test| (test, words.clone())));
        }
    }
    found
}

/// Lists the first few losses, if only they break the formula.
fn mend_start(data: &Data, formula: Term, words: String) -> Option<Finding> {
    let Some(last_fault) =
        (0..data.len()).rfind(|&row| !data.is_right(&formula, Goal::Losing, row))
    else {
        return Some(Finding {
            formula: Some(formula),
            words: Some(words + "."),
        });
    };
    let bound = largest(&data.points[last_fault]);
    let early = data
        .losses()
        .take_while(|it| largest(it) <= bound)
        .collect_vec();
    if last_fault >= data.fitted || early.len() > MAX_LISTED {
        return None;
    }
    let each = |operator, numbers: &[i64]| {
        all((0..data.arity()).map(|at| with_number(operator, Term::Variable(at), numbers[at])))
    };
    let listed = any(early.iter().map(|point| each(Binary::Equal, *point)));
    Some(Finding {
        formula: Some(branch(
            Goal::Losing,
            each(Binary::AtMost, &[bound; 2]),
            listed,
            formula,
        )),
        words: Some(format!("{words}, with exceptions up to {bound}.")),
    })
}
