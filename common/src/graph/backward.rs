//! Backward analysis: one token on a graph that is given by functions, and may have cycles.

use std::collections::VecDeque;

use super::{check_size, Error, MAX_VERTICES};
use crate::dense::Positions;
use crate::Outcome;

/// A label below this is twice the length of play, plus 1 for a win. Any other is this
/// plus the number of moves that are not known to lose.
const UNDECIDED: u32 = 2 * MAX_VERTICES as u32;

/// Wins, losses and draws of any [`Positions`], found by working back from the dead ends.
///
/// It stores no edges: 4 bytes a position, and a queue while it works. If the players'
/// moves differ, make whose turn it is part of the position.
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
pub struct Backward<P = usize> {
    positions: P,
    labels: Vec<u32>,
}

impl<P: Positions> Backward<P> {
    /// Analyses all `positions`. O(V + E). See [`Backward`] for an example.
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
    pub fn new<I, J>(
        positions: P,
        moves: impl Fn(P::Position) -> I,
        moves_into: impl Fn(P::Position) -> J,
        dead_end: impl Fn(P::Position) -> Option<Outcome>,
    ) -> Result<Self, Error>
    where
        I: IntoIterator<Item = P::Position>,
        J: IntoIterator<Item = P::Position>,
    {
        check_size(positions.count())?;
        // In order of length, so a win is found by its quickest move and a loss by its slowest.
        let mut decided: VecDeque<u32> = VecDeque::new();
        let mut labels: Vec<u32> = Vec::with_capacity(positions.count());
        positions.each(|number, at| {
            labels.push(match moves(at).into_iter().count() {
                0 => dead_end(at).map_or(UNDECIDED, |outcome| {
                    decided.push_back(number as u32);
                    outcome.pick(1, 0)
                }),
                count => {
                    assert!(count <= (u32::MAX - UNDECIDED) as usize, "too many moves");
                    UNDECIDED + count as u32
                }
            });
        });
        while let Some(to) = decided.pop_front() {
            let reached = labels[to as usize];
            moves_into(positions.position(to as usize))
                .into_iter()
                .for_each(|from| {
                    let from = positions.number(from);
                    let label = &mut labels[from];
                    if *label > UNDECIDED {
                        *label -= 1;
                        if reached & 1 == 0 || *label == UNDECIDED {
                            // One move longer, and the other outcome.
                            *label = (reached + 2) ^ 1;
                            decided.push_back(from as u32);
                        }
                    }
                });
        }
        Ok(Self { positions, labels })
    }

    fn label(&self, position: P::Position) -> u32 {
        self.labels[self.positions.number(position)]
    }

    /// Who wins, or `None` for a draw. O(1). See [`Backward`] for an example.
    ///
    /// # Panics
    /// If `position` is out of range, as do the other methods.
    pub fn outcome(&self, position: P::Position) -> Option<Outcome> {
        let label = self.label(position);
        (label < UNDECIDED).then_some(Outcome::win_if(label & 1 == 1))
    }

    /// How many moves remain if the winner hurries and the loser delays, or `None` for a
    /// draw. O(1). See [`Backward`] for an example.
    pub fn length(&self, position: P::Position) -> Option<u64> {
        let label = self.label(position);
        (label < UNDECIDED).then_some(u64::from(label / 2))
    }

    /// Those of a position's `moves` that leave a loss. They all keep the win, but may go round
    /// in a circle: to finish, play [`best_move`](Self::best_move). O(1) for each move.
    /// See [`Backward`] for an example.
    pub fn winning_moves<'a>(
        &'a self,
        moves: impl IntoIterator<Item = P::Position> + 'a,
    ) -> impl Iterator<Item = P::Position> + 'a {
        let all = moves.into_iter();
        all.filter(|&to| self.outcome(to) == Some(Outcome::P))
    }

    /// Of a position's `moves`, the quickest win, or else a draw, or else the slowest loss.
    /// `None` if there is no move. O(1) for each move. See [`Backward`] for an example.
    pub fn best_move(&self, moves: impl IntoIterator<Item = P::Position>) -> Option<P::Position> {
        let cost = |&to: &P::Position| match self.outcome(to) {
            Some(Outcome::P) => self.label(to),
            None => UNDECIDED,
            Some(Outcome::N) => u32::MAX - self.label(to),
        };
        moves.into_iter().min_by_key(cost)
    }
}
