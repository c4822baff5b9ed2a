//! The plain method: look at every split, but only once however many digits allow it.

use super::rules::{remainders, Rules};
use super::scratch::Scratch;

#[derive(Default)]
pub(super) struct Plain {
    /// A ring: for each remainder still in reach, the values of its splits as a set of bits.
    split_values: Vec<Vec<u64>>,
    /// The first remainder not yet in the ring.
    next_rest: usize,
    options: Vec<u64>,
}

impl Plain {
    /// The value of the heap after `values`.
    pub(super) fn next_value(
        &mut self,
        rules: &Rules,
        values: &[u16],
        scratch: &mut Scratch,
    ) -> usize {
        let heap = values.len();
        let words = scratch.bound / 64;
        self.options.clear();
        self.options.resize(words, 0);
        if let (Some(&least), Some(&most)) = (rules.splitting.first(), rules.splitting.last()) {
            let ring_mask = (most - least + 1).next_power_of_two() - 1;
            // One remainder a heap, or more if the sparse method has had a turn.
            let first = self.next_rest.max(heap.saturating_sub(most)).max(1);
            self.next_rest = (heap + 1).saturating_sub(least);
            for rest in first..self.next_rest {
                self.store(rest & ring_mask, rules, values, rest, scratch);
            }
            for rest in remainders(&rules.splitting, heap) {
                let set = &self.split_values[rest & ring_mask];
                for (word, more) in self.options.iter_mut().zip(set) {
                    *word |= more;
                }
            }
            scratch.work += (rules.splitting.len() * words) as u64;
        }
        let options = &mut self.options[..];
        rules.visit_unsplit(values, |value| options[value / 64] |= 1 << (value % 64));
        let full = options.iter().take_while(|&&word| word == u64::MAX).count();
        full * 64
            + options
                .get(full)
                .map_or(0, |word| word.trailing_ones() as usize)
    }

    fn store(
        &mut self,
        slot: usize,
        rules: &Rules,
        values: &[u16],
        rest: usize,
        scratch: &mut Scratch,
    ) {
        scratch.seen[..scratch.bound].fill(0);
        scratch.mark_splits(values, rest, 1..rules.splits_end(rest));
        if self.split_values.len() <= slot {
            self.split_values.resize(slot + 1, Vec::new());
        }
        let set = &mut self.split_values[slot];
        set.resize(scratch.bound / 64, 0);
        for (word, marks) in set.iter_mut().zip(scratch.seen.chunks_exact(64)) {
            *word = marks
                .chunks_exact(8)
                .rfold(0, |word, eight| word << 8 | pack(eight));
        }
    }
}

/// Eight bytes, each 0 or 1, as eight bits. The product gathers them in its top byte.
#[inline]
fn pack(marks: &[u8]) -> u64 {
    let bytes = marks.try_into().expect("there are eight");
    u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
