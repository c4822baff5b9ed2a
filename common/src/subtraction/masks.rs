//! A subtraction game's Grundy values below 64, computed a block of heaps at a time.

/// Moves of at least this size look only at earlier blocks, so one pass over
/// them serves a whole block, and the compiler can vectorise it.
const BLOCK: usize = 8;

/// `1 << value` for the latest heaps, or 0 for a value of 64 or more.
pub(super) struct Masks(Vec<u64>);

impl Masks {
    /// A block of zeros stands for the negative heaps.
    pub(super) fn new() -> Self {
        Self(vec![0; BLOCK])
    }

    /// Adds to `values` until there are at least `count`. A value of 64 or more is left to
    /// `large`, which may give up.
    pub(super) fn extend(
        &mut self,
        values: &mut Vec<u32>,
        moves: &[usize],
        count: usize,
        large: impl Fn(&[u32]) -> Option<u32>,
    ) -> Option<()> {
        let bits = &mut self.0;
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
                bits.push(!seen & seen.wrapping_add(1));
                values.push(match seen {
                    u64::MAX => large(values)?,
                    _ => seen.trailing_ones(),
                });
            }
        }
        Some(())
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
