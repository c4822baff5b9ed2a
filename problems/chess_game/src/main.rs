//! HDU 1524, A Chess Game: move one of several tokens along an edge of an acyclic
//! graph, no move loses.
//!
//! Tokens never block each other, so their vertices' Grundy values xor.
//! O(V + E) a graph, and O(tokens) a query.

use common::graph::Graph;
use common::judge::{self, Index, Input, Size};
use common::{input, sum};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, vertices: Size<1, 1_000_000> }
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for from in 0..vertices {
            edges.extend(read_vertices(source, vertices).map(|to| (from, to)));
        }
        let values = Graph::new(vertices, edges)
            .and_then(|graph| graph.grundy_values())
            .unwrap_or_else(|fault| judge::reject(fault, "an acyclic graph"));
        while !source.take_closing_zeros(1) {
            let tokens = read_vertices(source, vertices);
            out.line(sum::outcome(tokens.map(|at| values[at])).pick("WIN", "LOSE"));
        }
    });
}

fn read_vertices(source: &mut Input, vertices: usize) -> impl Iterator<Item = usize> + '_ {
    input! { from source, count: Size }
    (0..count).map(move |_| {
        input! { from source, vertex: with Index(0..=vertices - 1) }
        vertex
    })
}
