//! The sparse-space method.
//!
//! Call a value common if it has an odd number of the bits of some mask, and rare
//! if not. Two common heaps xor to a rare value, so the splits with a rare heap give
//! all the common options. The least common value that they miss is the answer, if
//! each rare value below it is an option too, and a few splits usually show that.
//! Any mask gives the right values; a good one makes rare heaps few. Each time the table
//! doubles, a Walsh-Hadamard transform of the value counts picks the best mask, which may include
//! the heap's parity. If none is good enough, as in `0.007`, every split is tried.

use super::rules::{remainders, Rules};
use super::scratch::Scratch;

/// Splits marked between two counts of the values still missing.
const MARKED_AT_ONCE: usize = 64;

/// Splits compared with one value at once, which the compiler can vectorise.
const COMPARED_AT_ONCE: usize = 64;

/// With so few values missing, a search for each is quicker than more marking.
const FEW: u32 = 8;

/// Splits with a rare heap that are all read before any is marked.
const UNROLLED: usize = 8;

/// Splitting moves share their marks if the amounts that they take differ by less than this.
const REMEMBERED: usize = 16;

pub(super) struct Sparse {
    /// Applies to a heap's [`symbol`].
    mask: usize,
    /// The rare heaps above 0, ascending, with their values.
    rare: Vec<(u32, u16)>,
    /// For even heaps and for odd ones, 1 for each rare value, else 0.
    rare_values: [Vec<u8>; 2],
    /// Numbers of stones split lately, with their marks: each splitting move meets them in turn.
    recent: [(usize, Vec<u8>); REMEMBERED],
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
            rare_values: Default::default(),
            recent: Default::default(),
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
        for (parity, flags) in [0, 1].into_iter().zip(&mut self.rare_values) {
            let is_rare = |value| (symbol(rules, parity, value) & self.mask).count_ones() % 2 == 0;
            if flags.len() < bound {
                *flags = (0..bound).map(|value| u8::from(is_rare(value))).collect();
            }
        }
        self.mark_all_rare_splits(rules, values, scratch);
        rules.visit_unsplit(values, |value| scratch.seen[value] = 1);
        if rules.unequal {
            // It may have come from two equal heaps. It is rare, so it is looked for again.
            scratch.seen[0] = 0;
        }
        let rare_values = &self.rare_values[heap % 2];
        let candidate = first_clear(&scratch.seen[..bound], rare_values);
        let value = least_missing(rules, values, candidate, scratch);
        self.record(rules, heap, value);
        value
    }

    /// Leaves marked just the splits with a rare heap, for the heap after `values`.
    fn mark_all_rare_splits(&mut self, rules: &Rules, values: &[u16], scratch: &mut Scratch) {
        let (seen, bound) = (&mut *scratch.seen, scratch.bound);
        let rests = || remainders(&rules.splitting, values.len());
        let (first, last) = (
            rules.splitting[0],
            rules.splitting[rules.splitting.len() - 1],
        );
        let reuse = (1..REMEMBERED).contains(&(last - first));
        seen[..bound].fill(0);
        for rest in rests() {
            let slot = rest % REMEMBERED;
            if reuse && self.recent[slot].0 == rest {
                continue;
            }
            self.mark_rare_splits(&values[..rest], seen);
            scratch.work += self.rare.len() as u64;
            if reuse {
                let (stones, marks) = &mut self.recent[slot];
                *stones = rest;
                marks.clear();
                marks.extend_from_slice(&seen[..bound]);
                seen[..bound].fill(0);
            }
        }
        if reuse {
            for rest in rests() {
                for (mark, old) in seen.iter_mut().zip(&self.recent[rest % REMEMBERED].1) {
                    *mark |= old;
                }
            }
        }
    }

    /// Marks the splits of `below.len()` stones that leave a rare heap.
    #[inline(never)]
    fn mark_rare_splits(&self, below: &[u16], seen: &mut [u8; 1 << 16]) {
        let too_large = |&&(heap, _): &&(u32, u16)| heap as usize >= below.len();
        let count = self.rare.len() - self.rare.iter().rev().take_while(too_large).count();
        let split = |(heap, value): (u32, u16)| value ^ below[below.len() - heap as usize];
        let groups = self.rare[..count].chunks_exact(UNROLLED);
        for &rare in groups.remainder() {
            seen[usize::from(split(rare))] = 1;
        }
        for group in groups {
            let splits: [u16; UNROLLED] = std::array::from_fn(|index| split(group[index]));
            for value in splits {
                seen[usize::from(value)] = 1;
            }
        }
    }
}

/// The first index at which both have 0, or else their length, which is a multiple of 8.
#[inline]
fn first_clear(marks: &[u8], flags: &[u8]) -> usize {
    let word = |bytes: &[u8]| u64::from_le_bytes(std::array::from_fn(|index| bytes[index]));
    for (index, (marks, flags)) in marks.chunks_exact(8).zip(flags.chunks_exact(8)).enumerate() {
        let clear = (word(marks) | word(flags)) ^ u64::from_le_bytes([1; 8]);
        if clear != 0 {
            return 8 * index + clear.trailing_zeros() as usize / 8;
        }
    }
    marks.len()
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
