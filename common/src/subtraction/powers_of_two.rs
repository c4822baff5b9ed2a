//! The subtraction game whose moves are 1, 2, 4, 8 and so on.

use crate::HeapGame;

/// Take any power of 2. A heap's value is its remainder by 3: no move is a multiple of 3,
/// and taking 1 or 2 reaches each smaller remainder.
///
/// ```
/// use common::{subtraction::PowersOfTwo, HeapGame};
///
/// assert!(PowersOfTwo.winning_moves(&[10]).map(|best| best.to).eq([9, 6]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PowersOfTwo;

impl HeapGame for PowersOfTwo {
    type Left = u64;

    fn grundy(&self, heap: u64) -> u64 {
        heap % 3
    }

    /// By the amount taken. O(log heap).
    fn moves_to(&self, heap: u64, wanted: u64) -> impl Iterator<Item = u64> + '_ {
        let all = (0..64).map_while(move |bit| heap.checked_sub(1 << bit));
        all.filter(move |&left| self.grundy(left) == wanted)
    }
}
