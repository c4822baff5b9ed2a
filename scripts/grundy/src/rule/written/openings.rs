//! What `where` says: the positions and parameters that are looked at.

use crate::expression::Term;

#[derive(Default)]
pub struct Openings {
    /// The ends of each variable's range, if it is given one.
    pub ranges: Vec<[Option<Term>; 2]>,
    /// All that must hold, the ranges too.
    pub conditions: Vec<Term>,
}

impl Openings {
    /// `numbers` are a position and then the parameters.
    pub fn admit(&self, numbers: &[impl Copy + Into<i128>]) -> bool {
        self.conditions
            .iter()
            .all(|it| it.evaluate(numbers).is_ok_and(|value| value != 0))
    }

    /// The least and the most for one variable, where the others are `numbers`.
    pub fn range(&self, variable: usize, numbers: &[u64]) -> [u64; 2] {
        [(0, 0), (1, u64::MAX)].map(|(end, open)| {
            let value = self
                .ranges
                .get(variable)
                .and_then(|it| it[end].as_ref()?.evaluate(numbers).ok());
            value.map_or(open, |it| it.clamp(0, u64::MAX.into()) as u64)
        })
    }

    /// The first `count` values of each parameter, each list with how far its farthest is from the least.
    pub fn first_parameters(&self, width: usize, count: u64) -> Vec<(Vec<u64>, u64)> {
        let mut all = vec![(vec![0; self.ranges.len()], 0)];
        for variable in width..self.ranges.len() {
            let each = |(numbers, farthest): (Vec<u64>, u64)| {
                let ([low, high], [_, end]) =
                    (self.range(variable, &numbers), &self.ranges[variable]);
                // A bound in the position's names is no bound yet.
                let moves = end
                    .as_ref()
                    .is_some_and(|it| (0..width).any(|name| it.uses(name)));
                (low..=if moves { u64::MAX } else { high })
                    .zip(0..count)
                    .map(move |(value, step)| {
                        let mut numbers = numbers.clone();
                        numbers[variable] = value;
                        (numbers, farthest.max(step))
                    })
            };
            all = all.into_iter().flat_map(each).collect();
        }
        let fixed = self
            .conditions
            .iter()
            .filter(|it| !(0..width).any(|name| it.uses(name)));
        all.retain(|(numbers, _)| {
            fixed
                .clone()
                .all(|it| it.evaluate(numbers).is_ok_and(|value| value != 0))
        });
        all.into_iter()
            .map(|(numbers, farthest)| (numbers[width..].to_vec(), farthest))
            .collect()
    }
}
