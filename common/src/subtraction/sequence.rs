//! A subtraction game's Grundy values, computed a block of heaps at a time.

use super::{successors, Error, MAX_HEAP};
use crate::mex;

/// Moves of at least this size look only at earlier blocks, so one pass over
/// them serves a whole block, and the compiler can vectorise it.
const BLOCK: usize = 8;

pub(super) struct Sequence {
    /// Ascending and distinct.
    pub(super) moves: Vec<usize>,
    pub(super) values: Vec<u32>,
    /// `1 << value` for the latest heaps, or 0 for a value of 64 or more.
    /// A block of zeros stands for the negative heaps.
    bits: Vec<u64>,
}

impl Sequence {
    /// Leaves out the moves above `largest_heap`.
    pub(super) fn new(
        amounts: impl IntoIterator<Item = u64>,
        largest_heap: u64,
    ) -> Result<Self, Error> {
        if largest_heap > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        // Sorted by insertion: std's sort would be a third of a submission.
        let mut moves: Vec<usize> = Vec::new();
        for amount in amounts.into_iter().filter(|&amount| amount <= largest_heap) {
            if let Err(place) = moves.binary_search(&(amount as usize)) {
                moves.insert(place, amount as usize);
            }
        }
        if moves.first() == Some(&0) {
            return Err(Error::ZeroMove);
        }
        Ok(Self {
            moves,
            values: Vec::new(),
            bits: vec![0; BLOCK],
        })
    }

    /// Computes at least `count` values.
    pub(super) fn extend_to(&mut self, count: usize) {
        let Self {
            moves,
            values,
            bits,
        } = self;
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
