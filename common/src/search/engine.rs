//! The depth-first search behind every question about positions of any type.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use super::Cycle;
use crate::hash::Scramble;

const EMPTY: u32 = u32::MAX;
/// Odd, so that it comes to every slot, and longer than a run of neighbours, so that it clears one.
const STRIDE: usize = 6151;

/// What to do next at a position.
pub(crate) enum Step<T, L> {
    /// Solve this position, and come back with its label.
    Try(T),
    Solved(L),
}

/// The positions that have been met, with their labels.
///
/// A search is bound by cache misses, and std's `HashMap` has far more. Here only a small
/// index is scattered, and positions stay in the order of meeting them.
#[derive(Clone, Debug)]
pub(crate) struct Engine<T, L> {
    /// One with no label is on the current line of play.
    entries: Vec<(T, Option<L>)>,
    /// Indices of `entries`. At most half are taken.
    slots: Vec<u32>,
}

impl<T: Clone + Eq + Hash, L: Copy> Engine<T, L> {
    pub(crate) fn new() -> Self {
        let (entries, slots) = (Vec::new(), vec![EMPTY; 16]);
        Self { entries, slots }
    }

    /// Labels each of `starts`, and gives the last label. At a new position, `open` makes what the
    /// search must remember there. `step` is then asked what to do, at first with no label and
    /// afterwards with that of each position that it tried. What is solved outlasts an error.
    #[inline]
    pub(crate) fn solve<F, E: From<Cycle<T>>>(
        &mut self,
        starts: impl IntoIterator<Item = T>,
        mut open: impl FnMut(&T) -> F,
        mut step: impl FnMut(&T, &mut F, Option<L>) -> Result<Step<T, L>, E>,
    ) -> Result<Option<L>, E> {
        let (mut line, mut starts, mut last) = (Vec::new(), starts.into_iter(), None);
        let error = loop {
            let next = match line.last_mut() {
                None => match starts.next() {
                    Some(start) => start,
                    None => return Ok(last),
                },
                Some((index, frame)) => {
                    let (position, label): &mut (T, _) = &mut self.entries[*index];
                    match step(position, frame, last) {
                        Ok(Step::Try(next)) => next,
                        Ok(Step::Solved(found)) => {
                            (*label, last) = (Some(found), Some(found));
                            line.pop();
                            continue;
                        }
                        Err(error) => break error,
                    }
                }
            };
            let (index, is_new) = self.meet(next);
            let (position, label) = &self.entries[index];
            last = *label;
            if is_new {
                line.push((index, open(position)));
            } else if last.is_none() {
                let position = position.clone();
                break Cycle { position }.into();
            }
        };
        self.entries.retain(|(_, label)| label.is_some());
        self.rebuild(self.slots.len());
        Err(error)
    }

    /// Every position that is solved, with its label.
    pub(crate) fn into_map(self) -> HashMap<T, L> {
        let mut labels = HashMap::with_capacity(self.entries.len());
        let entries = self.entries.into_iter();
        labels.extend(entries.filter_map(|(at, label)| Some((at, label?))));
        labels
    }

    /// The index of `position` in `entries`, and whether it is new there.
    #[inline]
    fn meet(&mut self, position: T) -> (usize, bool) {
        let slot = self.slot_of(&position);
        if self.slots[slot] != EMPTY {
            return (self.slots[slot] as usize, false);
        }
        let index = self.entries.len();
        self.entries.push((position, None));
        self.slots[slot] = index as u32;
        if 2 * index >= self.slots.len() {
            self.rebuild(2 * self.slots.len());
        }
        (index, true)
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
                Some((other, _)) if other != position => slot += STRIDE,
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
