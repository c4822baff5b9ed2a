//! The rules of HDU 3590: cut an edge of one of several rooted trees, and the last cut loses.
//!
//! To match public solutions, play stops once every tree has Grundy value 0. The rules are
//! unconfirmed.

use hdu_referee::{
    list, mex, number, tree, wins_misere_nim, Draw, Graph, Problem, Search, Shape, Size,
};

/// What each cut leaves. A position has a bit for each vertex that still stands.
fn cuts(parents: &[usize], standing: usize) -> impl Iterator<Item = usize> + '_ {
    let stands = |set: usize, vertex: usize| set >> vertex & 1 == 1;
    (1..parents.len())
        .filter(move |&cut| stands(standing, cut))
        .map(move |cut| {
            let fallen = (cut..parents.len()).fold(1 << cut, |fallen, vertex| {
                fallen | usize::from(stands(fallen, parents[vertex])) << vertex
            });
            standing & !fallen
        })
}

fn search(trees: &[Graph]) -> bool {
    let trees: Vec<Vec<usize>> = trees.iter().map(Graph::parents).collect();
    let mut values = vec![Vec::new(); trees.len()];
    for (tree, values) in trees.iter().zip(&mut values) {
        for standing in 0..1 << tree.len() {
            values.push(mex(cuts(tree, standing).map(|left| values[left])));
        }
    }
    let start = trees.iter().map(|tree| (1 << tree.len()) - 1).collect();
    Search::default().wins_misere(start, |forest: &Vec<usize>| {
        if (0..forest.len()).all(|at| values[at][forest[at]] == 0) {
            return Vec::new();
        }
        let with = |at: usize, left| [&forest[..at], &[left], &forest[at + 1..]].concat();
        let in_tree = |at: usize| cuts(&trees[at], forest[at]).map(move |left| with(at, left));
        (0..forest.len()).flat_map(in_tree).collect()
    })
}

/// The colon principle: the branches at a vertex are worth one stalk, the xor of their own.
fn stalk(tree: &Graph) -> u64 {
    let parents = tree.parents();
    let mut values = vec![0; parents.len()];
    for vertex in (1..parents.len()).rev() {
        values[parents[vertex]] ^= values[vertex] + 1;
    }
    values[0]
}

/// Makes stars, which are worth 0 or 1, or else for a loss makes pairs of twins.
fn aim(draw: &mut Draw, trees: &mut Vec<Graph>) {
    if draw.one_in(6) {
        for tree in trees {
            let vertices = (tree.vertices - draw.any(0..=1)).max(1);
            *tree = Graph::of_parents(&vec![0; vertices as usize], draw);
        }
    } else if draw.wants_loss() && draw.size() != Size::Small {
        trees.truncate(trees.len().div_ceil(2));
        trees.extend_from_within(..);
        draw.shuffle(trees);
    }
}

fn main() {
    let trees = list(
        number("N", 1..=99).small(3),
        tree(number("m", 1..=99).small(6)),
    );
    // The smallest tree on which play to the last edge has another winner.
    let fork = Graph {
        vertices: 5,
        edges: vec![(0, 1), (1, 2), (0, 3), (3, 4)],
    };
    Problem::to_end_of_file(trees.adjusted(aim))
        // No count is known, and a case is 10,000 edges.
        .most_cases(20)
        .modest_cases(3)
        .words("PP", "QQ")
        .edges([vec![fork]])
        .search(|trees| search(trees))
        .searched_when(|trees| trees.iter().map(|tree| tree.edges.len()).sum::<usize>() <= 15)
        .formula(|trees| wins_misere_nim(&trees.iter().map(stalk).collect::<Vec<u64>>()))
        .serve();
}
