//! The rules of HDU 3094: cut an edge of a rooted tree, and discard what falls off.

use hdu_referee::{number, tree, Draw, Graph, Problem, Search, Shape, Size};

/// A position has a bit for each vertex that still stands.
fn moves(parents: &[usize], standing: u32) -> Vec<u32> {
    let cut_below = |cut: usize| {
        (cut..parents.len()).fold(standing, |standing, vertex| {
            let falls = vertex == cut || standing >> parents[vertex] & 1 == 0;
            standing & !(u32::from(falls) << vertex)
        })
    };
    (1..parents.len())
        .filter(|vertex| standing >> vertex & 1 == 1)
        .map(cut_below)
        .collect()
}

/// The colon principle: the branches at a vertex are worth one stalk, the xor of their own.
fn grundy_value(parents: &[usize]) -> usize {
    let mut values = vec![0; parents.len()];
    for vertex in (1..parents.len()).rev() {
        values[parents[vertex]] ^= values[vertex] + 1;
    }
    values[0]
}

/// For a loss, joins at the root half of the tree, the path that cancels it, and two twins.
fn aim(draw: &mut Draw, tree: &mut Graph) {
    if draw.wants_loss() && draw.size() != Size::Small {
        let drawn = tree.parents();
        let mut parents = drawn[..drawn.len().div_ceil(2)].to_vec();
        let path: Vec<usize> = (0..grundy_value(&parents)).collect();
        let twin = &drawn[1..][..(drawn.len() - parents.len() - path.len()) / 2];
        for branch in [&path, twin, twin] {
            let offset = parents.len() - 1;
            parents.extend(branch.iter().map(|&parent| parent + offset * parent.min(1)));
        }
        *tree = Graph::of_parents(&parents, draw);
    }
}

fn main() {
    Problem::counted(tree(number("N", 1..=100_000).small(14)).adjusted(aim))
        .most_cases(100)
        // That many of the largest trees would be over 100 MB, so `max` is only a guess.
        .modest_cases(1)
        .words("Alice", "Bob")
        .search(|tree| {
            let parents = tree.parents();
            Search::default().wins((1 << parents.len()) - 1, |&standing| {
                moves(&parents, standing)
            })
        })
        .formula(|tree| grundy_value(&tree.parents()) != 0)
        .serve();
}
