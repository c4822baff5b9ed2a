//! Subtraction games: the amount taken from a heap must be in a given set.

mod periodic;
mod sequence;

use std::fmt;

use crate::{sum, Move, Outcome};
pub use periodic::{prove_period, Periodic};
use sequence::Sequence;

/// The largest heap that a [`Table`] holds. It then takes 400 MB.
pub const MAX_HEAP: u64 = 100_000_000;

/// Why a subtraction game was refused.
///
/// ```
/// use common::subtraction::{Error, Table};
///
/// assert_eq!(Table::new([1, 0], 10).unwrap_err(), Error::ZeroMove);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The set holds 0, so play need never end.
    ZeroMove,
    /// The request goes past [`MAX_HEAP`].
    TooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroMove => write!(formatter, "a move must take at least 1"),
            Self::TooLarge => write!(formatter, "a table ends at heap {MAX_HEAP}"),
        }
    }
}

impl std::error::Error for Error {}

/// The Grundy values of a subtraction game's heaps, from 0 to a largest one.
///
/// ```
/// use common::{subtraction::Table, Outcome};
///
/// let table = Table::new([5, 2, 5], 12).unwrap();
/// assert_eq!(table.outcome(&[5, 12]), Outcome::P);
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    moves: Vec<usize>,
    values: Vec<u32>,
}

impl Table {
    /// Solves every heap up to `largest_heap`. `moves` may be in any order and
    /// may repeat. O(heaps × moves) time, and four bytes a heap.
    ///
    /// # Errors
    /// If a move is 0, or `largest_heap` is above [`MAX_HEAP`].
    ///
    /// ```
    /// let squares = (1..=10).map(|root| root * root);
    /// assert_eq!(common::subtraction::Table::new(squares, 100).unwrap().grundy(95), 0);
    /// ```
    pub fn new(moves: impl IntoIterator<Item = u64>, largest_heap: u64) -> Result<Self, Error> {
        let mut sequence = Sequence::new(moves, largest_heap)?;
        sequence.extend_to(largest_heap as usize + 1);
        let Sequence {
            moves, mut values, ..
        } = sequence;
        values.truncate(largest_heap as usize + 1);
        Ok(Self { moves, values })
    }

    /// The Grundy value of one heap. O(1).
    ///
    /// # Panics
    /// If `heap` is above the table's largest.
    ///
    /// ```
    /// assert_eq!(common::subtraction::Table::new(1..=10, 12).unwrap().grundy(12), 1);
    /// ```
    #[inline]
    pub fn grundy(&self, heap: u64) -> u64 {
        self.values[usize::try_from(heap).unwrap_or(usize::MAX)].into()
    }

    /// The outcome when a turn takes from any one of `heaps`. O(n).
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    ///
    /// ```
    /// let table = common::subtraction::Table::new([2, 5], 7).unwrap();
    /// assert_eq!(table.outcome(&[2, 4, 7]), common::Outcome::N);
    /// ```
    #[inline]
    pub fn outcome(&self, heaps: &[u64]) -> Outcome {
        sum::outcome(heaps.iter().map(|&heap| self.grundy(heap)))
    }

    /// Every winning move, by heap and then by the amount taken. O(n × moves).
    ///
    /// # Panics
    /// If a heap is above the table's largest.
    ///
    /// ```
    /// let table = common::subtraction::Table::new([2, 5], 6).unwrap();
    /// assert!(table.winning_moves(&[6]).map(|best| best.to).eq([4, 1]));
    /// ```
    pub fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> impl Iterator<Item = Move> + 'a {
        let moves = |&heap: &u64| successors(&self.moves, heap);
        sum::winning_moves(heaps, |&heap| self.grundy(heap), moves)
    }
}

/// What each of the ascending `moves` leaves of `heap`.
fn successors(moves: &[usize], heap: u64) -> impl Iterator<Item = u64> + '_ {
    moves
        .iter()
        .map_while(move |&taken| heap.checked_sub(taken as u64))
}
