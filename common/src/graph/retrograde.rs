//! Retrograde analysis: one token on a graph that may have cycles.

use std::collections::VecDeque;

use super::Graph;
use crate::Outcome;

/// What perfect play makes of one vertex. See [`Graph::retrograde`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// `None` is a draw: either player can keep the game going for ever.
    pub outcome: Option<Outcome>,
    /// How many moves remain if the winner hurries and the loser delays. `None` in a draw.
    pub length: Option<u64>,
    /// Where that play goes next, or a move that keeps the draw. `None` if there is no move.
    pub best_move: Option<usize>,
}

impl Graph {
    /// Analyses every vertex, working back from those with no move. The winning
    /// moves are those to a vertex whose outcome is P. O(V + E).
    ///
    /// ```
    /// use common::{graph::Graph, Outcome};
    ///
    /// let graph = Graph::new(4, [(0, 1), (1, 0), (1, 2), (2, 3)]).unwrap();
    /// let analysis = graph.retrograde();
    /// assert_eq!((analysis[2].outcome, analysis[2].length), (Some(Outcome::N), Some(1)));
    /// assert_eq!((analysis[1].outcome, analysis[1].best_move), (None, Some(0)));
    /// ```
    pub fn retrograde(&self) -> Vec<Analysis> {
        let count = self.successors.len();
        let mut predecessors = vec![Vec::new(); count];
        for from in 0..count {
            self.moves(from).for_each(|to| predecessors[to].push(from));
        }
        let mut undecided_moves: Vec<usize> = self.successors.iter().map(Vec::len).collect();
        let draw = Analysis {
            outcome: None,
            length: None,
            best_move: None,
        };
        let mut analysis = vec![draw; count];

        // In order of length, so a win is found by its quickest move and a loss by its slowest.
        let mut decided: VecDeque<usize> =
            (0..count).filter(|&at| undecided_moves[at] == 0).collect();
        for &end in &decided {
            (analysis[end].outcome, analysis[end].length) = (Some(Outcome::P), Some(0));
        }
        while let Some(to) = decided.pop_front() {
            let wins = analysis[to].outcome == Some(Outcome::P);
            for &from in &predecessors[to] {
                undecided_moves[from] -= 1;
                if analysis[from].outcome.is_none() && (wins || undecided_moves[from] == 0) {
                    analysis[from] = Analysis {
                        outcome: Some(Outcome::win_if(wins)),
                        length: analysis[to].length.map(|moves| moves + 1),
                        best_move: Some(to),
                    };
                    decided.push_back(from);
                }
            }
        }
        for from in 0..count {
            if analysis[from].outcome.is_none() {
                analysis[from].best_move =
                    self.moves(from).find(|&to| analysis[to].outcome.is_none());
            }
        }
        analysis
    }
}
