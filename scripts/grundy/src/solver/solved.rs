//! What the commands ask of a solved game, and how any `HeapGame` answers.

use common::{HeapGame, Outcome, bash, sum};

use crate::rule::{Left, Positions, after};

/// A game solved for the positions asked about, and for all that play can reach from them.
pub trait Solver {
    /// `None` under misère play, and for a pair that only a formula for the outcome reaches.
    fn grundy(&self, position: &[u64]) -> Option<u64>;

    fn outcome(&self, position: &[u64]) -> Outcome;

    fn winning_moves<'a>(&'a self, position: &'a [u64]) -> Positions<'a>;

    /// The proved preperiod and period of single heaps.
    fn period(&self) -> Option<(u64, u64)> {
        None
    }
}

struct Heaps<G> {
    game: G,
    period: Option<(u64, u64)>,
}

pub fn heaps(
    game: impl HeapGame<Left: Left> + 'static,
    period: Option<(u64, u64)>,
) -> Box<dyn Solver> {
    Box::new(Heaps { game, period })
}

pub fn bash(most: u64) -> Box<dyn Solver> {
    let period = most.checked_add(1).map(|round| (0, round));
    heaps(bash::Game { most }, period)
}

impl<G: HeapGame<Left: Left>> Solver for Heaps<G> {
    fn grundy(&self, heaps: &[u64]) -> Option<u64> {
        let values = heaps.iter().map(|&heap| self.game.grundy(heap));
        Some(sum::grundy(values))
    }

    fn outcome(&self, heaps: &[u64]) -> Outcome {
        self.game.outcome(heaps)
    }

    fn winning_moves<'a>(&'a self, heaps: &'a [u64]) -> Positions<'a> {
        let moves = self.game.winning_moves(heaps);
        Box::new(moves.map(|best| after(heaps, best)))
    }

    fn period(&self) -> Option<(u64, u64)> {
        self.period
    }
}
