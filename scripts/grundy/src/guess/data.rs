//! What a formula has to explain.

/// A position, with zeros after its one to four numbers.
pub type Point = [u64; 4];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Goal {
    /// The formula gives each target.
    Values,
    /// The formula is true, that is not 0, exactly where the target is 0.
    Losing,
}

/// Every position with all its numbers in `from..=upto`, ordered by the largest number and then as tuples.
pub struct Data {
    pub arity: usize,
    pub from: u64,
    pub upto: u64,
    pub points: Vec<Point>,
    /// Each point's Grundy value, or under misère play 0 for a loss and 1 for a win.
    pub targets: Vec<u64>,
}

impl Data {
    /// How many of the first points a formula may be fitted on. The rest only confirm it.
    pub fn fitted(&self) -> usize {
        self.points.len() / 4
    }
}
