//! Tables of games on two heaps, where one move may take from both.
//!
//! [`crate::wythoff`] says who wins Wythoff's game at any size, but its Grundy values
//! and its misère play are here.
//!
//! ```
//! use common::pairs::{Game, Table};
//! use common::{Outcome, Play};
//!
//! let king = Game::Steps(vec![(1, 0), (0, 1), (1, 1)]);
//! let table = Table::new(&king, Play::Normal, 9, 9).unwrap();
//! assert_eq!((table.grundy(1, 1), table.outcome(4, 2)), (Some(2), Outcome::P));
//! assert!(table.winning_moves(5, 3).eq([(4, 2)]));
//! ```

use std::fmt;

use itertools::Itertools;

use crate::{mex, Outcome, Play};

/// The largest heap that a [`Table`] holds. With both so large it takes 600 MB.
pub const MAX_HEAP: u64 = 10_000;

/// Why a table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// A step is (0, 0), so play need never end.
    ZeroMove,
    /// The request goes past [`MAX_HEAP`].
    TooLarge,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroMove => write!(formatter, "a move must take at least 1"),
            Self::TooLarge => write!(formatter, "a table of pairs ends at heap {MAX_HEAP}"),
        }
    }
}

impl std::error::Error for Error {}

/// What a move may take from the heaps `(a, b)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// Any amount from `a`, or from `b`, or the same from both.
    Wythoff,
    /// One of these pairs of amounts.
    Steps(Vec<(u64, u64)>),
}

impl Game {
    /// The heaps that each move leaves, lazily, in the order given above. Smaller takes
    /// come first in Wythoff's game, and a step that is listed twice comes twice.
    pub fn moves(&self, a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
        let moves: Box<dyn Iterator<Item = _>> = match self {
            Self::Steps(steps) => Box::new(after_steps(steps, a, b)),
            Self::Wythoff => {
                let from_a = (0..a).rev().map(move |left| (left, b));
                let from_b = (0..b).rev().map(move |left| (a, left));
                let from_both = (1..=a.min(b)).map(move |taken| (a - taken, b - taken));
                Box::new(from_a.chain(from_b).chain(from_both))
            }
        };
        moves
    }
}

/// A game solved for every pair up to a largest one. Asking about a larger heap panics.
#[derive(Clone, Debug)]
pub struct Table {
    game: Game,
    play: Play,
    /// Under misère play a pair with no move gets 1, not 0. Then 0 still means P,
    /// and the other values mean nothing.
    values: Vec<Vec<u32>>,
}

impl Table {
    /// Solves every pair up to `(a, b)`, in four bytes a pair. Each costs O(steps), or in
    /// Wythoff's game a step for every 64 of its value.
    ///
    /// # Errors
    /// If a step is (0, 0), or a heap is above [`MAX_HEAP`].
    pub fn new(game: &Game, play: Play, a: u64, b: u64) -> Result<Self, Error> {
        if a.max(b) > MAX_HEAP {
            return Err(Error::TooLarge);
        }
        let mut values = vec![vec![0; b as usize + 1]; a as usize + 1];
        let stuck = u32::from(play == Play::Misere);
        match game {
            Game::Steps(steps) if steps.contains(&(0, 0)) => return Err(Error::ZeroMove),
            Game::Steps(steps) => fill_steps(&mut values, steps, stuck),
            Game::Wythoff => fill_wythoff(&mut values, stuck),
        }
        let game = game.clone();
        Ok(Self { game, play, values })
    }

    /// The Grundy value, or `None` under misère play. O(1).
    #[inline]
    pub fn grundy(&self, a: u64, b: u64) -> Option<u64> {
        (self.play == Play::Normal).then(|| self.value(a, b))
    }

    /// Who wins. O(1).
    #[inline]
    pub fn outcome(&self, a: u64, b: u64) -> Outcome {
        Outcome::win_if(self.value(a, b) != 0)
    }

    /// The heaps left by each winning move, lazily, in the order of [`Game::moves`]. O(moves).
    pub fn winning_moves(&self, a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
        let all = self.game.moves(a, b);
        all.filter(|&(a, b)| self.value(a, b) == 0)
    }

    #[inline]
    fn value(&self, a: u64, b: u64) -> u64 {
        let index = |heap| usize::try_from(heap).unwrap_or(usize::MAX);
        self.values[index(a)][index(b)].into()
    }
}

fn after_steps(steps: &[(u64, u64)], a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
    let after = move |&(x, y): &(u64, u64)| Some((a.checked_sub(x)?, b.checked_sub(y)?));
    steps.iter().filter_map(after)
}

fn fill_steps(values: &mut [Vec<u32>], steps: &[(u64, u64)], stuck: u32) {
    for (a, b) in (0..values.len()).cartesian_product(0..values[0].len()) {
        let mut options = after_steps(steps, a as u64, b as u64)
            .map(|(x, y)| values[x as usize][y as usize].into())
            .peekable();
        values[a][b] = match options.peek() {
            None => stuck,
            Some(_) => mex(options) as u32,
        };
    }
}

/// Keeps the values met along each row, column and diagonal as bit sets.
fn fill_wythoff(values: &mut [Vec<u32>], stuck: u32) {
    let (rows, columns) = (values.len(), values[0].len());
    // No pair has more moves than this, so none has a larger value.
    let words = 2 * (rows + columns) / 64 + 1;
    let mut seen = vec![vec![0_u64; words]; 2 * (rows + columns)];
    for (a, row) in values.iter_mut().enumerate() {
        for (b, value) in row.iter_mut().enumerate() {
            let lines = [a, rows + b, rows + 2 * columns + a - b];
            let met = |word: usize| lines.iter().fold(0, |bits, &line| bits | seen[line][word]);
            let word = (0..words).find(|&word| met(word) != u64::MAX);
            let word = word.expect("there is room for every value");
            *value = match a + b {
                0 => stuck,
                _ => 64 * word as u32 + met(word).trailing_ones(),
            };
            for line in lines {
                seen[line][word] |= 1 << (*value % 64);
            }
        }
    }
}
