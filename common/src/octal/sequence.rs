//! The Grundy values of heap after heap, by whichever method suits them so far.

use std::ops::{ControlFlow, Range};

use super::plain::Plain;
use super::rules::Rules;
use super::sparse::Sparse;
use super::Error;

/// Below this many heaps the plain method is too quick to be worth replacing.
const FIRST_REVIEW: usize = 1024;

/// About how many moves are looked at between two reports of progress.
const WORK_PER_REPORT: u64 = 1 << 24;

pub(super) struct Sequence<'a> {
    rules: &'a Rules,
    pub(super) values: Vec<u16>,
    scratch: Scratch,
    plain: Plain,
    sparse: Option<Sparse>,
    next_review: usize,
}

/// What both methods work in.
pub(super) struct Scratch {
    /// 1 for each value met, else 0. Any `u16` is an index, so marking needs no bounds check.
    pub(super) seen: Box<[u8; 1 << 16]>,
    /// A power of two above every value so far, and so above every xor of them. At least 64.
    pub(super) bound: usize,
    /// Moves looked at since the last report.
    pub(super) work: u64,
}

impl Scratch {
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

impl<'a> Sequence<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let Ok(seen) = vec![0; 1 << 16].into_boxed_slice().try_into() else {
            unreachable!()
        };
        Self {
            rules,
            values: Vec::new(),
            scratch: Scratch {
                seen,
                bound: 64,
                work: 0,
            },
            plain: Plain::default(),
            sparse: None,
            next_review: FIRST_REVIEW,
        }
    }

    /// Computes values until there are exactly `count`.
    pub(super) fn extend_to(
        &mut self,
        count: usize,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (rules, values, scratch) = (self.rules, &mut self.values, &mut self.scratch);
        values.reserve_exact(count.saturating_sub(values.len()));
        for heap in values.len()..count {
            if heap == self.next_review {
                self.sparse = Sparse::find(rules, values, scratch.bound);
                self.next_review *= 2;
            }
            let value = match &mut self.sparse {
                Some(sparse) => sparse.next_value(rules, values, scratch),
                None => self.plain.next_value(rules, values, scratch),
            };
            let too_large = Error::ValueTooLarge { heap: heap as u64 };
            values.push(u16::try_from(value).or(Err(too_large))?);
            if value == scratch.bound {
                scratch.bound *= 2;
            }
            scratch.work += (rules.shrinking.len() + scratch.bound) as u64;
            if scratch.work >= WORK_PER_REPORT {
                scratch.work = 0;
                if progress(values.len() as u64).is_break() {
                    return Err(Error::Stopped);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_past_the_storage_is_an_error() {
        // Nim, as far as this code goes. Reaching heap 65,535 honestly takes 2^31 steps.
        let mut digits = vec![3; 70_000];
        digits[0] = 0;
        let rules = Rules::octal(digits);
        let mut sequence = Sequence::new(&rules);
        sequence.values = (0..u16::MAX).collect();
        sequence.scratch.bound = 1 << 16;
        let result = sequence.extend_to(70_000, &mut |_| ControlFlow::Continue(()));
        assert_eq!(result, Err(Error::ValueTooLarge { heap: 65_536 }));
        assert_eq!(sequence.values.last(), Some(&u16::MAX));
    }
}
