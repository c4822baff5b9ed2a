//! Draws: backward analysis, and sums of games on graphs with cycles.

use std::collections::BTreeSet;

use common::graph::LoopyValue::{Finite, Infinite};
use common::graph::{Backward, Error, Graph, Loopy, MAX_VERTICES};
use common::Outcome::{self, N, P};
use common::{sum, Move};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{after, on_a_small_stack, seeded, sorted};

const VERTICES: usize = 6;

/// Mostly downhill, or nearly every value would be infinite.
fn edges() -> impl Strategy<Value = Vec<(usize, usize)>> {
    let downhill = (1..VERTICES, 0..60_usize).prop_map(|(from, to)| (from, to % from));
    let any = (0..VERTICES, 0..VERTICES);
    vec(prop_oneof![3 => downhill, 1 => any], 0..18)
}

/// Each vertex's outcome and length, by minimax that looks one move further each round.
fn minimax(graph: &Graph, dead_ends: &[Option<Outcome>]) -> Vec<Option<(Outcome, u64)>> {
    (0..VERTICES as u64).fold(vec![None; VERTICES], |known, depth| {
        let settle = |at: usize| {
            let left = Vec::from_iter(graph.moves(at).map(|to| known[to].unzip().0));
            match left[..] {
                [] => dead_ends[at],
                _ if left.contains(&Some(P)) => Some(N),
                _ => left.iter().all(|&it| it == Some(N)).then_some(P),
            }
        };
        let deepen = |at: usize| known[at].or(settle(at).map(|outcome| (outcome, depth)));
        (0..VERTICES).map(deepen).collect()
    })
}

/// The tokens of a position of the product graph, which are the digits of its number.
fn tokens_of(position: usize) -> Vec<usize> {
    Vec::from_iter((0..3).map(|index| position / VERTICES.pow(index) % VERTICES))
}

fn number_of(tokens: &[usize]) -> usize {
    tokens.iter().rfold(0, |number, at| number * VERTICES + at)
}

fn product(graph: &Graph) -> Graph {
    let mut edges = Vec::new();
    for from in 0..VERTICES.pow(3) {
        let tokens = tokens_of(from);
        for (index, &at) in tokens.iter().enumerate() {
            let leaves = |to| number_of(&after(&tokens, Move { index, to }));
            edges.extend(graph.moves(at).map(|to| (from, leaves(to))));
        }
    }
    Graph::new(VERTICES.pow(3), edges).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn backward_analysis_agrees_with_minimax(edges in edges(), dead_ends in vec(select(vec![None, Some(P), Some(N)]), VERTICES)) {
        let graph = Graph::new(VERTICES, edges.clone()).unwrap();
        // Dead ends among the predecessors are to be ignored.
        let stuck = || (0..VERTICES).filter(|&at| graph.moves(at).next().is_none());
        let moves_into = |to| edges.iter().filter(move |edge| edge.1 == to).map(|edge| edge.0).chain(stuck());
        let game = Backward::new(VERTICES, |at| graph.moves(at), moves_into, |at| dead_ends[at]).unwrap();
        let expected = minimax(&graph, &dead_ends);
        for at in 0..VERTICES {
            prop_assert_eq!((game.outcome(at), game.length(at)), expected[at].unzip());
            let winning = graph.moves(at).filter(|&to| matches!(expected[to], Some((P, _))));
            prop_assert!(game.winning_moves(graph.moves(at)).eq(winning));
            let best = game.best_move(graph.moves(at));
            prop_assert_eq!(best.is_some(), graph.moves(at).next().is_some());
            if let Some(to) = best {
                let one_earlier = expected[to].map(|(outcome, length)| (outcome.pick(P, N), length + 1));
                prop_assert_eq!(one_earlier, expected[at]);
            }
        }
    }

    #[test]
    fn loopy_sums_agree_with_the_product_graph(edges in edges()) {
        let graph = Graph::new(VERTICES, edges).unwrap();
        let (game, whole) = (Loopy::new(&graph), product(&graph));
        let expected = Vec::from_iter(whole.retrograde().iter().map(|found| found.outcome));
        let mut play = Vec::new();
        for (at, &outcome) in expected.iter().enumerate() {
            let tokens = tokens_of(at);
            let leaves = |step| number_of(&after(&tokens, step));
            prop_assert_eq!(game.outcome(&tokens), outcome);
            let winning = whole.moves(at).filter(|&to| expected[to] == Some(P));
            prop_assert_eq!(sorted(game.winning_moves(&tokens).map(leaves)), sorted(winning));
            let best = game.best_move(&tokens).map(leaves);
            prop_assert_eq!(best.is_some(), whole.moves(at).next().is_some());
            if let Some(to) = best {
                prop_assert!(whole.moves(at).any(|legal| legal == to));
                prop_assert_eq!(expected[to], outcome.map(|outcome| outcome.pick(P, N)));
            }
            match outcome {
                Some(N) => play.push((at, best.unwrap())),
                Some(P) => play.extend(whole.moves(at).map(|to| (at, to))),
                None => {}
            }
        }
        // The winner follows the advice and the loser tries everything: no line of play circles.
        prop_assert!(Graph::new(expected.len(), play).unwrap().grundy_values().is_ok());
    }

    #[test]
    fn loopy_values_without_a_cycle_are_grundy_values(edges in vec((0..12_usize, 0..12_usize), 0..120)) {
        let graph = Graph::new(12, edges.into_iter().filter(|(from, to)| from > to)).unwrap();
        let (game, values) = (Loopy::new(&graph), graph.grundy_values().unwrap());
        for (at, &value) in values.iter().enumerate() {
            prop_assert_eq!(game.grundy(at), &Finite(value));
        }
        let winning = sum::winning_moves(&[9, 10, 11], |&at| values[at], |&at| graph.moves(at));
        prop_assert!(game.winning_moves(&[9, 10, 11]).eq(winning));
    }
}

#[test]
fn worked_loopy_values() {
    let (a, b, u, end) = (0, 1, 2, 3);
    let graph = Graph::new(4, [(a, b), (b, a), (b, end), (u, u), (u, end)]).unwrap();
    let game = Loopy::new(&graph);
    assert_eq!((game.grundy(a), game.grundy(b)), (&Finite(0), &Finite(1)));
    assert_eq!(game.grundy(u), &Infinite([0].into()));
    assert_eq!(game.grundy(u) ^ game.grundy(u), Infinite(BTreeSet::new()));
    assert_eq!((game.outcome(&[u]), game.outcome(&[u, b])), (Some(N), None));
    assert_eq!((game.outcome(&[]), game.best_move(&[])), (Some(P), None));
    // The first winning move goes back to where the loser came from.
    assert_eq!(game.winning_moves(&[b]).next().unwrap().to, a);
    assert_eq!(game.best_move(&[b]).unwrap().to, end);
}

#[test]
fn retrograde_breaks_ties_by_the_order_of_the_edges() {
    let graph = Graph::new(5, [(2, 1), (2, 0), (3, 0), (4, 2), (4, 3)]).unwrap();
    let best = Vec::from_iter(graph.retrograde().iter().map(|found| found.best_move));
    assert_eq!(best, [None, None, Some(1), Some(0), Some(2)]);
}

#[test]
fn long_games_with_cycles_need_no_deep_stack() {
    on_a_small_stack(|| {
        const LAST: usize = 50_000;
        let (down, up) = (
            |at: usize| at.checked_sub(1),
            |at| (at < LAST).then_some(at + 1),
        );
        let game = Backward::new(LAST + 1, down, up, |_| Some(N)).unwrap();
        assert_eq!(
            (game.outcome(LAST), game.length(LAST)),
            (Some(N), Some(LAST as u64))
        );
        let too_many = Backward::new(MAX_VERTICES + 1, down, up, |_| None);
        assert_eq!(too_many.unwrap_err(), Error::TooLarge);

        // An odd vertex can also go back up, which never helps.
        let back = (1..LAST).step_by(2).map(|at| (at, at + 1));
        let graph = Graph::new(LAST + 1, (1..=LAST).map(|at| (at, at - 1)).chain(back)).unwrap();
        let game = Loopy::new(&graph);
        assert_eq!(game.grundy(LAST), &Finite(0));
        assert_eq!(game.best_move(&[LAST - 1]).unwrap().to, LAST - 2);
    });
}
