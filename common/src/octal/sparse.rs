//! The sparse-space method.
//!
//! Call a value common if it has an odd number of the bits of some mask, and rare
//! if not. Two common heaps xor to a rare value, so the splits with a rare heap give
//! all the common options. The least common value that they miss is the answer, if
//! each rare value below it is an option too, and a few splits usually show that.
//! Any mask gives the right values; a good one makes rare heaps few.

use super::rules::{remainders, Rules};
use super::sequence::Scratch;

/// Splits marked between two counts of the values still missing.
const MARKED_AT_ONCE: usize = 128;

/// Splits compared with one value at once, which the compiler can vectorise.
const COMPARED_AT_ONCE: usize = 64;

/// With so few values missing, a search for each is quicker than more marking.
const FEW: u32 = 4;

pub(super) struct Sparse {
    /// Applies to a heap's [`symbol`].
    mask: usize,
    /// The rare heaps above 0, ascending, with their values.
    rare: Vec<(u32, u16)>,
}

/// A value, and below it the parity of what a splitting move leaves of its heap.
/// Parities add as values do, so the mask may use that bit if all such moves agree on it.
#[inline]
fn symbol(rules: &Rules, heap: usize, value: usize) -> usize {
    value << 1 | (heap ^ rules.splitting[0]) & 1
}

impl Sparse {
    /// The method with the best mask for `values`, unless the plain one would be quicker.
    pub(super) fn find(rules: &Rules, values: &[u16], bound: usize) -> Option<Self> {
        let least = rules.splitting.first()?;
        let mut excess = vec![0; 2 * bound];
        for (heap, &value) in values.iter().enumerate() {
            excess[symbol(rules, heap, value.into())] += 1;
        }
        walsh_hadamard(&mut excess);
        // Now each mask has its rare heaps less its common ones.
        let parities_agree = rules.splitting.iter().all(|taken| (taken ^ least) & 1 == 0);
        let allowed = (0..excess.len()).filter(|mask| parities_agree || mask & 1 == 0);
        let mask = allowed.min_by_key(|&mask| excess[mask])?;
        let rare_heaps = (values.len() as i32 + excess[mask]) as usize / 2;
        if rare_heaps > values.len() / 4 / rules.splitting.len() {
            return None;
        }
        let mut sparse = Self {
            mask,
            rare: Vec::new(),
        };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            sparse.record(rules, heap, value.into());
        }
        Some(sparse)
    }

    #[inline]
    fn is_common(&self, rules: &Rules, heap: usize, value: usize) -> bool {
        (symbol(rules, heap, value) & self.mask).count_ones() % 2 == 1
    }

    #[inline]
    fn record(&mut self, rules: &Rules, heap: usize, value: usize) {
        if !self.is_common(rules, heap, value) {
            self.rare.push((heap as u32, value as u16));
        }
    }

    /// The value of the heap after `values`.
    pub(super) fn next_value(
        &mut self,
        rules: &Rules,
        values: &[u16],
        scratch: &mut Scratch,
    ) -> usize {
        let (heap, bound) = (values.len(), scratch.bound);
        scratch.seen[..bound].fill(0);
        rules.visit_unsplit(values, |value| scratch.seen[value] = 1);
        for rest in remainders(&rules.splitting, heap) {
            self.mark_rare_splits(&values[..rest], &mut scratch.seen);
            scratch.work += self.rare.len() as u64;
        }
        if rules.unequal {
            // It may have come from two equal heaps. It is rare, so it is looked for again.
            scratch.seen[0] = 0;
        }
        let is_candidate = |value| (scratch.seen[value] == 0) & self.is_common(rules, heap, value);
        let candidate = (0..bound).position(is_candidate).unwrap_or(bound);
        let value = least_missing(rules, values, candidate, scratch);
        self.record(rules, heap, value);
        value
    }

    /// Marks the splits of `below.len()` stones that leave a rare heap.
    #[inline(never)]
    fn mark_rare_splits(&self, below: &[u16], seen: &mut [u8; 1 << 16]) {
        for &(heap, value) in &self.rare {
            let other = below.len().wrapping_sub(heap as usize);
            match below.get(other) {
                Some(partner) if other > 0 => seen[usize::from(value ^ partner)] = 1,
                _ => break,
            }
        }
    }
}

/// The least value that is neither marked nor that of a split, or else `limit`.
fn least_missing(rules: &Rules, values: &[u16], limit: usize, scratch: &mut Scratch) -> usize {
    let rests = || remainders(&rules.splitting, values.len());
    let end = rests().next().map_or(0, |rest| rules.splits_end(rest));
    let missing = |seen: &[u8]| seen.iter().map(|&mark| u32::from(mark ^ 1)).sum::<u32>();
    let mut start = 1;
    while start < end && missing(&scratch.seen[..limit]) > FEW {
        for rest in rests() {
            let stop = rules.splits_end(rest).min(start + MARKED_AT_ONCE);
            scratch.mark_splits(values, rest, start.min(stop)..stop);
        }
        start += MARKED_AT_ONCE;
    }
    for value in 0..limit {
        if scratch.seen[value] == 0 {
            let mut has_value = |rest| {
                let end = rules.splits_end(rest);
                start < end
                    && has_split(
                        &values[start..=rest - start],
                        end - start,
                        value as u16,
                        &mut scratch.work,
                    )
            };
            if !rests().any(&mut has_value) {
                return value;
            }
        }
    }
    limit
}

/// Whether one of the first `count` of `parts` xors to `wanted` with its mirror image.
#[inline(never)]
fn has_split(parts: &[u16], count: usize, wanted: u16, work: &mut u64) -> bool {
    let any = |smaller: &[u16], larger: &[u16]| {
        let pairs = smaller.iter().zip(larger.iter().rev());
        pairs.fold(false, |found, (small, large)| {
            found | (small ^ large == wanted)
        })
    };
    let smaller = parts[..count].chunks_exact(COMPARED_AT_ONCE);
    let larger = parts[parts.len() - count..].rchunks_exact(COMPARED_AT_ONCE);
    let leftovers = (smaller.remainder(), larger.remainder());
    let found = smaller
        .zip(larger)
        .position(|(smaller, larger)| any(smaller, larger));
    *work += found.map_or(count, |blocks| blocks * COMPARED_AT_ONCE) as u64;
    found.is_some() || any(leftovers.0, leftovers.1)
}

/// Replaces each entry by the sum of all, negated where the two indices share an odd number of bits.
fn walsh_hadamard(counts: &mut [i32]) {
    let mut bit = 1;
    while bit < counts.len() {
        for low in (0..counts.len()).filter(|low| low & bit == 0) {
            let (a, b) = (counts[low], counts[low | bit]);
            (counts[low], counts[low | bit]) = (a + b, a - b);
        }
        bit *= 2;
    }
}
