//! An octal game solved up to a largest heap.

use std::ops::ControlFlow;

use super::rules::Rules;
use super::sequence::Sequence;
use super::{Error, Game, MAX_HEAP};
use crate::{sum, Move, Outcome};

/// The Grundy values of an octal game's heaps, from 0 to a largest one.
///
/// ```
/// use common::{octal::Table, Move, Outcome};
///
/// let kayles = Table::new(&"0.77".parse().unwrap(), 10).unwrap();
/// assert_eq!(kayles.grundy(5), 4);
/// assert_eq!(kayles.outcome(&[1, 4]), Outcome::P);
/// assert!(kayles.winning_moves(&[5]).eq([Move { index: 0, to: vec![2, 2] }]));
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    values: Vec<u16>,
}

impl Table {
    /// Solves every heap up to `largest_heap`, in two bytes a heap. O(heaps² + heaps × digits)
    /// time, and nearly linear if the game has a sparse space. See [`Table`] for an example.
    ///
    /// # Errors
    /// If `largest_heap` is above [`MAX_HEAP`], or a value is above [`super::MAX_VALUE`].
    pub fn new(game: &Game, largest_heap: u64) -> Result<Self, Error> {
        Self::with_progress(game, largest_heap, |_| ControlFlow::Continue(()))
    }

    /// Like [`Table::new`], but every few milliseconds tells `progress` how many values are known.
    ///
    /// # Errors
    /// Those of [`Table::new`], and [`Error::Stopped`] if `progress` breaks.
    ///
    /// ```
    /// use common::octal::{Error, Table};
    /// use std::ops::ControlFlow::Break;
    ///
    /// let table = Table::with_progress(&"0.007".parse().unwrap(), 1_000_000, |_| Break(()));
    /// assert_eq!(table.unwrap_err(), Error::Stopped);
    /// ```
    pub fn with_progress(
        game: &Game,
        largest_heap: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        Self::solve(game.rules(), largest_heap, &mut progress)
    }

    pub(crate) fn solve(
        rules: Rules,
        largest_heap: u64,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        if largest_heap > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        let mut sequence = Sequence::new(&rules);
        sequence.extend_to(largest_heap as usize + 1, progress)?;
        let values = sequence.values;
        Ok(Self { rules, values })
    }

    /// The Grundy value of one heap. O(1). See [`Table`] for an example.
    ///
    /// # Panics
    /// If `heap` is above the table's largest.
    #[inline]
    pub fn grundy(&self, heap: u64) -> u64 {
        self.values[usize::try_from(heap).unwrap_or(usize::MAX)].into()
    }

    /// The outcome when a turn moves in any one of `heaps`. O(n). See [`Table`] for an example.
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    #[inline]
    pub fn outcome(&self, heaps: &[u64]) -> Outcome {
        sum::outcome(heaps.iter().map(|&heap| self.grundy(heap)))
    }

    /// Every winning move, lazily, by heap and then in the order of [`Game::moves`].
    /// O(1) for each move of each heap. See [`Table`] for an example.
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        self.rules
            .winning_moves(heaps, |heap| self.grundy(heap), None)
    }
}
