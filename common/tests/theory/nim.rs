use common::misere_nim::{self, class, Class};
use common::{nim, search, Move, Outcome, Play};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, in_any_part, seeded, take_any, Solved};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn normal_play_agrees_with_the_search(start in vec(0..7_u64, 0..5)) {
        let solved = Solved::new([start.clone()], Play::Normal, in_any_part(take_any));
        for (heaps, value) in search::grundy_values([start], in_any_part(take_any)).unwrap() {
            let winning = nim::winning_moves(&heaps).map(|best| after(&heaps, best));
            solved.check(&heaps, nim::outcome(&heaps), winning);
            prop_assert_eq!(nim::grundy(&heaps), value);
        }
    }

    #[test]
    fn misere_play_agrees_with_the_search(start in vec(0..6_u64, 0..6)) {
        let solved = Solved::new([start], Play::Misere, in_any_part(take_any));
        for heaps in solved.labels.keys() {
            let winning = misere_nim::winning_moves(heaps).map(|best| after(heaps, best));
            solved.check(heaps, misere_nim::outcome(heaps), winning);
        }
    }
}

#[test]
fn holds_at_the_top_of_u64() {
    let heaps = [u64::MAX, u64::MAX - 1];
    assert!(nim::winning_moves(&heaps).eq([Move {
        index: 0,
        to: u64::MAX - 1
    }]));
    assert!(misere_nim::winning_moves(&heaps).eq(nim::winning_moves(&heaps)));
    assert!(misere_nim::winning_moves(&[u64::MAX]).eq([Move { index: 0, to: 1 }]));
}

/// Every position of up to four heaps of up to five, with its misère outcome.
fn misere_positions() -> impl Iterator<Item = (Vec<u64>, Outcome)> {
    search::outcomes([vec![5; 4]], Play::Misere, in_any_part(take_any))
        .unwrap()
        .into_iter()
}

/// For each position of class `from`, the classes that its moves reach.
fn classes_reached(from: Class) -> Vec<Vec<Class>> {
    let members = misere_positions().filter(|(heaps, _)| class(heaps) == from);
    let moves = in_any_part(take_any);
    let classes = |heaps| moves(&heaps).iter().map(|to| class(to)).collect();
    let reached: Vec<Vec<Class>> = members.map(|(heaps, _)| classes(heaps)).collect();
    assert!(!reached.is_empty());
    reached
}

#[test]
fn classes_match_their_definition_and_t1_cannot_occur() {
    for (heaps, _) in misere_positions() {
        let total = heaps.iter().fold(0, |a, b| a ^ b);
        let letter = if total == 0 { 'T' } else { 'S' };
        let suffix = heaps.iter().filter(|&&heap| heap > 1).count().min(2);
        assert_eq!(format!("{:?}", class(&heaps)), format!("{letter}{suffix}"));
    }
}

#[test]
fn s0_and_t2_lose_and_the_other_classes_win() {
    for (heaps, outcome) in misere_positions() {
        let loses = matches!(class(&heaps), Class::S0 | Class::T2);
        assert_eq!(outcome == Outcome::P, loses);
    }
}

#[test]
fn s2_always_reaches_t2_and_never_t0() {
    for reached in classes_reached(Class::S2) {
        assert!(reached.contains(&Class::T2) && !reached.contains(&Class::T0));
    }
}

#[test]
fn t2_reaches_only_s2_or_s1() {
    for reached in classes_reached(Class::T2).concat() {
        assert!(matches!(reached, Class::S2 | Class::S1));
    }
}

#[test]
fn s1_wins_by_cutting_the_big_heap_to_leave_odd_singles() {
    for (heaps, _) in misere_positions().filter(|(heaps, _)| class(heaps) == Class::S1) {
        let winning: Vec<Move> = misere_nim::winning_moves(&heaps).collect();
        let [best] = winning[..] else {
            panic!("{heaps:?} has {winning:?}")
        };
        assert!(heaps[best.index] > 1 && best.to <= 1);
        assert_eq!(after(&heaps, best).iter().sum::<u64>() % 2, 1);
    }
}
