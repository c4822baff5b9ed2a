//! Games on a pair of numbers.

use anyhow::{Result, ensure};
use common::{Outcome, Play, mex, wythoff};

use super::{MAX_STEPS, Solver, try_every_move};
use crate::rule::{Moves, Positions, Rule};

const MAX_NUMBER: u64 = 3000;

pub fn solve(rule: &Rule, a: u64, b: u64) -> Result<Box<dyn Solver + '_>> {
    if let (Moves::Wythoff, Play::Normal) = (&rule.moves, rule.play) {
        return Ok(Box::new(Wythoff(Grid::new(rule, a, b).ok())));
    }
    Ok(Box::new(Grid::new(rule, a, b)?))
}

/// The formula, with Grundy values too if the pair is small.
struct Wythoff<'a>(Option<Grid<'a>>);

impl Solver for Wythoff<'_> {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        self.0.as_ref()?.grundy(pair)
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        wythoff::outcome(pair[0], pair[1])
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        Box::new(wythoff::winning_moves(pair[0], pair[1]).map(|(a, b)| vec![a, b]))
    }
}

pub struct Grid<'a> {
    rule: &'a Rule,
    /// Under misère play a pair with no move gets 1, not 0. Then 0 still means P,
    /// and the other values mean nothing.
    values: Vec<Vec<u32>>,
}

impl<'a> Grid<'a> {
    pub fn new(rule: &'a Rule, last_a: u64, last_b: u64) -> Result<Self> {
        ensure!(
            last_a.max(last_b) <= MAX_NUMBER,
            "{rule} needs a table, and its limit is {MAX_NUMBER} for each number"
        );
        let mut values = vec![vec![0; last_b as usize + 1]; last_a as usize + 1];
        let stuck = u32::from(rule.play == Play::Misere);
        if let Moves::Steps(steps) = &rule.moves {
            let work = (last_a + 1) * (last_b + 1) * steps.len() as u64;
            ensure!(
                work <= MAX_STEPS,
                "the table would pass the limit of {MAX_STEPS} steps; use smaller numbers"
            );
            fill_steps(&mut values, steps, stuck);
        } else {
            fill_wythoff(&mut values, stuck);
        }
        Ok(Self { rule, values })
    }

    fn value(&self, pair: &[u64]) -> u64 {
        self.values[pair[0] as usize][pair[1] as usize].into()
    }
}

fn fill_steps(values: &mut [Vec<u32>], steps: &[(u64, u64)], stuck: u32) {
    for (a, b) in itertools::iproduct!(0..values.len(), 0..values[0].len()) {
        let left = steps
            .iter()
            .filter_map(|&(x, y)| Some(((a as u64).checked_sub(x)?, (b as u64).checked_sub(y)?)));
        let mut options = left
            .map(|(x, y)| values[x as usize][y as usize].into())
            .peekable();
        values[a][b] = if options.peek().is_none() {
            stuck
        } else {
            mex(options) as u32
        };
    }
}

/// Keeps the values met along each row, column and diagonal as bit sets.
fn fill_wythoff(values: &mut [Vec<u32>], stuck: u32) {
    let (rows, columns) = (values.len(), values[0].len());
    // No pair has more moves than this, so none has a larger value.
    let words = 2 * (rows + columns) / 64 + 1;
    let mut seen = vec![vec![0_u64; words]; 2 * (rows + columns)];
    for (a, b) in itertools::iproduct!(0..rows, 0..columns) {
        let lines = [a, rows + b, rows + 2 * columns + a - b];
        let met =
            (0..words).map(|word| lines.iter().fold(0, |bits, &line| bits | seen[line][word]));
        let (word, bits) = met
            .enumerate()
            .find(|&(_, bits)| bits != u64::MAX)
            .expect("there is room for every value");
        let value = if a + b == 0 {
            stuck
        } else {
            64 * word as u32 + bits.trailing_ones()
        };
        lines
            .iter()
            .for_each(|&line| seen[line][value as usize / 64] |= 1 << (value % 64));
        values[a][b] = value;
    }
}

impl Solver for Grid<'_> {
    fn grundy(&self, pair: &[u64]) -> Option<u64> {
        (self.rule.play == Play::Normal).then(|| self.value(pair))
    }

    fn outcome(&self, pair: &[u64]) -> Outcome {
        Outcome::win_if(self.value(pair) != 0)
    }

    fn winning_moves<'a>(&'a self, pair: &'a [u64]) -> Positions<'a> {
        try_every_move(self, self.rule, pair)
    }
}
