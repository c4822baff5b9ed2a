//! Proved periods of octal games, by Guy and Smith's theorem.

use std::ops::ControlFlow;

use super::error::{Error, MAX_HEAP};
use super::game::Game;
use super::rules::Rules;
use super::sequence::Sequence;
use crate::heap_game::{inherent_methods, HeapGame};
use crate::period::{proof_methods, Repeat};
use crate::{Move, Proof};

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
    progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Proof<Periodic>, Error> {
    Sequence::new(game).prove_period(budget, progress)
}

impl Sequence {
    /// Like [`prove_period`], errors included, but keeps the values unless a proof takes them.
    pub fn prove_period(
        &mut self,
        budget: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Proof<Periodic>, Error> {
        if budget > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        let last_place = self.rules.digits.len() - 1;
        // No proof is shorter than `count`, so each round goes straight there.
        let mut count = 4 + last_place;
        while count as u64 <= budget {
            match self.extend_to(count, &mut progress) {
                Err(Error::Stopped) => {
                    let values = self.values.len() as u64;
                    return Ok(Proof::NotFound { values });
                }
                result => result?,
            }
            let (end, repeat) = earliest_end(&self.values[..count]);
            let needed = 2 * end + last_place;
            if let Some(mut repeat) = repeat.filter(|_| needed <= count) {
                let mut values =
                    std::mem::replace(self, Self::with_rules(self.rules.clone())).values;
                if repeat.start == 1 && values[0] == values[repeat.period] {
                    repeat.start = 0;
                }
                values.truncate(repeat.end());
                values.shrink_to_fit();
                return Ok(Proof::Proved(Periodic {
                    rules: self.rules.clone(),
                    values,
                    repeat,
                    values_to_prove: needed as u64,
                }));
            }
            count = needed.max(count + 1);
        }
        Ok(Proof::NotFound { values: budget })
    }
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
    /// Every winning move: [`HeapGame::winning_moves`].
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        HeapGame::winning_moves(self, heaps)
    }
}

impl HeapGame for Periodic {
    type Left = Vec<u64>;

    fn grundy(&self, heap: u64) -> u64 {
        self.values[self.repeat.reduce(heap)].into()
    }

    /// In the order of [`Game::moves`]. O(preperiod + period) for each digit, and O(period)
    /// more for each result.
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = Vec<u64>> + '_ {
        let value = |heap| self.grundy(heap);
        self.rules.moves_to(heap, wanted, value, Some(self.repeat))
    }
}

inherent_methods!(Periodic);
proof_methods!(Periodic);
