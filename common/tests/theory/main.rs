//! Each formula against a search over the moves, and against known values.

mod bash;
mod coins;
mod cycles;
mod geography;
mod graphs;
mod heap_formulas;
mod known_periods;
mod nim;
mod nimbers;
mod pairs;
mod partisan;
mod periods;
mod relatives;
mod search;
mod subtraction;
mod tutorial_errors;
mod wythoff;

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use common::{HeapGame, Move, Outcome, Play};
use itertools::Itertools;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1846),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game solved by the general search.
struct Solved<T, F> {
    labels: HashMap<T, Outcome>,
    moves: F,
}

impl<T: Clone + Ord + Hash + Debug, F: Fn(&T) -> Vec<T>> Solved<T, F> {
    fn new(starts: impl IntoIterator<Item = T>, play: Play, moves: F) -> Self {
        Self {
            labels: common::search::outcomes(starts, play, &moves).unwrap(),
            moves,
        }
    }

    /// Checks the outcome, and that `winning` is every winning move, each once.
    fn check(&self, position: &T, outcome: Outcome, winning: impl IntoIterator<Item = T>) {
        assert_eq!(outcome, self.labels[position], "{position:?}");
        let successors = (self.moves)(position).into_iter().unique();
        let expected = successors.filter(|to| self.labels[to] == Outcome::P);
        assert_eq!(sorted(winning), sorted(expected), "{position:?}");
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().sorted().collect()
}

/// Runs `work` on a stack too small for deep recursion.
fn on_a_small_stack(work: fn()) {
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(work);
    thread.unwrap().join().unwrap();
}

fn after<T: Clone>(parts: &[T], Move { index, to }: Move<T>) -> Vec<T> {
    let mut parts = parts.to_vec();
    parts[index] = to;
    parts
}

/// The moves of a sum whose parts each have `moves`.
fn in_any_part<T: Clone>(moves: impl Fn(&T) -> Vec<T>) -> impl Fn(&Vec<T>) -> Vec<Vec<T>> {
    move |parts| {
        let all = parts.iter().enumerate().flat_map(|(index, part)| {
            moves(part)
                .into_iter()
                .map(move |to| after(parts, Move { index, to }))
        });
        all.collect()
    }
}

/// Checks a game on several heaps, at every position that play can reach from `start`.
fn check_heaps(game: &impl HeapGame<Left = u64>, amounts: &[u64], start: Vec<u64>) {
    let solved = Solved::new([start], Play::Normal, in_any_part(take_one_of(amounts)));
    for heaps in solved.labels.keys() {
        let winning = game.winning_moves(heaps).map(|best| after(heaps, best));
        solved.check(heaps, game.outcome(heaps), winning);
    }
}

fn take_any(&heap: &u64) -> Vec<u64> {
    (0..heap).collect()
}

fn take_one_of(amounts: &[u64]) -> impl Fn(&u64) -> Vec<u64> + '_ {
    |heap| {
        amounts
            .iter()
            .filter_map(|&taken| heap.checked_sub(taken))
            .collect()
    }
}
