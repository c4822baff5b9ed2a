//! Undirected vertex geography.

use common::graph::{Error, Geography, MAX_VERTICES};
use common::Outcome::{N, P};
use common::Play;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{on_a_small_stack, seeded, Solved};

fn edges(vertices: usize, most: usize) -> impl Strategy<Value = Vec<(usize, usize)>> {
    vec((0..vertices, 0..vertices), most / 2..most)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn geography_agrees_with_the_search(edges in edges(11, 20)) {
        let moves = |&(at, visited): &(usize, u32)| {
            let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let open = both_ways.filter(|&(from, to)| from == at && visited >> to & 1 == 0);
            open.map(|(_, to)| (to, visited | 1 << to)).collect()
        };
        let solved = Solved::new((0..11).map(|at| (at, 1 << at)), Play::Normal, moves);
        let game = Geography::new(11, &edges).unwrap();
        for at in 0..11 {
            let winning = game.winning_moves(at).map(|to| (to, 1 << at | 1 << to));
            solved.check(&(at, 1 << at), game.outcome(at), winning);
        }
    }

    /// Too large to search, and large enough for blossoms within blossoms.
    #[test]
    fn a_start_wins_exactly_when_a_move_leaves_a_loss(edges in edges(41, 110), start in 0..41_usize) {
        let game = Geography::new(41, &edges).unwrap();
        let (used, left): (Vec<_>, Vec<_>) = edges.iter().partition(|&&(a, b)| a == start || b == start);
        let rest = Geography::new(41, &left).unwrap();
        let moves = used.iter().map(|&(a, b)| a + b - start).filter(|&to| to != start);
        let winning = moves.filter(|&to| rest.outcome(to) == P).sorted().dedup().collect_vec();
        prop_assert_eq!(game.outcome(start) == P, winning.is_empty());
        prop_assert!(game.winning_moves(start).eq(winning));
    }
}

#[test]
fn worked_geography() {
    let outcomes = |vertices, edges: &[_]| {
        let game = Geography::new(vertices, edges)?;
        Ok(Vec::from_iter((0..vertices).map(|at| game.outcome(at))))
    };
    assert_eq!(outcomes(3, &[(0, 1), (1, 2), (2, 0)]), Ok(vec![P, P, P]));
    assert_eq!(outcomes(3, &[(0, 1), (1, 2)]), Ok(vec![P, N, P]));
    assert_eq!(outcomes(0, &[]), Ok(vec![]));
    assert_eq!(outcomes(2, &[(0, 2)]), Err(Error::NoSuchVertex(2)));
    assert_eq!(outcomes(MAX_VERTICES + 1, &[]), Err(Error::TooLarge));
    // HDU 1564: the corner of a square grid wins when the side is even.
    for side in 1..10 {
        let across = (0..side * side)
            .filter(|at| at % side > 0)
            .map(|at| (at - 1, at));
        let edges = across
            .chain((side..side * side).map(|at| (at - side, at)))
            .collect_vec();
        assert_eq!(
            outcomes(side * side, &edges).unwrap()[0] == N,
            side % 2 == 0
        );
    }
}

#[test]
fn deeply_nested_blossoms_need_no_deep_stack() {
    on_a_small_stack(|| {
        // A strip of triangles, which has a Hamiltonian cycle, so an odd one loses everywhere.
        const LAST: usize = 40_000;
        let skips = (2..=LAST).map(|at| (at - 2, at));
        let mut edges = skips.chain((1..=LAST).map(|at| (at - 1, at))).collect_vec();
        let game = Geography::new(LAST + 1, &edges).unwrap();
        assert!((0..=LAST).all(|at| game.outcome(at) == P));
        // A tail at the far end makes one path through all the blossoms.
        edges.push((0, LAST + 1));
        let game = Geography::new(LAST + 2, &edges).unwrap();
        assert!((0..LAST + 2).all(|at| game.outcome(at) == N));
        assert!(game.winning_moves(0).eq([LAST + 1]));
    });
}
