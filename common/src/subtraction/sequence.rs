//! A subtraction game's Grundy values, computed a block of heaps at a time.

use super::error::{Error, MAX_HEAP};
use super::moves::{self, successors};
use crate::mex;

/// Moves of at least this size look only at earlier blocks, so one pass over
/// them serves a whole block, and the compiler can vectorise it.
const BLOCK: usize = 8;

/// The values computed so far, so that a table can go on from a failed search for a period.
///
/// ```
/// let mut sequence = common::subtraction::Sequence::new([2, 5, 7]).unwrap();
/// let proof = sequence.prove_period(20, |_| std::ops::ControlFlow::Continue(()));
/// assert!(proof.unwrap().proved().is_none());
/// assert_eq!(sequence.into_table(30).unwrap().grundy(22), 0);
/// ```
pub struct Sequence {
    /// Ascending and distinct.
    pub(super) moves: Vec<usize>,
    /// The largest move, even if `moves` leaves it out. At least 1.
    pub(super) window: u64,
    pub(super) values: Vec<u32>,
    /// `1 << value` for the latest heaps, or 0 for a value of 64 or more.
    /// A block of zeros stands for the negative heaps.
    bits: Vec<u64>,
}

impl Sequence {
    /// Starts with no values. `moves` may be in any order and may repeat. O(moves log moves).
    ///
    /// # Errors
    /// If a move is 0.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        Self::up_to(moves, MAX_HEAP)
    }

    /// Leaves out the moves above `largest_heap`.
    pub(super) fn up_to(
        amounts: impl IntoIterator<Item = u64>,
        largest_heap: u64,
    ) -> Result<Self, Error> {
        let mut window = 1;
        let amounts = amounts.into_iter();
        let moves = moves::ascending(amounts.inspect(|&it| window = it.max(window)), largest_heap)?;
        Ok(Self {
            moves,
            window,
            values: Vec::new(),
            bits: vec![0; BLOCK],
        })
    }

    /// Leaves the sequence as it began.
    pub(super) fn take_values(&mut self) -> Vec<u32> {
        self.bits = vec![0; BLOCK];
        std::mem::take(&mut self.values)
    }

    /// Computes at least `count` values.
    pub(super) fn extend_to(&mut self, count: usize) {
        let (moves, values, bits) = (&self.moves, &mut self.values, &mut self.bits);
        let (near, far) = moves.split_at(moves.partition_point(|&taken| taken < BLOCK));
        let reach = moves.last().unwrap_or(&0) + BLOCK;
        values.reserve_exact((count + BLOCK).saturating_sub(values.len()));
        while values.len() < count {
            if bits.len() > 2 * reach + 1024 {
                bits.drain(..bits.len() - reach);
            }
            for mut seen in seen_by_next_block(bits, far) {
                for taken in near {
                    seen |= bits[bits.len() - taken];
                }
                let lowest_unseen = !seen & seen.wrapping_add(1);
                bits.push(lowest_unseen);
                values.push(if lowest_unseen != 0 {
                    lowest_unseen.trailing_zeros()
                } else {
                    let left = successors(moves, values.len() as u64);
                    mex(left.map(|heap| values[heap as usize].into())) as u32
                });
            }
        }
    }
}

#[inline]
fn seen_by_next_block(bits: &[u64], far: &[usize]) -> [u64; BLOCK] {
    let mut seen = [0; BLOCK];
    for start in far.iter().map_while(|&taken| bits.len().checked_sub(taken)) {
        for (seen, bit) in seen.iter_mut().zip(&bits[start..start + BLOCK]) {
            *seen |= bit;
        }
    }
    seen
}
