//! Games on graphs, Hackenbush, and games that split.

use common::graph::{Error, Graph, MAX_VERTICES};
use common::Outcome::{N, P};
use common::{every, hackenbush, search, splitting, sum, Outcome, Play};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{seeded, sorted, Solved};

type Edges = Vec<(usize, usize)>;

fn edges(vertices: usize, most: usize) -> impl Strategy<Value = Edges> {
    vec((0..vertices, 0..vertices), 0..most)
}

/// Acyclic, and not numbered in topological order.
fn acyclic(edges: &Edges) -> Graph {
    let downhill = edges
        .iter()
        .filter(|(a, b)| a != b)
        .map(|&(a, b)| (a.max(b), a.min(b)));
    Graph::new(7, downhill.map(|(from, to)| (from * 3 % 7, to * 3 % 7))).unwrap()
}

/// The outcome if it is settled within `moves`, by plain minimax.
fn settled_within(graph: &Graph, at: usize, moves: u64) -> Option<Outcome> {
    let next = |to| settled_within(graph, to, moves.checked_sub(1)?);
    let outcomes = Vec::from_iter(graph.moves(at).map(next));
    if outcomes.contains(&Some(P)) {
        return Some(N);
    }
    outcomes
        .iter()
        .all(|&outcome| outcome == Some(N))
        .then_some(P)
}

/// Of the edges whose bits are set, those joined to the ground.
fn standing(edges: &Edges, uncut: u32) -> u32 {
    let (mut grounded, mut kept) = (1_u32, 0);
    for _ in 0..edges.len() {
        for (index, &(a, b)) in edges.iter().enumerate() {
            if uncut >> index & 1 == 1 && grounded & (1 << a | 1 << b) != 0 {
                grounded |= 1 << a | 1 << b;
                kept |= 1 << index;
            }
        }
    }
    kept
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn grundy_values_agree_with_the_search(edges in edges(7, 20)) {
        let graph = acyclic(&edges);
        let expected = search::grundy_values(0..7, |&at| graph.moves(at)).unwrap();
        prop_assert_eq!(graph.grundy_values().unwrap(), Vec::from_iter((0..7).map(|at| expected[&at])));
    }

    #[test]
    fn moving_every_token_agrees_with_the_search(edges in edges(7, 16), start in vec(0..7_usize, 0..4)) {
        let graph = acyclic(&edges);
        let distinct = |&at: &usize| std::collections::BTreeSet::from_iter(graph.moves(at));
        let moves = |tokens: &Vec<usize>| {
            let options = tokens.iter().map(|at| if distinct(at).is_empty() { [*at].into() } else { distinct(at) });
            let options = options.map(Vec::from_iter);
            options.multi_cartesian_product().filter(|left| left != tokens).collect()
        };
        let (numbers, solved) = (graph.suspense_numbers().unwrap(), Solved::new([start], Play::Normal, moves));
        for tokens in solved.labels.keys() {
            let winning = every::winning_moves(tokens, |&at| numbers[at], distinct);
            solved.check(tokens, every::outcome(tokens.iter().map(|&at| numbers[at])), winning);
        }
    }

    #[test]
    fn retrograde_analysis_agrees_with_minimax(edges in edges(7, 13)) {
        let graph = Graph::new(7, edges.clone()).unwrap();
        let analysis = graph.retrograde();
        for (at, found) in analysis.iter().enumerate() {
            let settled = (0..7).find_map(|moves| Some((settled_within(&graph, at, moves)?, moves)));
            prop_assert_eq!((found.outcome, found.length), settled.unzip());
            prop_assert_eq!(found.best_move.is_some(), graph.moves(at).next().is_some());
            if let Some(to) = found.best_move {
                prop_assert!(edges.contains(&(at, to)));
                prop_assert_eq!(analysis[to].length.map(|moves| moves + 1), found.length);
            }
        }
        let has_cycle = search::grundy_values(0..7, |&at| graph.moves(at)).is_err();
        prop_assert_eq!(matches!(graph.grundy_values(), Err(Error::Cycle(_))), has_cycle);
    }

    #[test]
    fn hackenbush_agrees_with_the_search(extra in edges(7, 5), parents in vec(0..60_usize, 0..7)) {
        let tree = parents.iter().enumerate().map(|(index, parent)| (index + 1, parent % (index + 1)));
        let edges = Vec::from_iter(tree.chain(extra));
        let (edges, start) = (&edges, standing(&edges, u32::MAX));
        let cuts = |uncut: u32| (0..edges.len()).filter(move |index| uncut >> index & 1 == 1);
        let values = search::grundy_values([start], |&uncut| cuts(uncut).map(move |cut| standing(edges, uncut ^ 1 << cut))).unwrap();

        prop_assert_eq!(hackenbush::grundy(7, edges), Ok(values[&start]));
        let winning = cuts(start).filter(|cut| values[&standing(edges, start ^ 1 << cut)] == 0);
        prop_assert!(hackenbush::winning_moves(7, edges).unwrap().eq(winning));
        let is_tree = edges.len() == 6 && start == 63 && (0..7).all(|at| edges.iter().any(|&(a, b)| a == at || b == at));
        prop_assert_eq!(hackenbush::tree_grundy(7, edges), if is_tree { Ok(values[&start]) } else { Err(Error::NotATree) });
        let tree = &edges[..parents.len()];
        prop_assert_eq!(hackenbush::tree_grundy(tree.len() + 1, tree), hackenbush::grundy(7, tree));
    }

    #[test]
    fn splitting_agrees_with_searching_the_whole_position(rules in vec(vec(vec(0..60_usize, 0..4), 0..3), 5), start in vec(0..5_usize, 0..3)) {
        let moves = |&part: &usize| Vec::from_iter(rules[part].iter().map(|left| Vec::from_iter(left.iter().filter_map(|it| it.checked_rem(part)))));
        let replaced = |parts: &[usize], index: usize, left: &[usize]| sorted([&parts[..index], left, &parts[index + 1..]].concat());
        let whole = |parts: &Vec<usize>| Vec::from_iter((0..parts.len()).flat_map(|index| moves(&parts[index]).into_iter().map(move |left| replaced(parts, index, &left))));
        let values = splitting::grundy_values(0..5, moves).unwrap();
        let solved = Solved::new([start.clone()], Play::Normal, whole);
        let winning = splitting::winning_moves(&start, |part| values[part], moves).map(|best| replaced(&start, best.index, &best.to));
        solved.check(&start, sum::outcome(start.iter().map(|part| values[part])), std::collections::BTreeSet::from_iter(winning));
    }
}

#[test]
fn malformed_graphs_are_errors() {
    let (graph, tree) = (Graph::new, hackenbush::tree_grundy);
    assert_eq!(
        graph(MAX_VERTICES + 1, vec![]).unwrap_err(),
        Error::TooLarge
    );
    assert_eq!(graph(3, vec![(3, 0)]).unwrap_err(), Error::NoSuchVertex(3));
    let looped = graph(3, vec![(0, 1), (1, 1)]).unwrap();
    assert_eq!(
        looped.grundy_values(),
        Err(Error::Cycle(common::search::Cycle { position: 1 }))
    );
    assert_eq!(hackenbush::grundy(0, &[]), Err(Error::NoSuchVertex(0)));
    assert_eq!(tree(2, &[(0, 2)]), Err(Error::NoSuchVertex(2)));
    assert_eq!(tree(3, &[(1, 2), (2, 1)]), Err(Error::NotATree));
    let cycle = splitting::grundy_values([1], |&part: &u8| [[part]]).unwrap_err();
    assert_eq!(cycle.position, 1);
}

#[test]
fn long_paths_need_no_deep_stack() {
    crate::on_a_small_stack(|| {
        let path = Vec::from_iter((0..200_000).map(|at| (at, at + 1)));
        assert_eq!(hackenbush::grundy(200_001, &path), Ok(200_000));
        assert_eq!(hackenbush::tree_grundy(200_001, &path), Ok(200_000));
        let graph = Graph::new(200_001, path).unwrap();
        assert_eq!(graph.suspense_numbers().unwrap()[0], 200_000);
        assert_eq!(graph.retrograde()[0].length, Some(200_000));
    });
}
