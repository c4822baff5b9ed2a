//! An octal game solved only as far as it is asked about.

use super::{Error, Game, Table};

/// Like a [`Table`], for when the largest heap is not known in advance.
///
/// ```
/// let mut kayles = common::octal::GrowingTable::new("0.77".parse().unwrap());
/// assert_eq!([5, 27, 0, 28].map(|heap| kayles.grundy(heap).unwrap()), [4, 8, 0, 5]);
/// assert!(kayles.grundy(u64::MAX).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct GrowingTable {
    game: Game,
    values: Vec<u16>,
}

impl GrowingTable {
    /// Solves nothing yet. O(1).
    pub fn new(game: Game) -> Self {
        let values = Vec::new();
        Self { game, values }
    }

    /// The Grundy value of one heap. All the calls together cost a few times
    /// what [`Table::new`] does for the largest of their heaps, and O(1) each.
    ///
    /// # Errors
    /// Those of [`Table::new`].
    #[inline]
    pub fn grundy(&mut self, heap: u64) -> Result<u64, Error> {
        let known = self.values.len() as u64;
        if heap >= known {
            // Growing by half at least keeps the rebuilds few, but must not be what fails.
            let ample = heap.max(known * 3 / 2);
            self.solve_to(ample).or_else(|_| self.solve_to(heap))?;
        }
        Ok(self.values[heap as usize].into())
    }

    fn solve_to(&mut self, largest: u64) -> Result<(), Error> {
        let table = Table::new(&self.game, largest)?;
        self.values = (0..=largest)
            .map(|heap| table.grundy(heap) as u16)
            .collect();
        Ok(())
    }
}
