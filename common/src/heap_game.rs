//! What every solved game on heaps can answer.

use crate::{sum, Move, Outcome};

/// A game in which a turn moves in any one heap, and the last move wins.
///
/// Given the values and the moves of one heap, it answers for several. The tables of
/// `subtraction`, `octal` and `grundys_game` have `grundy`, `outcome` and `winning_moves`
/// even where this trait is not imported. A table panics at a heap above its largest.
///
/// ```
/// use common::{bash, grundys_game, HeapGame};
///
/// fn ways_to_win(game: impl HeapGame) -> usize {
///     game.winning_moves(&[5, 6]).count()
/// }
/// assert_eq!(ways_to_win(bash::Game { most: 3 }), 2);
/// assert_eq!(ways_to_win(grundys_game::Table::new(6).unwrap()), 2);
/// ```
pub trait HeapGame {
    /// What a move leaves of a heap: a `u64`, or a `Vec<u64>` if a move can split it.
    type Left;

    /// The Grundy value of one heap. O(1).
    fn grundy(&self, heap: u64) -> u64;

    /// What is left by each move from `heap` to the Grundy value `wanted`, lazily.
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = Self::Left> + '_;

    /// The outcome when a turn moves in any one of `heaps`. O(n).
    #[inline]
    fn outcome(&self, heaps: &[u64]) -> Outcome {
        sum::outcome(heaps.iter().map(|&heap| self.grundy(heap)))
    }

    /// Every winning move, lazily, by heap and then in the order of [`Self::moves_to`].
    fn winning_moves<'a>(
        &'a self,
        heaps: &'a [u64],
    ) -> impl Iterator<Item = Move<Self::Left>> + 'a {
        let moves_to = |&heap: &u64, wanted| self.moves_to(heap, wanted);
        sum::moves_to_zero(heaps, |&heap| self.grundy(heap), moves_to)
    }
}

/// Lets a table's `grundy` and `outcome` be called without importing [`HeapGame`]. Each table
/// forwards `winning_moves` itself, because a submission holds the whole of a macro.
macro_rules! inherent_methods {
    ($table:ty) => {
        impl $table {
            /// The Grundy value of one heap: [`HeapGame::grundy`].
            #[inline]
            pub fn grundy(&self, heap: u64) -> u64 {
                HeapGame::grundy(self, heap)
            }

            /// Who wins with these heaps: [`HeapGame::outcome`].
            #[inline]
            pub fn outcome(&self, heaps: &[u64]) -> $crate::Outcome {
                HeapGame::outcome(self, heaps)
            }
        }
    };
}
pub(crate) use inherent_methods;
