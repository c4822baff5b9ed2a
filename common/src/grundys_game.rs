//! Grundy's game: split one heap into two of different sizes. The last move wins.
//!
//! No formula or period is known. It is solved as the [`octal`] games are.

use std::ops::ControlFlow;

use crate::heap_game::{inherent_methods, HeapGame};
use crate::octal::{self, Sequence};
pub use crate::octal::{Error, MAX_HEAP};
use crate::Move;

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
        let table =
            Sequence::grundys_game().into_table(largest_heap, |_| ControlFlow::Continue(()));
        table.map(Self)
    }

    /// Every winning move: [`HeapGame::winning_moves`].
    pub fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Vec<u64>>> + 'a {
        HeapGame::winning_moves(self, heaps)
    }
}

impl HeapGame for Table {
    type Left = Vec<u64>;

    #[inline]
    fn grundy(&self, heap: u64) -> u64 {
        self.0.grundy(heap)
    }

    /// In the order of [`moves`]. O(heap).
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = Vec<u64>> + '_ {
        self.0.moves_to(heap, wanted)
    }
}

inherent_methods!(Table);
