//! HDU 5996, dingyeye loves stone: move stones from a vertex of a tree to its parent;
//! no move loses.
//!
//! This is staircase Nim: only the vertices at an odd depth count, and they are Nim heaps.
//! O(vertices) a case. The statement is unconfirmed: all is inferred from public solutions.

use common::judge::{self, Index, Number, Size};
use common::{input, sum};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, vertices: Size<1, 1_000_000> }
        let mut parents: Vec<usize> = vec![0; vertices];
        for slot in &mut parents[1..] {
            input! { from source, parent: with Index(0..=vertices - 1) }
            *slot = parent;
        }
        let heaps = at_odd_depth(&parents).into_iter().map(|odd| {
            input! { from source, stones: Number }
            stones * u64::from(odd == Some(true))
        });
        out.line(sum::outcome(heaps).pick("win", "lose"));
    });
}

/// A parent may come after its child, so each vertex climbs until it meets one that is known.
fn at_odd_depth(parents: &[usize]) -> Vec<Option<bool>> {
    let mut odd: Vec<Option<bool>> = vec![None; parents.len()];
    odd[0] = Some(false);
    let mut climbed: Vec<usize> = Vec::new();
    for mut vertex in 1..parents.len() {
        while odd[vertex].is_none() {
            if climbed.len() == parents.len() {
                judge::reject(format_args!("a cycle through vertex {vertex}"), "a tree");
            }
            climbed.push(vertex);
            vertex = parents[vertex];
        }
        while let Some(child) = climbed.pop() {
            odd[child] = odd[parents[child]].map(|odd| !odd);
        }
    }
    odd
}
