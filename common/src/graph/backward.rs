//! Backward analysis: one token on a graph that is given by functions, and may have cycles.

use std::collections::VecDeque;

use super::{check_size, Error, MAX_VERTICES};
use crate::Outcome;

/// A label below this is twice the length of play, plus 1 for a win. Any other is this
/// plus the number of moves that are not known to lose.
const UNDECIDED: u32 = 2 * MAX_VERTICES as u32;

/// Wins, losses and draws of numbered positions, found by working back from the dead ends.
///
/// It stores no edges: 4 bytes a position, and a queue while it works. If the players'
/// moves differ, make whose turn it is part of the number.
///
/// ```
/// use common::{graph::Backward, Outcome};
///
/// // Take 2 or 3 stones. The last stone wins, and one that is left over is a draw.
/// let moves = |heap: usize| [2, 3].into_iter().filter_map(move |take| heap.checked_sub(take));
/// let moves_into = |heap: usize| (heap + 2..=heap + 3).filter(|&from| from < 10);
/// let dead_end = |heap: usize| (heap == 0).then_some(Outcome::P);
/// let game = Backward::new(10, moves, moves_into, dead_end).unwrap();
/// assert_eq!((game.outcome(7), game.length(7)), (Some(Outcome::N), Some(3)));
/// assert!(game.winning_moves(moves(7)).eq([5]));
/// assert_eq!((game.outcome(4), game.best_move(moves(4))), (None, Some(1)));
/// ```
#[derive(Clone, Debug)]
pub struct Backward {
    labels: Vec<u32>,
}

impl Backward {
    /// Analyses the positions `0..positions`. O(V + E). See [`Backward`] for an example.
    ///
    /// - `moves` gives all that one turn can leave, and nothing where the game is over.
    /// - `moves_into` is its reverse: the positions with a move to this one, each once for
    ///   each such move. It may also give dead ends, which are ignored.
    /// - `dead_end` gives the outcome of a position with no move, or `None` for a draw.
    ///
    /// # Errors
    /// If there are more than [`MAX_VERTICES`] positions.
    ///
    /// # Panics
    /// If `moves_into` gives a position out of range, or one position has over 4 billion moves.
    pub fn new<I: IntoIterator<Item = usize>, J: IntoIterator<Item = usize>>(
        positions: usize,
        moves: impl Fn(usize) -> I,
        moves_into: impl Fn(usize) -> J,
        dead_end: impl Fn(usize) -> Option<Outcome>,
    ) -> Result<Self, Error> {
        check_size(positions)?;
        let count = |from| moves(from).into_iter().count();
        Ok(Self::work_back(
            positions,
            count,
            moves_into,
            dead_end,
            |_, _| {},
        ))
    }

    /// Tells `decided_by` of each move that settles the position it starts from.
    pub(super) fn work_back<J: IntoIterator<Item = usize>>(
        positions: usize,
        count_moves: impl Fn(usize) -> usize,
        moves_into: impl Fn(usize) -> J,
        dead_end: impl Fn(usize) -> Option<Outcome>,
        mut decided_by: impl FnMut(usize, usize),
    ) -> Self {
        // In order of length, so a win is found by its quickest move and a loss by its slowest.
        let mut decided: VecDeque<u32> = VecDeque::new();
        let first_label = |at: usize| match count_moves(at) {
            0 => dead_end(at).map_or(UNDECIDED, |outcome| {
                decided.push_back(at as u32);
                outcome.pick(1, 0)
            }),
            count => {
                assert!(count <= (u32::MAX - UNDECIDED) as usize, "too many moves");
                UNDECIDED + count as u32
            }
        };
        let mut labels: Vec<u32> = (0..positions).map(first_label).collect();
        while let Some(to) = decided.pop_front() {
            let reached = labels[to as usize];
            moves_into(to as usize).into_iter().for_each(|from| {
                let label = &mut labels[from];
                if *label > UNDECIDED {
                    *label -= 1;
                    if reached & 1 == 0 || *label == UNDECIDED {
                        // One move longer, and the other outcome.
                        *label = (reached + 2) ^ 1;
                        decided_by(from, to as usize);
                        decided.push_back(from as u32);
                    }
                }
            });
        }
        Self { labels }
    }

    /// Who wins, or `None` for a draw. O(1). See [`Backward`] for an example.
    ///
    /// # Panics
    /// If `position` is out of range, as do the other methods.
    pub fn outcome(&self, position: usize) -> Option<Outcome> {
        let label = self.labels[position];
        (label < UNDECIDED).then_some(Outcome::win_if(label & 1 == 1))
    }

    /// How many moves remain if the winner hurries and the loser delays, or `None` for a
    /// draw. O(1). See [`Backward`] for an example.
    pub fn length(&self, position: usize) -> Option<u64> {
        let label = self.labels[position];
        (label < UNDECIDED).then_some(u64::from(label / 2))
    }

    /// Those of a position's `moves` that leave a loss. They all keep the win, but may go round
    /// in a circle: to finish, play [`best_move`](Self::best_move). O(1) for each move.
    /// See [`Backward`] for an example.
    pub fn winning_moves<'a>(
        &'a self,
        moves: impl IntoIterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = usize> + 'a {
        let all = moves.into_iter();
        all.filter(|&to| self.outcome(to) == Some(Outcome::P))
    }

    /// Of a position's `moves`, the quickest win, or else a draw, or else the slowest loss.
    /// `None` if there is no move. O(1) for each move. See [`Backward`] for an example.
    pub fn best_move(&self, moves: impl IntoIterator<Item = usize>) -> Option<usize> {
        let cost = |&to: &usize| match self.outcome(to) {
            Some(Outcome::P) => self.labels[to],
            None => UNDECIDED,
            Some(Outcome::N) => u32::MAX - self.labels[to],
        };
        moves.into_iter().min_by_key(cost)
    }
}
