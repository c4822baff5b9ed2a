//! HDU 3094, A tree game: cut an edge of a tree rooted at vertex 1 and discard
//! what falls off; no move loses.
//!
//! This is green Hackenbush: a vertex is worth the xor of its children's values,
//! each plus 1. O(vertices) a case, with no recursion, since the tree may be a path.

use common::judge::{self, Index, Size};
use common::{hackenbush, input, Outcome};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, vertices: Size<1, 1_000_000> }
        let read_edge = |_| {
            input! { from source, a: with Index(1..=vertices), b: with Index(1..=vertices) }
            (a, b)
        };
        let edges: Vec<(usize, usize)> = (1..vertices).map(read_edge).collect();
        let value = hackenbush::tree_grundy(vertices, &edges)
            .unwrap_or_else(|fault| judge::reject(fault, "a tree"));
        out.line(Outcome::of_grundy(value).pick("Alice", "Bob"));
    });
}
