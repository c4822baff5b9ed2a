//! The positions that a search has met.

use std::hash::{Hash, Hasher};

use super::Cycle;
use crate::hash::Scramble;

const EMPTY: u32 = u32::MAX;
/// Odd, so that it comes to every slot, and longer than a run of neighbours, so that it clears one.
const STEP: usize = 6151;

/// A search is bound by cache misses, and std's `HashMap` has far more. Here only a small
/// index is scattered, and positions stay in the order of meeting them.
#[derive(Clone, Debug)]
pub(super) struct Known<T, L> {
    /// Each position, and its label once it is solved.
    pub(super) entries: Vec<(T, Option<L>)>,
    /// Indices of `entries`. At most half are taken.
    slots: Vec<u32>,
}

impl<T: Clone + Eq + Hash, L: Copy> Known<T, L> {
    pub(super) fn new() -> Self {
        let (entries, slots) = (Vec::new(), vec![EMPTY; 16]);
        Self { entries, slots }
    }

    /// The index of `position` in `entries`: `Ok` if it was there, and `Err` if it is new.
    #[inline]
    pub(super) fn meet(&mut self, position: T) -> Result<usize, usize> {
        let slot = self.slot_of(&position);
        if self.slots[slot] != EMPTY {
            return Ok(self.slots[slot] as usize);
        }
        let index = self.entries.len();
        self.entries.push((position, None));
        self.slots[slot] = index as u32;
        if 2 * index >= self.slots.len() {
            self.rebuild(2 * self.slots.len());
        }
        Err(index)
    }

    /// A position that is met again before it has a label is on a cycle. All the unsolved ones
    /// are then forgotten, so that another search can follow.
    #[inline]
    pub(super) fn label(&mut self, index: usize) -> Result<L, Cycle<T>> {
        self.entries[index].1.ok_or_else(|| {
            let position = self.entries[index].0.clone();
            self.entries.retain(|(_, label)| label.is_some());
            self.rebuild(self.slots.len());
            Cycle { position }
        })
    }

    /// The slot that has `position`, or the empty one where it belongs.
    #[inline]
    fn slot_of(&self, position: &T) -> usize {
        let mut hasher = Scramble::default();
        position.hash(&mut hasher);
        let mut slot = hasher.finish() as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.entries.get(self.slots[slot] as usize) {
                Some((other, _)) if other != position => slot += STEP,
                _ => return slot,
            }
        }
    }

    #[cold]
    fn rebuild(&mut self, size: usize) {
        assert!(size <= EMPTY as usize, "too many positions");
        self.slots.clear();
        self.slots.resize(size, EMPTY);
        for (index, (position, _)) in self.entries.iter().enumerate() {
            let slot = self.slot_of(position);
            self.slots[slot] = index as u32;
        }
    }
}
