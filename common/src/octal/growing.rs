//! An octal game solved only as far as it is asked about.

use std::ops::ControlFlow::Continue;

use super::error::{Error, MAX_HEAP};
use super::game::Game;
use super::sequence::Sequence;

/// Like a [`Table`](super::Table), for when the largest heap is not known in advance.
///
/// ```
/// let mut kayles = common::octal::GrowingTable::new("0.77".parse().unwrap());
/// assert_eq!([5, 27, 0, 28].map(|heap| kayles.grundy(heap).unwrap()), [4, 8, 0, 5]);
/// assert!(kayles.grundy(u64::MAX).is_err());
/// ```
pub struct GrowingTable(Sequence);

impl GrowingTable {
    /// Solves nothing yet. O(digits).
    pub fn new(game: Game) -> Self {
        Self(Sequence::new(&game))
    }

    /// The Grundy value of one heap. All the calls together cost about what a table up to the
    /// largest of their heaps does, and O(1) each.
    ///
    /// # Errors
    /// Those of [`Table::new`](super::Table::new).
    #[inline]
    pub fn grundy(&mut self, heap: u64) -> Result<u64, Error> {
        if heap > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        let (heap, known) = (heap as usize, self.0.values.len());
        if heap >= known {
            // Each extension has a cost of its own, so ascending heaps must not each need one.
            self.0
                .extend_to((heap + 1).max(known + known / 8), &mut |_| Continue(()))?;
        }
        Ok(self.0.values[heap].into())
    }
}
