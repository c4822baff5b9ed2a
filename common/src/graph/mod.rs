//! Games on a graph: move a token along an edge, no move loses.
//!
//! | The game | Use |
//! |---|---|
//! | Any number of tokens, and no cycle | [`Graph::grundy_values`] |
//! | One token, and cycles | [`Graph::retrograde`] |
//! | The same with too many edges to store, or with dead ends that win or draw | [`Backward`] |
//! | Several tokens, and cycles | [`Loopy`] |
//! | Undirected edges, and no vertex may be visited twice | [`Geography`] |

mod backward;
mod geography;
mod loopy;
mod matching;
mod retrograde;

use std::fmt;

use crate::search::{Cycle, Engine, Step};
use crate::{every, mex};
pub use backward::Backward;
pub use geography::Geography;
pub use loopy::{Loopy, LoopyValue};
pub use retrograde::Analysis;

/// The most vertices that a [`Graph`], or a Hackenbush picture, may have.
pub const MAX_VERTICES: usize = 10_000_000;

/// Why a graph was refused. Vertices are counted from 0.
///
/// ```
/// use common::graph::{Error, Graph};
///
/// assert_eq!(Graph::new(2, [(0, 2)]).unwrap_err(), Error::NoSuchVertex(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// An edge names this vertex, which is out of range.
    NoSuchVertex(usize),
    /// There are more than [`MAX_VERTICES`].
    TooLarge,
    /// There is a cycle, where none is allowed.
    Cycle(Cycle<usize>),
    /// The edges should form a tree on all the vertices, and do not.
    NotATree,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchVertex(vertex) => write!(
                formatter,
                "an edge to vertex {vertex}, which does not exist"
            ),
            Self::TooLarge => write!(formatter, "more than {MAX_VERTICES} vertices"),
            Self::Cycle(Cycle { position }) => {
                write!(formatter, "a cycle through vertex {position}")
            }
            Self::NotATree => write!(formatter, "edges with a cycle or a detached part"),
        }
    }
}

impl std::error::Error for Error {}

/// A directed graph, whose vertices are positions and whose edges are moves.
///
/// Several tokens make a [`crate::sum`] of games, or one of the [`every`] kind.
///
/// ```
/// use common::{graph::Graph, sum, Move};
///
/// let graph = Graph::new(3, [(0, 1), (0, 2), (1, 2)]).unwrap();
/// let values = graph.grundy_values().unwrap();
/// let wins = sum::winning_moves(&[0, 1], |&at| values[at], |&at| graph.moves(at));
/// assert!(wins.eq([Move { index: 0, to: 1 }]));
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    successors: Vec<Vec<usize>>,
}

impl Graph {
    /// The graph on `0..vertices` with these `(from, to)` edges, which may repeat. O(V + E).
    /// See [`Graph`] for an example.
    ///
    /// # Errors
    /// If an edge names a vertex out of range, or there are more than [`MAX_VERTICES`].
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        check_size(vertices)?;
        let mut successors = vec![Vec::new(); vertices];
        for (from, to) in edges {
            check_edge(vertices, from, to)?;
            successors[from].push(to);
        }
        Ok(Self { successors })
    }

    /// Where a token on `vertex` can go. O(1) for each. See [`Graph`] for an example.
    ///
    /// # Panics
    /// If `vertex` is out of range.
    pub fn moves(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.successors[vertex].iter().copied()
    }

    /// Each vertex's Grundy value. O(V + E). See [`Graph`] for an example.
    ///
    /// # Errors
    /// If the graph has a cycle.
    pub fn grundy_values(&self) -> Result<Vec<u64>, Error> {
        self.label(|vertex, values| mex(self.moves(vertex).map(|to| values[to])))
    }

    /// Each vertex's suspense number, for sums in which [`every`] token must move. O(V + E).
    ///
    /// # Errors
    /// If the graph has a cycle.
    ///
    /// ```
    /// let graph = common::graph::Graph::new(3, [(0, 1), (1, 2)]).unwrap();
    /// assert_eq!(graph.suspense_numbers().unwrap(), [2, 1, 0]);
    /// ```
    pub fn suspense_numbers(&self) -> Result<Vec<u64>, Error> {
        self.label(|vertex, numbers| every::suspense(self.moves(vertex).map(|to| numbers[to])))
    }

    /// For each vertex, where the edges into it start.
    fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.successors.len()];
        for from in 0..lists.len() {
            self.moves(from).for_each(|to| lists[to].push(from));
        }
        lists
    }

    /// Labels each vertex after its successors.
    fn label(&self, label_of: impl Fn(usize, &[u64]) -> u64) -> Result<Vec<u64>, Error> {
        const UNSOLVED: u64 = u64::MAX;
        let mut labels = vec![UNSOLVED; self.successors.len()];
        let open = |&vertex: &usize| self.moves(vertex);
        let solved = Engine::new().solve(0..labels.len(), open, |&vertex, untried, _| {
            // Looking here first spares the engine all but one edge into each vertex.
            Ok(untried.find(|&to| labels[to] == UNSOLVED).map_or_else(
                || {
                    labels[vertex] = label_of(vertex, &labels);
                    Step::Solved(())
                },
                Step::Try,
            ))
        });
        solved.map(|_| labels).map_err(Error::Cycle)
    }
}

pub(crate) fn check_size(vertices: usize) -> Result<(), Error> {
    if vertices > MAX_VERTICES {
        return Err(Error::TooLarge);
    }
    Ok(())
}

pub(crate) fn check_edge(vertices: usize, a: usize, b: usize) -> Result<(), Error> {
    if a.max(b) >= vertices {
        return Err(Error::NoSuchVertex(a.max(b)));
    }
    Ok(())
}
