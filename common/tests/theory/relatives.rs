//! Nim's relatives.

use common::Outcome::{N, P};
use common::{
    euclid, every, fibonacci_nim, lasker, misere_bash, moore, search, staircase, Move, Play,
};
use itertools::{iproduct, Itertools};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, seeded, sorted, Solved};

fn step_down(steps: &[u64], Move { index, to }: Move) -> Vec<u64> {
    let mut left = after(steps, Move { index, to });
    if index > 0 {
        left[index - 1] += steps[index] - to;
    }
    left
}

fn moore_moves(heaps: &[u64], most: usize) -> Vec<Vec<u64>> {
    let all = heaps.iter().map(|&heap| 0..=heap).multi_cartesian_product();
    let changed = |left: &[u64]| left.iter().zip(heaps).filter(|(a, b)| a != b).count();
    all.filter(|left| (1..=most).contains(&changed(left)))
        .collect()
}

fn lasker_moves(&heap: &u64) -> Vec<Vec<u64>> {
    let takes = (0..heap).map(|left| Vec::from_iter((left > 0).then_some(left)));
    takes
        .chain((1..=heap / 2).map(|part| vec![part, heap - part]))
        .collect()
}

fn euclid_moves(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
    let multiples = 1..=a.max(b).checked_div(a.min(b)).unwrap_or(0);
    let after = |times| match a <= b {
        true => (a, b - times * a),
        false => (a - times * b, b),
    };
    multiples.map(after).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn staircase_agrees_with_the_search(start in vec(0..4_u64, 0..5)) {
        let moves = |steps: &Vec<u64>| {
            let all = (0..steps.len()).flat_map(|index| (0..steps[index]).map(move |to| Move { index, to }));
            Vec::from_iter(all.map(|step| step_down(steps, step)))
        };
        let solved = Solved::new([start.clone()], Play::Normal, moves);
        for (steps, value) in search::grundy_values([start], moves).unwrap() {
            let winning = staircase::winning_moves(&steps).map(|best| step_down(&steps, best));
            solved.check(&steps, staircase::outcome(&steps), winning);
            prop_assert_eq!(staircase::grundy(&steps), value);
        }
    }

    #[test]
    fn moore_agrees_with_the_search(start in vec(0..5_u64, 0..5), most in 0..5_usize) {
        let solved = Solved::new([start], Play::Normal, |heaps: &Vec<u64>| moore_moves(heaps, most));
        for heaps in solved.labels.keys() {
            solved.check(heaps, moore::outcome(heaps, most), moore::winning_moves(heaps, most));
        }
    }

    #[test]
    fn misere_bash_agrees_with_the_search(least in 1..6_u64, extra in 0..7_u64) {
        let most = least + extra;
        let moves = |&heap: &u64| match heap {
            0 => vec![],
            _ => Vec::from_iter(heap.saturating_sub(most)..=heap.saturating_sub(least)),
        };
        let solved = Solved::new(0..50, Play::Misere, moves);
        for heap in 0..50 {
            let winning = misere_bash::winning_moves_with_least(heap, least, most);
            solved.check(&heap, misere_bash::outcome_with_least(heap, least, most), winning);
            if least == 1 {
                solved.check(&heap, misere_bash::outcome(heap, most), misere_bash::winning_moves(heap, most));
            }
        }
    }
}

#[test]
fn lasker_agrees_with_the_search() {
    let values = common::splitting::grundy_values(0..70, lasker_moves).unwrap();
    for (a, b) in iproduct!(0..70, 0..70) {
        assert_eq!(lasker::grundy(a), values[&a].into());
        assert_eq!(lasker::outcome(&[a, b]) == P, values[&a] == values[&b]);
        let heaps = [a, b];
        let expected = common::splitting::winning_moves(&heaps, |heap| values[heap], lasker_moves);
        let winning = sorted(lasker::winning_moves(&heaps));
        assert_eq!(winning, sorted(expected), "{a} {b}");
    }
}

#[test]
fn fibonacci_nim_agrees_with_the_search() {
    let moves = |&(stones, most): &(u64, u64)| {
        Vec::from_iter((1..=most.min(stones)).map(|taken| (stones - taken, 2 * taken)))
    };
    let solved = Solved::new(iproduct!(0..100, 0..100), Play::Normal, moves);
    for &(stones, most) in solved.labels.keys() {
        let winning =
            fibonacci_nim::winning_moves(stones, most).map(|left| (left, 2 * (stones - left)));
        let outcome = fibonacci_nim::outcome(stones, most);
        solved.check(&(stones, most), outcome, winning);
    }
}

#[test]
fn euclid_agrees_with_the_search() {
    let all = || iproduct!(0..90, 0..90);
    let solved = Solved::new(all(), Play::Normal, euclid_moves);
    for ((a, b), value) in search::grundy_values(all(), euclid_moves).unwrap() {
        solved.check(&(a, b), euclid::outcome(a, b), euclid::winning_moves(a, b));
        assert_eq!(euclid::grundy(a, b), value);
        let next = euclid_moves(&(a, b))
            .into_iter()
            .map(|(a, b)| euclid::suspense(a, b));
        assert_eq!(euclid::suspense(a, b), every::suspense(next));
    }
}

#[test]
fn all_hold_at_the_top_of_u64() {
    const MAX: u64 = u64::MAX;
    // The two largest Fibonacci numbers that fit.
    let (f91, f92) = (7_540_113_804_746_346_429, 12_200_160_415_121_876_738);
    assert_eq!(fibonacci_nim::outcome(f92, f92 - 1), P);
    assert_eq!(fibonacci_nim::outcome(f92, MAX), N);
    assert_eq!(fibonacci_nim::winning_moves(MAX, MAX).next(), Some(0));
    // Every move is forced down to (1, 2), which is 90 moves away and wins.
    assert_eq!(euclid::outcome(f91, f92), N);
    assert_eq!(euclid::suspense(f91, f92), 91);
    assert_eq!(euclid::grundy(1, MAX), MAX);
    assert!(euclid::winning_moves(MAX, MAX).eq([(MAX, 0)]));
    assert_eq!(lasker::grundy(MAX), 1 << 64);
    assert_eq!(misere_bash::outcome(1, MAX), P);
    assert_eq!(misere_bash::outcome(MAX, MAX), N);
    assert!(misere_bash::winning_moves(MAX, MAX).eq([1]));
    assert!(staircase::winning_moves(&[0, MAX, MAX])
        .map(|best| best.index)
        .eq([1, 2]));
}

#[test]
fn astronomically_many_moves_come_lazily() {
    let heaps = [u64::MAX; 5];
    let some = Vec::from_iter(moore::winning_moves(&heaps, 3).take(100));
    assert!(some.len() == 100 && some.iter().all(|left| moore::outcome(left, 3) == P));

    let heaps = [u64::MAX - 4, u64::MAX - 3];
    let some = Vec::from_iter(lasker::winning_moves(&heaps).take(100));
    assert_eq!(some.len(), 100);
    for Move { index, to } in some {
        assert_eq!(lasker::outcome(&[&to[..], &[heaps[1 - index]]].concat()), P);
    }
    assert_eq!(lasker::winning_moves(&[heaps[1]; 2]).count(), 0);
}
