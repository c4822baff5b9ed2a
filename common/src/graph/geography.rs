//! Undirected vertex geography, which a maximum matching settles.

use super::matching::Matching;
use super::{check_edge, check_size, Error};
use crate::Outcome;

/// A token moves along undirected edges, never to a vertex that it has been on; no move loses.
///
/// The mover wins exactly when every maximum matching covers the token's vertex. That holds on
/// any graph, odd cycles included, but not if edges have a direction, nor if it is the edges that
/// are used up. For a position later in play, leave out the edges of the vertices left behind.
///
/// ```
/// use common::{graph::Geography, Outcome::{N, P}};
///
/// let path = Geography::new(3, &[(0, 1), (1, 2)]).unwrap();
/// assert_eq!([0, 1, 2].map(|start| path.outcome(start)), [P, N, P]);
/// assert!(path.winning_moves(1).eq([0, 2]));
/// ```
#[derive(Clone, Debug)]
pub struct Geography {
    lists: Neighbours,
    matching: Matching,
}

impl Geography {
    /// Solves the game on `0..vertices` from every start. Edges may repeat, or be loops.
    /// O(V E log V) at worst, and usually near O(V + E). See [`Geography`] for an example.
    ///
    /// # Errors
    /// If an edge names a vertex out of range, or there are more than
    /// [`MAX_VERTICES`](super::MAX_VERTICES).
    pub fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, Error> {
        let lists = Neighbours::new(vertices, edges)?;
        let matching = Matching::maximum(vertices, |at| lists.around(at));
        Ok(Self { lists, matching })
    }

    /// Who wins with the token on `start`. O(1). See [`Geography`] for an example.
    ///
    /// # Panics
    /// If `start` is out of range.
    pub fn outcome(&self, start: usize) -> Outcome {
        Outcome::win_if(!self.matching.can_spare(start))
    }

    /// Where each winning move takes the token, in ascending order: to the mates that `start`
    /// has in maximum matchings, if it wins. O(V + E log V). See [`Geography`] for an example.
    ///
    /// # Panics
    /// If `start` is out of range.
    pub fn winning_moves(&self, start: usize) -> impl Iterator<Item = usize> {
        let rest = self.matching.without(start, |at| self.lists.around(at));
        let mut wins = self.lists.around(start).to_vec();
        wins.retain(|&to| rest.can_spare(to));
        wins.sort_unstable();
        wins.dedup();
        wins.into_iter()
    }
}

/// Every vertex's neighbours, one list after another.
#[derive(Clone, Debug)]
struct Neighbours {
    starts: Vec<usize>,
    all: Vec<usize>,
}

impl Neighbours {
    fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, Error> {
        check_size(vertices)?;
        let mut starts = vec![0; vertices + 1];
        for &(a, b) in edges {
            check_edge(vertices, a, b)?;
            starts[a] += 1;
            starts[b] += 1;
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        // Each list is filled from its end, which leaves `starts` at its start.
        let mut all = vec![0; 2 * edges.len()];
        for &(a, b) in edges {
            for (from, to) in [(a, b), (b, a)] {
                starts[from] -= 1;
                all[starts[from]] = to;
            }
        }
        Ok(Self { starts, all })
    }

    fn around(&self, vertex: usize) -> &[usize] {
        &self.all[self.starts[vertex]..self.starts[vertex + 1]]
    }
}
