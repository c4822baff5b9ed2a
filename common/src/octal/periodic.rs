//! Proved periods of octal games, by Guy and Smith's theorem.

use std::ops::ControlFlow;

use super::rules::Rules;
use super::sequence::Sequence;
use super::{Error, Game, MAX_HEAP};
use crate::period::Repeat;
use crate::{sum, Move, Outcome, Proof};

/// Looks for a period that the first `budget` values prove, and computes no value past the proof.
///
/// With the last non-zero digit in place t, values that repeat through the first
/// 2 × max(preperiod, 1) + 2 × period + t heaps repeat for ever. The cost is that of a
/// [`super::Table`] of so many. Every few milliseconds `progress` is told how many values
/// are known; if it breaks, the result is [`Proof::NotFound`]. See [`Periodic`] for an example.
///
/// # Errors
/// If `budget` is above [`MAX_HEAP`], or a value is above [`super::MAX_VALUE`].
pub fn prove_period(
    game: &Game,
    budget: u64,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Proof<Periodic>, Error> {
    if budget > MAX_HEAP {
        return Err(Error::TooLarge);
    }
    let (rules, last_place) = (game.rules(), game.digits().len() - 1);
    let mut sequence = Sequence::new(&rules);
    // No proof is shorter than `count`, so each round goes straight there.
    let mut count = 4 + last_place;
    while count as u64 <= budget {
        match sequence.extend_to(count, &mut progress) {
            Err(Error::Stopped) => {
                let values = sequence.values.len() as u64;
                return Ok(Proof::NotFound { values });
            }
            result => result?,
        }
        let (end, repeat) = earliest_end(&sequence.values);
        let needed = 2 * end + last_place;
        if let Some(mut repeat) = repeat.filter(|_| needed <= count) {
            let mut values = sequence.values;
            if repeat.start == 1 && values[0] == values[repeat.period] {
                repeat.start = 0;
            }
            values.truncate(repeat.end());
            values.shrink_to_fit();
            return Ok(Proof::Proved(Periodic {
                rules,
                values,
                repeat,
                values_to_prove: needed as u64,
            }));
        }
        count = needed.max(count + 1);
    }
    Ok(Proof::NotFound { values: budget })
}

/// A lower bound on max(preperiod, 1) + period, and the repeat that reaches it, if one does.
fn earliest_end(values: &[u16]) -> (usize, Option<Repeat>) {
    // Asking for a long match at once keeps the rounds few, here and in the caller.
    let (mut end, mut best) = (values.len() - values.len() / 8, None);
    while let Some(found) = Repeat::find(&values[1..], values.len() - end + 1) {
        let repeat = Repeat {
            start: found.start + 1,
            ..found
        };
        (end, best) = (repeat.end(), Some(repeat));
    }
    (end, best)
}

/// An octal game whose period is proved, and so is solved for every heap.
///
/// ```
/// use common::{octal, Outcome};
/// use std::ops::ControlFlow::Continue;
///
/// let proof = octal::prove_period(&"0.77".parse().unwrap(), 1000, |_| Continue(()));
/// let kayles = proof.unwrap().proved().unwrap();
/// assert_eq!((kayles.preperiod(), kayles.period(), kayles.values_to_prove()), (71, 12, 168));
///
/// let row = 10_u64.pow(18);
/// assert_eq!((kayles.grundy(row), kayles.outcome(&[row, 1])), (1, Outcome::P));
/// let best = kayles.winning_moves(&[row]).next().unwrap();
/// assert_eq!(kayles.outcome(&best.to), Outcome::P);
/// ```
#[derive(Clone, Debug)]
pub struct Periodic {
    rules: Rules,
    values: Vec<u16>,
    repeat: Repeat,
    values_to_prove: u64,
}

impl Periodic {
    /// The least heap from which the values repeat. O(1).
    pub fn preperiod(&self) -> u64 {
        self.repeat.start as u64
    }

    /// The least period. O(1).
    pub fn period(&self) -> u64 {
        self.repeat.period as u64
    }

    /// The least budget that proves the period. O(1).
    pub fn values_to_prove(&self) -> u64 {
        self.values_to_prove
    }

    /// The Grundy value of any heap. O(1).
    pub fn grundy(&self, heap: u64) -> u64 {
        self.values[self.repeat.reduce(heap)].into()
    }

    /// The outcome when a turn moves in any one of `heaps`. O(n).
    pub fn outcome(&self, heaps: &[u64]) -> Outcome {
        sum::outcome(heaps.iter().map(|&heap| self.grundy(heap)))
    }

    /// Every winning move, lazily, by heap and then in the order of [`Game::moves`].
    ///
    /// O(preperiod + period) for each digit and heap, and O(period) more for each result.
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        self.rules
            .winning_moves(heaps, |heap| self.grundy(heap), Some(self.repeat))
    }
}
