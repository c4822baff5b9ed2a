//! Finds `x < y` among all pairs of terms: for each lane, a table gives the terms above any value as
//! a set of bits, so one `x` is tried against thousands of `y` at once.

use itertools::Itertools;

use super::bank::Bank;
use super::judge::Judge;
use super::lanes::{self, LANES, Lanes};
use crate::expression::Binary;

/// After these lanes few terms are left, and they are tried one by one.
const TABLE_LANES: usize = 24;
const WORDS: usize = 32;
/// A bit for each of the bank's first terms.
type Set = [u128; WORDS];

/// One lane's values in order, and for each place among them the terms from there on.
struct Ladder {
    values: Vec<i32>,
    from: Vec<Set>,
}

impl Ladder {
    fn new(values: impl Iterator<Item = i32>) -> Self {
        let sorted = values.zip(0..).sorted_unstable().collect_vec();
        let mut set = [0; WORDS];
        let mut ladder = Self {
            values: Vec::new(),
            from: vec![set],
        };
        for equal in sorted.chunk_by(|a, b| a.0 == b.0).rev() {
            equal
                .iter()
                .for_each(|&(_, id): &(_, usize)| set[id / 128] |= 1 << (id % 128));
            ladder.values.push(equal[0].0);
            ladder.from.push(set);
        }
        ladder.values.reverse();
        ladder.from.reverse();
        ladder
    }

    fn above(&self, value: i32, or_equal: bool) -> &Set {
        &self.from[self
            .values
            .partition_point(|&other| other < value || other == value && !or_equal)]
    }
}

/// Each of the first `count` terms against each term in the table, by each of `<`, `<=`, `>` and `>=`.
pub fn comparisons(bank: &Bank, targets: &Lanes, count: usize, judge: &mut Judge) {
    let tabled = &bank.values[..bank.values.len().min(count).min(128 * WORDS)];
    let ladder = |lane: usize| Ladder::new(tabled.iter().map(|values| values[lane]));
    let ladders = (0..TABLE_LANES).map(ladder).collect_vec();
    judge.work.spend(2000 * tabled.len() as u64);
    for x in bank.ids().take(count) {
        if !judge.wants_whole(bank.costs[x] + 4) {
            return;
        }
        judge.work.spend(2500);
        // Each with whether it holds for `y` above `x`, and whether an equal `y` counts as above.
        for (operator, upwards, or_equal) in [
            (Binary::Less, true, false),
            (Binary::AtMost, true, true),
            (Binary::Greater, false, true),
            (Binary::AtLeast, false, false),
        ] {
            let mut alive = ladders[0].from[0];
            let survives = ladders.iter().enumerate().all(|(lane, ladder)| {
                let flip = if (targets[lane] != 0) == upwards {
                    0
                } else {
                    u128::MAX
                };
                let above = ladder.above(bank.values[x][lane], or_equal);
                alive.iter_mut().zip(above).fold(0, |any, (word, above)| {
                    *word &= above ^ flip;
                    any | *word
                }) != 0
            });
            let words = alive.iter().enumerate().filter(|_| survives);
            for y in words
                .flat_map(|(word, &bits)| lanes::members(bits).map(move |bit| 128 * word + bit))
            {
                let fits = |lane: usize| {
                    lanes::binary(operator, bank.values[x][lane], bank.values[y][lane])
                        == targets[lane]
                };
                judge.work.spend(40);
                if judge.wants_whole(bank.costs[x] + bank.costs[y] + 3)
                    && (TABLE_LANES..LANES).all(fits)
                {
                    judge.offer(bank.join(operator, x, y));
                }
            }
        }
    }
}
