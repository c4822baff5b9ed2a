//! Grundy's game: split one heap into two of different sizes. The last move wins.
//!
//! No formula or period is known. It is solved as the [`octal`] games are.

use std::ops::ControlFlow;

use crate::octal::{self, rules::Rules};
pub use crate::octal::{Error, MAX_HEAP};
use crate::{Move, Outcome};

/// The two heaps, ascending, that each move leaves of `heap`. Lazily, O(1) for each.
///
/// ```
/// assert!(common::grundys_game::moves(6).eq([[1, 5], [2, 4]]));
/// ```
pub fn moves(heap: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..heap.div_ceil(2)).map(move |small| vec![small, heap - small])
}

/// The Grundy values of the heaps from 0 to a largest one.
///
/// ```
/// use common::{grundys_game::Table, Move, Outcome};
///
/// let table = Table::new(10).unwrap();
/// assert_eq!(table.grundy(5), 2);
/// assert_eq!(table.outcome(&[3, 6]), Outcome::P);
/// assert!(table.winning_moves(&[5]).eq([Move { index: 0, to: vec![1, 4] }]));
/// ```
#[derive(Clone, Debug)]
pub struct Table(octal::Table);

impl Table {
    /// Solves every heap up to `largest_heap`, in two bytes a heap. A few thousand
    /// steps a heap, in practice. See [`Table`] for an example.
    ///
    /// # Errors
    /// If `largest_heap` is above [`MAX_HEAP`].
    pub fn new(largest_heap: u64) -> Result<Self, Error> {
        Self::with_progress(largest_heap, |_| ControlFlow::Continue(()))
    }

    /// Like [`Table::new`], but every few milliseconds tells `progress` how many values are known.
    ///
    /// # Errors
    /// Those of [`Table::new`], and [`Error::Stopped`] if `progress` breaks.
    ///
    /// ```
    /// use common::grundys_game::{Error, Table};
    ///
    /// let table = Table::with_progress(1_000_000, |_| std::ops::ControlFlow::Break(()));
    /// assert_eq!(table.unwrap_err(), Error::Stopped);
    /// ```
    pub fn with_progress(
        largest_heap: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        octal::Table::solve(Rules::grundys_game(), largest_heap, &mut progress).map(Self)
    }

    /// The Grundy value of one heap. O(1). See [`Table`] for an example.
    ///
    /// # Panics
    /// If `heap` is above the table's largest.
    #[inline]
    pub fn grundy(&self, heap: u64) -> u64 {
        self.0.grundy(heap)
    }

    /// The outcome when a turn splits any one of `heaps`. O(n). See [`Table`] for an example.
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    #[inline]
    pub fn outcome(&self, heaps: &[u64]) -> Outcome {
        self.0.outcome(heaps)
    }

    /// Every winning move, lazily, by heap and then in the order of [`moves`].
    /// O(the sum of the heaps). See [`Table`] for an example.
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        self.0.winning_moves(heaps)
    }
}
