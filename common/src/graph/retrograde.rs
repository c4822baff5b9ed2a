//! Retrograde analysis: one token on a graph that may have cycles.

use super::{Backward, Graph};
use crate::Outcome;

/// What perfect play makes of one vertex. See [`Graph::retrograde`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// `None` is a draw: either player can keep the game going for ever.
    pub outcome: Option<Outcome>,
    /// How many moves remain if the winner hurries and the loser delays. `None` in a draw.
    pub length: Option<u64>,
    /// Where that play goes next, or a move that keeps the draw; of equals, the first edge.
    /// `None` if there is no move.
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
        let (count, predecessors) = (self.successors.len(), self.predecessors());
        let moves_into = |to: usize| predecessors[to].iter().copied();
        let game = Backward::new(
            count,
            |from| self.moves(from),
            moves_into,
            |_| Some(Outcome::P),
        );
        let game = game.expect("a graph is no larger than that allows");
        let analyse = |at| Analysis {
            outcome: game.outcome(at),
            length: game.length(at),
            best_move: game.best_move(self.moves(at)),
        };
        (0..count).map(analyse).collect()
    }
}
