//! An octal game solved up to a largest heap.

use std::ops::ControlFlow;

use super::error::{Error, MAX_HEAP};
use super::game::Game;
use super::rules::Rules;
use super::sequence::Sequence;
use crate::heap_game::{inherent_methods, HeapGame};
use crate::Move;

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
        Sequence::new(game).into_table(largest_heap, |_| ControlFlow::Continue(()))
    }

    /// Every winning move: [`HeapGame::winning_moves`].
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        HeapGame::winning_moves(self, heaps)
    }
}

impl Sequence {
    /// Like [`Table::new`], but computes only the missing values, and every few milliseconds tells
    /// `progress` how many are known.
    ///
    /// # Errors
    /// Those of [`Table::new`], and [`Error::Stopped`] if `progress` breaks.
    pub fn into_table(
        mut self,
        largest_heap: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Table, Error> {
        if largest_heap > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        self.extend_to(largest_heap as usize + 1, &mut progress)?;
        self.values.truncate(largest_heap as usize + 1);
        let (rules, values) = (self.rules, self.values);
        Ok(Table { rules, values })
    }
}

impl HeapGame for Table {
    type Left = Vec<u64>;

    #[inline]
    fn grundy(&self, heap: u64) -> u64 {
        self.values[usize::try_from(heap).unwrap_or(usize::MAX)].into()
    }

    /// In the order of [`Game::moves`]. O(1) for each move of the heap.
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = Vec<u64>> + '_ {
        let value = |heap| self.grundy(heap);
        self.rules.moves_to(heap, wanted, value, None)
    }
}

inherent_methods!(Table);
