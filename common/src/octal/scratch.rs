//! What the plain and the sparse method both work in.

use std::ops::Range;

pub(super) struct Scratch {
    /// 1 for each value met, else 0. Any `u16` is an index, so marking needs no bounds check.
    pub(super) seen: Box<[u8; 1 << 16]>,
    /// A power of two above every value so far, and so above every xor of them. At least 64.
    pub(super) bound: usize,
    /// Moves looked at since the last report.
    pub(super) work: u64,
}

impl Scratch {
    pub(super) fn new(bound: usize, work: u64) -> Self {
        Self {
            seen: vec![0; 1 << 16].try_into().expect("the lengths agree"),
            bound,
            work,
        }
    }

    /// Marks the value of each split of `rest` whose smaller heap is in `smaller`.
    #[inline(never)]
    pub(super) fn mark_splits(&mut self, values: &[u16], rest: usize, smaller: Range<usize>) {
        self.work += smaller.len() as u64;
        let seen = &mut *self.seen;
        let larger = &values[rest + 1 - smaller.end..rest + 1 - smaller.start];
        for (small, large) in values[smaller].iter().zip(larger.iter().rev()) {
            seen[usize::from(small ^ large)] = 1;
        }
    }
}
