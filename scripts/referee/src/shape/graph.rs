//! Trees and graphs, written as lists of edges between vertices numbered from 1.

use itertools::Itertools;

use super::custom::{Converted, Shape};
use super::form::{Form, Offer};
use super::list::repeat;
use super::number::{Number, number};
use crate::draw::{Draw, Size};

type Edge = (u64, u64);

/// A tree or a graph. Its vertices are numbered from 0, though they are written from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Graph {
    /// How many vertices there are.
    pub vertices: u64,
    /// The edges as they were written.
    pub edges: Vec<Edge>,
}

/// The number of vertices, and then one edge fewer. Random ones are paths, deep, bushy or wide.
pub fn tree(mut vertices: Number) -> impl Shape<Value = Graph> {
    vertices.is_length = true;
    let lengths = vertices.clone();
    let inner = vertices.then(|&count| repeat(count.saturating_sub(1), edge(count)));
    let tree = Converted {
        inner,
        to: |(vertices, edges)| Graph::written(vertices, edges),
        from: |graph| (graph.vertices, graph.written_edges()),
        shrink: without_a_vertex,
        corners: path_and_star,
    };
    let is_tree = |graph: &Graph| graph.parents().len() as u64 == graph.vertices;
    let drawn = tree.drawn_by(move |draw| {
        let count = draw_vertices(&lengths, draw);
        Graph::of_parents(&Graph::draw_parents(count, draw), draw)
    });
    drawn.such_that("the edges must form a tree", is_tree)
}

/// The numbers of vertices and of edges, and then the edges. Loops and repeated edges are
/// read, unless [`Shape::such_that`] forbids them; random graphs have none.
pub fn graph(vertices: Number, edges: Number) -> impl Shape<Value = Graph> {
    edge_list(vertices, edges, false)
}

/// Like [`graph`], with edges that lead from the first vertex to the second and form no cycle.
pub fn acyclic_graph(vertices: Number, edges: Number) -> impl Shape<Value = Graph> {
    let acyclic = |graph: &Graph| sources_first(&graph.targets()).len() as u64 == graph.vertices;
    edge_list(vertices, edges, true).such_that("the graph must have no cycle", acyclic)
}

fn edge_list(mut vertices: Number, mut edges: Number, acyclic: bool) -> impl Shape<Value = Graph> {
    (vertices.is_length, edges.is_length) = (true, true);
    let sizes = (vertices.clone(), edges.clone());
    let graph = Converted {
        inner: sizes.then(|&(vertices, edges)| repeat(edges, edge(vertices))),
        to: |((vertices, _), edges)| Graph::written(vertices, edges),
        from: |graph| {
            (
                (graph.vertices, graph.edges.len() as u64),
                graph.written_edges(),
            )
        },
        shrink: without_a_vertex,
        corners: path_and_star,
    };
    graph.drawn_by(move |draw| {
        let (vertices, most) = (draw_vertices(&vertices, draw), edges.draw(draw) as usize);
        let mut order = (0..vertices).collect_vec();
        draw.shuffle(&mut order);
        let pairs = (0..3 * most).map(|_| [(); 2].map(|()| draw.any(0..=vertices - 1) as usize));
        let pairs = pairs
            .filter(|[a, b]| a != b)
            .unique_by(|&[a, b]| (a.min(b), a.max(b)));
        let edge = |[a, b]: [usize; 2]| match acyclic && a > b {
            true => (order[b], order[a]),
            false => (order[a], order[b]),
        };
        let edges = pairs.take(most).map(edge).collect();
        Graph { vertices, edges }
    })
}

fn edge(vertices: u64) -> (Number, Number) {
    let vertex = number("a vertex", 1..=vertices).small(vertices);
    (vertex.clone(), vertex)
}

/// Parity often decides a game, so the largest count alone will not do.
fn draw_vertices(vertices: &Number, draw: &mut Draw) -> u64 {
    let count = vertices.draw(draw);
    let fewer = draw.size() == Size::Max && draw.one_in(2);
    (count.saturating_sub(fewer.into()))
        .max(*vertices.bounds().start())
        .max(1)
}

/// With as many of the edges as they have room for.
fn path_and_star(Graph { vertices, edges }: Graph) -> Vec<Graph> {
    let with = |edge: fn(u64) -> Edge| {
        let edges = (1..vertices).take(edges.len()).map(edge).collect();
        Graph { vertices, edges }
    };
    vec![with(|to| (to - 1, to)), with(|to| (0, to))]
}

/// Removes the half that is farthest from the first vertex, or one vertex, leaves first.
fn without_a_vertex(graph: &Graph, offer: Offer<Graph>) -> bool {
    let (neighbours, (order, _)) = (graph.neighbours(), graph.outward());
    let far_half = order[order.len().div_ceil(2)..].to_vec();
    let singles = (0..neighbours.len())
        .rev()
        .sorted_by_key(|&vertex| neighbours[vertex].len());
    let mut cuts = [far_half]
        .into_iter()
        .chain(singles.map(|vertex| vec![vertex]));
    cuts.any(|cut| offer(graph.without(&cut)))
}

impl Graph {
    fn written(vertices: u64, edges: Vec<Edge>) -> Self {
        let edges = edges.into_iter().map(|(a, b)| (a - 1, b - 1)).collect();
        Self { vertices, edges }
    }

    fn written_edges(&self) -> Vec<Edge> {
        self.edges.iter().map(|(a, b)| (a + 1, b + 1)).collect()
    }

    fn without(&self, cut: &[usize]) -> Self {
        let mut labels: Vec<Option<u64>> = vec![Some(0); self.vertices as usize];
        cut.iter().for_each(|&vertex| labels[vertex] = None);
        labels
            .iter_mut()
            .flatten()
            .zip(0..)
            .for_each(|(label, next)| *label = next);
        let kept = |&(a, b): &Edge| labels[a as usize].zip(labels[b as usize]);
        Self {
            vertices: self.vertices - cut.len() as u64,
            edges: self.edges.iter().filter_map(kept).collect(),
        }
    }

    /// The [`parents`](Self::parents) of a random tree: a path, or one that is deep, bushy or wide.
    pub fn draw_parents(vertices: u64, draw: &mut Draw) -> Vec<usize> {
        let kind = draw.any(0..=3);
        let parent = |before: u64| match kind {
            0 => before,
            1 => draw.any(before.saturating_sub(2)..=before),
            2 => draw.any(0..=before),
            _ => draw.any(0..=before.min(2)),
        };
        let parents = [0].into_iter().chain((0..vertices - 1).map(parent));
        parents.map(|parent| parent as usize).collect()
    }

    /// The tree with these [`parents`](Self::parents), with all but its root renumbered and its
    /// edges in any order.
    pub fn of_parents(parents: &[usize], draw: &mut Draw) -> Self {
        let vertices = parents.len() as u64;
        let mut labels = (0..vertices).collect_vec();
        draw.shuffle(&mut labels[1..]);
        let edge = |vertex: usize| {
            let (a, b) = (labels[vertex], labels[parents[vertex]]);
            draw.pick(&[(a, b), (b, a)])
        };
        let mut edges = (1..parents.len()).map(edge).collect_vec();
        draw.shuffle(&mut edges);
        Self { vertices, edges }
    }

    /// For each vertex, those that its edges lead to.
    pub fn targets(&self) -> Vec<Vec<u64>> {
        let mut targets = vec![Vec::new(); self.vertices as usize];
        self.edges
            .iter()
            .for_each(|&(from, to)| targets[from as usize].push(to));
        targets
    }

    /// For each vertex, those that share an edge with it.
    pub fn neighbours(&self) -> Vec<Vec<u64>> {
        let mut neighbours = self.targets();
        self.edges
            .iter()
            .for_each(|&(from, to)| neighbours[to as usize].push(from));
        neighbours
    }

    /// Renumbers the vertices outward from the root, and gives each one's parent, which comes
    /// before it. The root is 0 and its own parent. Vertices that it cannot reach are missing.
    pub fn parents(&self) -> Vec<usize> {
        self.outward().1
    }

    /// The vertices in the order of [`parents`](Self::parents), and those parents.
    fn outward(&self) -> (Vec<usize>, Vec<usize>) {
        let neighbours = self.neighbours();
        let mut seen = (0..neighbours.len())
            .map(|vertex| vertex == 0)
            .collect_vec();
        let (mut order, mut parents, mut place) = (vec![0], vec![0], 0);
        while let Some(around) = order.get(place).and_then(|&vertex| neighbours.get(vertex)) {
            for &next in around {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    order.push(next as usize);
                    parents.push(place);
                }
            }
            place += 1;
        }
        (order, parents)
    }
}

/// The vertices, each after all that lead to it. Those on or behind a cycle are missing.
pub fn sources_first(targets: &[Vec<u64>]) -> Vec<usize> {
    let mut entering = vec![0; targets.len()];
    for &target in targets.iter().flatten() {
        entering[target as usize] += 1;
    }
    let mut free: Vec<usize> = (0..targets.len()).filter(|&at| entering[at] == 0).collect();
    let mut order = Vec::new();
    while let Some(vertex) = free.pop() {
        order.push(vertex);
        for &target in &targets[vertex] {
            entering[target as usize] -= 1;
            if entering[target as usize] == 0 {
                free.push(target as usize);
            }
        }
    }
    order
}
