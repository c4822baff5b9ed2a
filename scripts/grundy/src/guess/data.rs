//! What a formula has to explain.

use itertools::Itertools;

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

impl Goal {
    /// As much of a target as matters.
    pub fn reduce(self, target: u64) -> i128 {
        match self {
            Self::Values => target.into(),
            Self::Losing => (target != 0).into(),
        }
    }

    /// Whether a formula's result is right for this target.
    pub fn is_met(self, result: i128, target: u64) -> bool {
        match self {
            Self::Values => result == target.into(),
            Self::Losing => (result != 0) == (target == 0),
        }
    }
}

impl Data {
    /// The targets, at least one, of the heaps from `from` on.
    pub fn of_heaps(from: u64, targets: Vec<u64>) -> Self {
        let upto = from + (targets.len() as u64 - 1);
        Self {
            arity: 1,
            from,
            upto,
            points: (from..=upto).map(|heap| [heap, 0, 0, 0]).collect(),
            targets,
        }
    }

    pub fn of_positions(arity: usize, upto: u64, target: impl Fn(&[u64]) -> u64) -> Self {
        let range = |place| 0..=if place < arity { upto } else { 0 };
        let all = itertools::iproduct!(range(0), range(1), range(2), range(3));
        let mut points: Vec<Point> = all.map(Point::from).collect();
        points.sort_by_key(largest);
        Self {
            arity,
            from: 0,
            upto,
            targets: points.iter().map(|it| target(&it[..arity])).collect(),
            points,
        }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (&Point, u64)> + ExactSizeIterator {
        self.points.iter().zip(self.targets.iter().copied())
    }

    pub fn losses(&self) -> impl Iterator<Item = &Point> {
        self.rows().filter(|row| row.1 == 0).map(|row| row.0)
    }

    /// The last point whose reduced target differs from those after it, or the first if none does.
    pub fn last_change(&self, goal: Goal) -> usize {
        let changes = |pair: &[u64]| goal.reduce(pair[0]) != goal.reduce(pair[1]);
        self.targets.windows(2).rposition(changes).unwrap_or(0)
    }

    /// The reduced targets with the points in the order of tuples, so that fixing the first number leaves a slice.
    pub fn cube(&self, goal: Goal) -> Vec<i128> {
        let sorted = self.rows().sorted();
        sorted.map(|(_, target)| goal.reduce(target)).collect()
    }

    /// How many of the first points a formula may be fitted on. The rest only confirm it.
    pub fn fitted(&self) -> usize {
        self.points.len() / 4
    }
}

pub fn largest(point: &Point) -> u64 {
    point.iter().copied().fold(0, u64::max)
}
