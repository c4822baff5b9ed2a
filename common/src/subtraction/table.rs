//! A subtraction game solved up to a largest heap.

use super::error::{Error, MAX_HEAP};
use super::masks::Masks;
use super::moves::{ascending, successors};
use super::sequence::Sequence;
use super::sieve;
use crate::heap_game::{inherent_methods, HeapGame};
use crate::Move;

/// The Grundy values of a subtraction game's heaps, from 0 to a largest one.
///
/// ```
/// use common::{subtraction::Table, Outcome};
///
/// let table = Table::new([5, 2, 5], 12).unwrap();
/// assert_eq!(table.outcome(&[5, 12]), Outcome::P);
/// assert!(table.winning_moves(&[6]).map(|best| best.to).eq([4, 1]));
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
        let moves = ascending(moves, largest_heap)?;
        let (mut values, count) = (Vec::new(), largest_heap as usize + 1);
        // Masks are the quicker, until a value reaches 64.
        match Masks::new().extend(&mut values, &moves, count, |_| None) {
            Some(()) => values.truncate(count),
            None => sieve::fill(&mut values, &moves, count),
        }
        Ok(Self { moves, values })
    }

    /// Every winning move: [`HeapGame::winning_moves`].
    pub fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> impl Iterator<Item = Move> + 'a {
        HeapGame::winning_moves(self, heaps)
    }
}

impl Sequence {
    /// Like [`Table::new`], errors included, but computes only the missing values.
    pub fn into_table(mut self, largest_heap: u64) -> Result<Table, Error> {
        if largest_heap > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        let count = largest_heap as usize + 1;
        self.moves.retain(|&taken| taken < count);
        self.extend_to(count);
        self.values.truncate(count);
        let (moves, values) = (self.moves, self.values);
        Ok(Table { moves, values })
    }
}

impl HeapGame for Table {
    type Left = u64;

    #[inline]
    fn grundy(&self, heap: u64) -> u64 {
        self.values[usize::try_from(heap).unwrap_or(usize::MAX)].into()
    }

    /// By the amount taken. O(moves).
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = u64> + '_ {
        successors(&self.moves, heap).filter(move |&left| self.grundy(left) == wanted)
    }
}

inherent_methods!(Table);
