//! The rules of HDU 5996: move one or more stones from a vertex of a tree to its parent.
//!
//! The rules and the bounds are unconfirmed, and so is that a parent precedes its child.

use hdu_referee::{length, number, repeat, Draw, Problem, Search, Shape};

/// n, the parents of 1 to n - 1, and the stones on each vertex.
type Case = (u64, (Vec<u64>, Vec<u64>));

fn moves(parents: &[u64], stones: &[u64]) -> Vec<Vec<u64>> {
    let from = |vertex: usize| {
        (1..=stones[vertex]).map(move |moved| {
            let mut next = stones.to_vec();
            next[vertex] -= moved;
            next[parents[vertex - 1] as usize] += moved;
            // Stones on the root never move again.
            next[0] = 0;
            next
        })
    };
    (1..stones.len()).flat_map(from).collect()
}

/// Folds each leaf into its parent, keeping the xors an even and an odd way below each vertex.
fn grundy_value((_, (parents, stones)): &Case) -> u64 {
    let (mut even, mut odd) = (stones.clone(), vec![0; stones.len()]);
    for (before, &parent) in parents.iter().enumerate().rev() {
        even[parent as usize] ^= odd[before + 1];
        odd[parent as usize] ^= even[before + 1];
    }
    odd[0]
}

/// Makes a path, a deep tree or a bushy one. Vertex 1 is next to the root, and can cancel the rest.
fn adjust(draw: &mut Draw, case: &mut Case) {
    let reach = draw.pick(&[0, 2, u64::MAX]);
    for (before, parent) in (0_u64..).zip(&mut case.1 .0) {
        *parent = draw.any(before.saturating_sub(reach)..=before);
    }
    if draw.wants_loss() && case.0 > 1 {
        case.1 .1[1] ^= grundy_value(case);
    }
}

fn main() {
    let case = length("n", 1..=100_000).small(6).then(|&n| {
        let parent = number("a parent", 0..=n - 1).small(n);
        let stones = number("an amount", 0..=(1 << 27) - 1).small(3);
        (repeat(n - 1, parent), repeat(n, stones))
    });
    let in_order = |(_, (parents, _)): &Case| (1..).zip(parents).all(|(child, &up)| up < child);
    let case = case.adjusted(adjust);
    Problem::counted(case.such_that("a parent must precede its child", in_order))
        .most_cases(100)
        .modest_cases(1)
        .words("win", "lose")
        .search(|(_, (parents, stones))| {
            Search::default().wins(stones.clone(), |stones| moves(parents, stones))
        })
        .formula(|case| grundy_value(case) != 0)
        .serve();
}
