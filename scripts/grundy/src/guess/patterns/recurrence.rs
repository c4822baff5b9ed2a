//! Losing heaps that each follow from the last few.

use itertools::Itertools;

use crate::expression::{Binary, Term};
use crate::guess::build::{any, plus, with_number};
use crate::guess::data::Data;
use crate::guess::words::listed;

/// The predicted heaps must be this many bits more surprising than the recurrence itself.
const MARGIN: f64 = 12.0;
const MAX_LOSSES: usize = 5000;
const MAX_LAG: usize = 24;

pub struct Recurrence {
    /// The heaps that are given and not predicted.
    pub first: Vec<i128>,
    /// For the last heap, the one before it, and so on.
    pub weights: Vec<i128>,
    pub constant: i128,
    /// The first dozen, to show.
    shown: Vec<i128>,
}

/// Every short list of small weights, and the long ones with only two that are not 0.
fn weights() -> impl Iterator<Item = Vec<i128>> {
    let short = [(1, 100), (2, 16), (3, 6), (4, 4), (5, 2), (6, 2)];
    let short = short.into_iter().flat_map(|(order, most)| {
        itertools::repeat_n(-most..=most, order).multi_cartesian_product()
    });
    let lags = (3..=MAX_LAG).flat_map(|far| (1..far).map(move |near| (near, far)));
    let long = itertools::iproduct!(lags, 0..=4, -2..=10).map(|((near, far), first, second)| {
        let mut weights = vec![0; far];
        (weights[near - 1], weights[far - 1]) = (first, second);
        weights
    });
    short.chain(long).filter(|it| it.last() != Some(&0))
}

fn bits(number: i128) -> f64 {
    1.0 + 2.0 * (number.abs() as f64 + 1.0).log2()
}

fn weighted(weights: &[i128], before: &[i128]) -> i128 {
    weights
        .iter()
        .zip(before.iter().rev())
        .map(|(weight, heap)| weight * heap)
        .sum()
}

impl Recurrence {
    /// The shortest that gives every loss to the end of the table, and no other.
    pub fn find(data: &Data) -> Option<Self> {
        // A rule file's table goes on with scattered heaps.
        let (from, _) = data.range(0);
        let count = data
            .points
            .iter()
            .zip(from..=i64::MAX)
            .take_while(|it| it.0[0] == it.1)
            .count();
        let upto = i128::from(from) + count as i128 - 1;
        let heaps = data
            .losses()
            .map(|it| i128::from(it[0]))
            .filter(|&it| it <= upto)
            .collect_vec();
        // Losses so dense follow a recurrence only by being periodic.
        if heaps.len() > (count / 3).min(MAX_LOSSES) {
            return None;
        }
        let fitted = i128::from(from) + data.fitted as i128;
        let scored = weights()
            .filter(|it| 2 * it.len() <= heaps.len())
            .filter_map(|weights| {
                let miss = |at: usize| heaps[at] - weighted(&weights, &heaps[..at]);
                let constant = miss(heaps.len() - 1);
                let last_miss = (weights.len()..heaps.len()).rfind(|&at| miss(at) != constant);
                let given = last_miss.map_or(weights.len(), |at| at + 1);
                let predicted = heaps.len() - given;
                let next = weighted(&weights, &heaps) + constant;
                if predicted < given.max(4) || heaps[given - 1] >= fitted || next <= upto {
                    return None;
                }
                let gaps = heaps[given - 1..]
                    .windows(2)
                    .map(|it| (it[1] - it[0]) as f64);
                let evidence: f64 = gaps.map(|gap| (2.0 * gap - 1.0).log2()).sum();
                let cost: f64 = weights.iter().chain([&constant]).copied().map(bits).sum();
                let recurrence = Self {
                    first: heaps[..given].to_vec(),
                    weights,
                    constant,
                    shown: heaps.iter().copied().take((given + 3).max(10)).collect(),
                };
                (evidence >= cost + MARGIN && recurrence.grows())
                    .then_some((cost + 3.0 * given as f64, recurrence))
            });
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// A formula that lists the losses as far as 64 bits, or else a thousand of them, and has no value past that.
    pub fn listing(&self) -> Term {
        let (heaps, n) = (self.heaps(), || Term::Variable(0));
        let is_past = with_number(Binary::Greater, n(), heaps[heaps.len() - 1]);
        let listed = any(heaps
            .into_iter()
            .map(|heap| with_number(Binary::Equal, n(), heap)));
        Term::choose(is_past, with_number(Binary::Divide, n(), 0), listed)
    }

    pub fn heaps(&self) -> Vec<i128> {
        let mut heaps = self.first.clone();
        while heaps.len() < self.first.len() + 1000
            && heaps[heaps.len() - 1].unsigned_abs() <= u64::MAX.into()
        {
            heaps.push(weighted(&self.weights, &heaps) + self.constant);
        }
        heaps
    }

    /// Whether it goes on rising, and faster than a periodic set does.
    fn grows(&self) -> bool {
        let gaps = self
            .heaps()
            .windows(2)
            .map(|it| it[1] - it[0])
            .collect_vec();
        let (early, late) = gaps.split_at(gaps.len() / 2);
        gaps.iter().all(|gap| *gap > 0) && late.iter().max() > early.iter().max()
    }

    pub fn words(&self) -> String {
        let (shown, last_given) = (
            self.shown.iter().join(", "),
            self.first[self.first.len() - 1],
        );
        if let Some(powers) = self.powers() {
            return format!("The losing heaps are {powers}: {shown}, ...");
        }
        let how = match (&self.weights[..], self.constant) {
            ([1, 1], 0) => "the sum of the two before it".to_owned(),
            _ => {
                let lags = (1..).zip(&self.weights).filter(|it| *it.1 != 0);
                let mut terms = lags.map(|(lag, weight)| match weight {
                    1 => format!("x[k-{lag}]"),
                    -1 => format!("-x[k-{lag}]"),
                    _ => format!("{weight} * x[k-{lag}]"),
                });
                let sum = terms.join(" + ").replace("+ -", "- ");
                format!(
                    "given by x[k] = {}",
                    plus(Term::Variable(0), self.constant).display(&[&sum])
                )
            }
        };
        let is_fibonacci = self.weights == [1, 1]
            && self.shown.ends_with(
                &[0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89][self.shown[0].min(1) as usize..][..10],
            );
        let name = if is_fibonacci {
            "the Fibonacci numbers: "
        } else {
            ""
        };
        format!("The losing heaps are {name}{shown}, ... After {last_given}, each is {how}.")
    }

    /// "One less than a power of two", and the like.
    fn powers(&self) -> Option<String> {
        let (&[base @ (2..)], (last, before)) = (&self.weights[..], self.first.split_last()?)
        else {
            return None;
        };
        let less = self.constant / (base - 1);
        let power = last + less;
        if self.constant % (base - 1) != 0 || base.pow(power.checked_ilog(base)?) != power {
            return None;
        }
        let spell = |number: i128| match number {
            1 => "one".to_owned(),
            2 => "two".to_owned(),
            _ => number.to_string(),
        };
        let mut powers = match less {
            0 => format!("the powers of {}", spell(base)),
            1.. => format!("{} less than a power of {}", spell(less), spell(base)),
            _ => format!("{} more than a power of {}", spell(-less), spell(base)),
        };
        if power > 1 && power / base >= less {
            powers += &format!(" from {last} on");
        }
        Some(listed(
            before.iter().map(i128::to_string).chain([powers]),
            "and",
        ))
    }
}
