//! Red-blue Hackenbush on a tree: cut an edge of your own, and discard whatever is no longer
//! joined to the ground, which is vertex 0. Left has the blue edges, and Right the red.
//!
//! Branches at a vertex add. Left's edge under a value x makes (x + n) / 2^(n - 1), for the
//! least n from 1 that makes x + n more than 1; Right's is the mirror image.
//!
//! So each edge of a stalk after its first change of colour doubles the denominator. A tree of up
//! to 65 edges always has a [`Dyadic`] value; a larger one may give [`Error::TooFine`].
//!
//! ```
//! use common::partisan::{hackenbush, Player::{Left, Right}};
//!
//! let edges = [(0, 1, Left), (1, 2, Right), (2, 3, Left), (0, 4, Right), (4, 5, Left)];
//! assert_eq!(hackenbush::value(6, &edges).unwrap().to_string(), "1/4");
//! assert!(hackenbush::winning_moves(6, &edges, Left).unwrap().eq([2]));
//! ```

use std::fmt;

use super::{Dyadic, Player};
use crate::graph::{self, check_edge, check_size};
use crate::Outcome;

/// Why a tree has no value here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The edges are not a tree on the vertices, or there are over [`graph::MAX_VERTICES`].
    Graph(graph::Error),
    /// The branch that starts with the edge of this index has a denominator above 2^64.
    TooFine(usize),
}

impl From<graph::Error> for Error {
    fn from(error: graph::Error) -> Self {
        Self::Graph(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graph(error) => error.fmt(formatter),
            Self::TooFine(edge) => write!(
                formatter,
                "a branch, on edge {edge}, whose value has a denominator above 2^64"
            ),
        }
    }
}

impl std::error::Error for Error {}

/// The value of a tree on `0..vertices`. An edge is its two ends, in either order, and the
/// player who may cut it. O(V). See [the module](self) for an example.
///
/// # Errors
/// If the edges are not such a tree, or a branch's value is too fine for a [`Dyadic`].
pub fn value(vertices: usize, edges: &[(usize, usize, Player)]) -> Result<Dyadic, Error> {
    Ok(survey(vertices, edges)?.0[0])
}

/// N if `mover`, who is to move, wins. O(V).
///
/// # Errors
/// As for [`value`].
pub fn outcome(
    vertices: usize,
    edges: &[(usize, usize, Player)],
    mover: Player,
) -> Result<Outcome, Error> {
    Ok(super::outcome(value(vertices, edges)?, mover))
}

/// The index in `edges` of each winning cut of `mover`, ascending. O(V) for them all.
/// See [the module](self) for an example.
///
/// # Errors
/// As for [`value`]. What a cut leaves may be of any fineness.
pub fn winning_moves(
    vertices: usize,
    edges: &[(usize, usize, Player)],
    mover: Player,
) -> Result<impl Iterator<Item = usize>, Error> {
    let (values, branches) = survey(vertices, edges)?;
    let mut wins = vec![false; edges.len()];
    if super::outcome(values[0], mover) == Outcome::N {
        // The value to which each vertex may fall, or for Right rise, before the ground's
        // passes 0. `None` if there is no such bound.
        let mut bounds = vec![None; vertices];
        bounds[0] = Some(Dyadic::ZERO);
        for branch in branches.iter().rev() {
            let owner = edges[branch.edge].2;
            let others = values[branch.parent] - branch.worth;
            let bound = bounds[branch.parent].map(|bound| bound - others);
            wins[branch.edge] =
                owner == mover && bound.into_iter().all(|at| mover.lead(at) <= Dyadic::ZERO);
            let above = bound.and_then(|bound| owner.lead(bound).off_left_edge());
            bounds[branch.child] = above.map(|bound| owner.lead(bound));
        }
    }
    Ok((0..edges.len()).filter(move |&edge| wins[edge]))
}

/// An edge with all that stands on it.
struct Branch {
    edge: usize,
    parent: usize,
    child: usize,
    worth: Dyadic,
}

/// The value of what stands on each vertex, and the branches, children before parents.
fn survey(
    vertices: usize,
    edges: &[(usize, usize, Player)],
) -> Result<(Vec<Dyadic>, Vec<Branch>), Error> {
    let mut branches = prune(vertices, edges)?;
    let mut values = vec![Dyadic::ZERO; vertices];
    for branch in &mut branches {
        let owner = edges[branch.edge].2;
        let lead = owner.lead(values[branch.child]).on_left_edge();
        branch.worth = owner.lead(lead.ok_or(Error::TooFine(branch.edge))?);
        values[branch.parent] = values[branch.parent] + branch.worth;
    }
    Ok((values, branches))
}

/// The branches, not yet valued, in an order in which they can be taken off as leaves.
fn prune(vertices: usize, edges: &[(usize, usize, Player)]) -> Result<Vec<Branch>, graph::Error> {
    check_size(vertices)?;
    if edges.len() + 1 != vertices {
        return Err(graph::Error::NotATree);
    }
    // The xor of the indices of a leaf's edges is its only one, so no lists are needed.
    let (mut degrees, mut incident) = (vec![0_u32; vertices], vec![0; vertices]);
    for (edge, &(a, b, _)) in edges.iter().enumerate() {
        check_edge(vertices, a, b)?;
        for end in [a, b] {
            degrees[end] += 1;
            incident[end] ^= edge;
        }
    }
    let mut branches = Vec::with_capacity(edges.len());
    for mut child in 1..vertices {
        while child != 0 && degrees[child] == 1 {
            let edge = incident[child];
            let parent = edges[edge].0 ^ edges[edge].1 ^ child;
            degrees[child] = 0;
            degrees[parent] -= 1;
            incident[parent] ^= edge;
            branches.push(Branch {
                edge,
                parent,
                child,
                worth: Dyadic::ZERO,
            });
            child = parent;
        }
    }
    if branches.len() != edges.len() {
        return Err(graph::Error::NotATree);
    }
    Ok(branches)
}
