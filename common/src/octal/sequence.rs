//! The Grundy values of heap after heap, by whichever method suits them so far.

use std::ops::ControlFlow;

use super::error::Error;
use super::game::Game;
use super::plain::Plain;
use super::rules::Rules;
use super::scratch::Scratch;
use super::sparse::Sparse;

/// Below this many heaps the plain method is too quick to be worth replacing.
const FIRST_REVIEW: usize = 1024;

/// About how many moves are looked at between two reports of progress.
const WORK_PER_REPORT: u64 = 1 << 24;

/// The values computed so far, so that a table can go on from a failed search for a period.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// let mut sequence = common::octal::Sequence::new(&"0.6".parse().unwrap());
/// assert!(sequence.prove_period(1000, |_| Continue(())).unwrap().proved().is_none());
/// assert_eq!(sequence.into_table(1000, |_| Continue(())).unwrap().grundy(3), 2);
/// ```
pub struct Sequence {
    pub(super) rules: Rules,
    pub(super) values: Vec<u16>,
    /// As in [`Scratch`], whose marks are too large to keep for each of many games.
    bound: usize,
    work: u64,
    plain: Plain,
    sparse: Option<Sparse>,
    next_review: usize,
}

impl Sequence {
    /// Starts with no values. O(digits).
    pub fn new(game: &Game) -> Self {
        Self::with_rules(Rules::new(game.digits(), false))
    }

    /// The same for [Grundy's game](crate::grundys_game), which has no octal code.
    pub fn grundys_game() -> Self {
        Self::with_rules(Rules::new(&[4], true))
    }

    pub(super) fn with_rules(rules: Rules) -> Self {
        Self {
            rules,
            values: Vec::new(),
            bound: 64,
            work: 0,
            plain: Plain::default(),
            sparse: None,
            next_review: FIRST_REVIEW,
        }
    }

    /// Computes values until there are `count`, and none past that.
    pub(super) fn extend_to(
        &mut self,
        count: usize,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (rules, values, scratch) = (
            &self.rules,
            &mut self.values,
            &mut Scratch::new(self.bound, self.work),
        );
        values.reserve_exact(count.saturating_sub(values.len()));
        for heap in values.len()..count {
            if heap == self.next_review {
                self.sparse = Sparse::find(rules, values, scratch.bound);
                self.next_review *= 2;
            }
            let value = match &mut self.sparse {
                Some(sparse) => sparse.next_value(rules, values, scratch),
                None => self.plain.next_value(rules, values, scratch),
            };
            let too_large = Error::ValueTooLarge { heap: heap as u64 };
            values.push(u16::try_from(value).or(Err(too_large))?);
            if value == scratch.bound {
                scratch.bound *= 2;
                self.bound = scratch.bound;
            }
            scratch.work += (rules.shrinking.len() + scratch.bound) as u64;
            if scratch.work >= WORK_PER_REPORT {
                scratch.work = 0;
                if progress(values.len() as u64).is_break() {
                    return Err(Error::Stopped);
                }
            }
        }
        self.work = scratch.work;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_past_the_storage_is_an_error() {
        // Nim, as far as this code goes. Reaching heap 65,535 honestly takes 2^31 steps.
        let mut digits = vec![3; 70_000];
        digits[0] = 0;
        let mut sequence = Sequence::new(&Game::from_digits(&digits).unwrap());
        sequence.values = (0..u16::MAX).collect();
        sequence.bound = 1 << 16;
        let result = sequence.extend_to(70_000, &mut |_| ControlFlow::Continue(()));
        assert_eq!(result, Err(Error::ValueTooLarge { heap: 65_536 }));
        assert_eq!(sequence.values.last(), Some(&u16::MAX));
    }
}
