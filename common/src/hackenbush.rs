//! Green Hackenbush: cut an edge of an undirected graph, and discard whatever is
//! no longer joined to the ground, which is vertex 0. The last cut wins.
//!
//! A branch on a stalk is worth its value plus 1, branches at a vertex xor, and
//! a cycle may be fused into one vertex, each of its edges becoming a loop worth 1.

use crate::graph::{check_edge, check_size, Error};
use crate::Outcome;

/// The Grundy value of a tree on `0..vertices`. O(V), with less memory than [`grundy`].
///
/// # Errors
/// If the edges are not such a tree, or it has over [`crate::graph::MAX_VERTICES`].
///
/// ```
/// assert_eq!(common::hackenbush::tree_grundy(4, &[(0, 1), (1, 2), (3, 1)]), Ok(1));
/// ```
pub fn tree_grundy(vertices: usize, edges: &[(usize, usize)]) -> Result<u64, Error> {
    check_size(vertices)?;
    if edges.len() + 1 != vertices {
        return Err(Error::NotATree);
    }
    // The xor of a leaf's neighbours is its parent, so no lists are needed.
    #[derive(Clone, Default)]
    struct Vertex {
        degree: u32,
        neighbours: u32,
        value: u32,
    }
    let mut tree = vec![Vertex::default(); vertices];
    for &(a, b) in edges {
        check_edge(vertices, a, b)?;
        for (end, other) in [(a, b), (b, a)] {
            tree[end].degree += 1;
            tree[end].neighbours ^= other as u32;
        }
    }
    let mut pruned = 0;
    for mut leaf in 1..vertices {
        while leaf != 0 && tree[leaf].degree == 1 {
            let (parent, value) = (tree[leaf].neighbours as usize, tree[leaf].value);
            tree[leaf].degree = 0;
            tree[parent].degree -= 1;
            tree[parent].neighbours ^= leaf as u32;
            tree[parent].value ^= value + 1;
            (leaf, pruned) = (parent, pruned + 1);
        }
    }
    if pruned != edges.len() {
        return Err(Error::NotATree);
    }
    Ok(tree[0].value.into())
}

/// The Grundy value of any graph on `0..vertices`. Loops and repeated edges
/// count; edges not joined to the ground have already fallen. O(V + E).
///
/// # Errors
/// If a vertex, or the ground, is out of range, or there are over [`crate::graph::MAX_VERTICES`].
///
/// ```
/// assert_eq!(common::hackenbush::grundy(3, &[(0, 1), (1, 2), (2, 0)]), Ok(1));
/// ```
pub fn grundy(vertices: usize, edges: &[(usize, usize)]) -> Result<u64, Error> {
    Ok(Picture::new(vertices, edges)?.survey(None).values[0])
}

/// P exactly when the [`grundy`] value is 0. O(V + E).
///
/// # Errors
/// As for [`grundy`].
///
/// ```
/// assert_eq!(common::hackenbush::outcome(2, &[(0, 1), (0, 1)]), Ok(common::Outcome::P));
/// ```
pub fn outcome(vertices: usize, edges: &[(usize, usize)]) -> Result<Outcome, Error> {
    grundy(vertices, edges).map(Outcome::of_grundy)
}

/// The index in `edges` of each winning cut, ascending and lazily.
/// O(V + E), and as much again for each edge that lies on a cycle.
///
/// # Errors
/// As for [`grundy`].
///
/// ```
/// let cuts = common::hackenbush::winning_moves(4, &[(0, 1), (1, 2), (0, 3)]).unwrap();
/// assert!(cuts.eq([1]));
/// ```
pub fn winning_moves(
    vertices: usize,
    edges: &[(usize, usize)],
) -> Result<impl Iterator<Item = usize>, Error> {
    let picture = Picture::new(vertices, edges)?;
    let Survey { values, branches } = picture.survey(None);
    // The value that each vertex must take for the ground's to be 0, if any will do it.
    let mut needed = vec![None; vertices];
    needed[0] = Some(0);
    let mut bridge_wins = vec![None; edges.len()];
    for branch in branches.iter().rev() {
        let others = values[branch.parent] ^ branch.worth(values[branch.child]);
        let worth = needed[branch.parent].map(|value: u64| value ^ others);
        needed[branch.child] = match branch.is_bridge {
            true => worth.and_then(|worth| worth.checked_sub(1)),
            false => worth.map(|worth| worth ^ 1),
        };
        bridge_wins[branch.edge] = branch.is_bridge.then_some(worth == Some(0));
    }
    let candidates = if values[0] == 0 { 0 } else { edges.len() };
    Ok((0..candidates).filter(move |&edge| {
        bridge_wins[edge].unwrap_or_else(|| picture.survey(Some(edge)).values[0] == 0)
    }))
}

struct Picture {
    /// Each vertex's edges, as their indices and far ends.
    incident: Vec<Vec<(usize, usize)>>,
}

struct Survey {
    /// The value of what hangs from each vertex in a depth-first search.
    values: Vec<u64>,
    /// The edges of that search, children before parents.
    branches: Vec<Branch>,
}

struct Branch {
    edge: usize,
    parent: usize,
    child: usize,
    is_bridge: bool,
}

impl Branch {
    fn worth(&self, child_value: u64) -> u64 {
        if self.is_bridge {
            child_value + 1
        } else {
            child_value ^ 1
        }
    }
}

impl Picture {
    fn new(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, Error> {
        check_size(vertices)?;
        check_edge(vertices, 0, 0)?;
        let mut incident = vec![Vec::new(); vertices];
        for (edge, &(a, b)) in edges.iter().enumerate() {
            check_edge(vertices, a, b)?;
            incident[a].push((edge, b));
            if a != b {
                incident[b].push((edge, a));
            }
        }
        Ok(Self { incident })
    }

    /// Tarjan's search for bridges, with the edge `cut` left out.
    fn survey(&self, cut: Option<usize>) -> Survey {
        const UNSEEN: usize = usize::MAX;
        let count = self.incident.len();
        let (mut depth, mut lowest_reached) = (vec![UNSEEN; count], vec![UNSEEN; count]);
        let (mut values, mut branches) = (vec![0; count], Vec::new());
        let mut path = vec![(0, None, self.incident[0].iter())];
        depth[0] = 0;
        while let Some((vertex, entered_by, untried)) = path.last_mut() {
            let (vertex, entered_by) = (*vertex, *entered_by);
            match untried.find(|&&(edge, _)| Some(edge) != cut && Some(edge) != entered_by) {
                Some(&(edge, next)) if depth[next] == UNSEEN => {
                    depth[next] = path.len();
                    path.push((next, Some(edge), self.incident[next].iter()));
                }
                // An edge that closes a cycle is met from both ends, and counted from the deeper.
                Some(&(_, next)) => {
                    values[vertex] ^= u64::from(depth[next] <= depth[vertex]);
                    lowest_reached[vertex] = lowest_reached[vertex].min(depth[next]);
                }
                None => {
                    path.pop();
                    if let (Some(edge), Some(&(parent, ..))) = (entered_by, path.last()) {
                        let is_bridge = lowest_reached[vertex] > depth[parent];
                        let branch = Branch {
                            edge,
                            parent,
                            child: vertex,
                            is_bridge,
                        };
                        values[parent] ^= branch.worth(values[vertex]);
                        lowest_reached[parent] = lowest_reached[parent].min(lowest_reached[vertex]);
                        branches.push(branch);
                    }
                }
            }
        }
        Survey { values, branches }
    }
}
