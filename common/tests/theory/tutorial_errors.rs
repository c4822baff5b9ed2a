//! Claims that tutorials make, each with the position that refutes it.

use common::subtraction::Table;
use common::{misere_nim, nim, search, wythoff, Move, Outcome, Play};

#[test]
fn the_largest_nim_heap_may_have_no_winning_move() {
    assert!(nim::winning_moves(&[3, 4, 5]).eq([Move { index: 0, to: 1 }]));
}

#[test]
fn every_winnable_wythoff_position_has_a_move() {
    assert!(wythoff::winning_moves(2, 3).eq([(1, 2), (2, 1)]));
    let positions = (0..200).flat_map(|b| (0..=b).map(move |a| (a, b)));
    let winnable = positions.filter(|&(a, b)| wythoff::winning_moves(a, b).next().is_some());
    assert_eq!(winnable.count(), 20_023);
}

#[test]
fn floating_point_misplaces_wythoff_pairs() {
    assert_ne!((2584.0 * ((1.0 + 5_f32.sqrt()) / 2.0)) as u64, 4180);
    assert_eq!(wythoff::outcome(4180, 6764), Outcome::P);
    assert_ne!(
        (102_334_155.0 * ((1.0 + 5_f64.sqrt()) / 2.0)) as u64,
        165_580_140
    );
    assert_eq!(wythoff::outcome(165_580_140, 267_914_295), Outcome::P);
}

#[test]
fn the_mex_is_of_the_values_not_of_the_successors() {
    assert_eq!(common::mex(2..12), 0);
    assert_eq!(Table::new(1..=10, 12).unwrap().grundy(12), 1);
}

#[test]
fn a_move_too_large_for_a_heap_is_skipped_and_hides_no_other() {
    for moves in [[2, 5], [5, 2]] {
        let table = Table::new(moves, 7).unwrap();
        assert!((0..=7)
            .map(|heap| table.grundy(heap))
            .eq([0, 0, 1, 1, 0, 2, 1, 0]));
    }
}

#[test]
fn the_misere_nim_rule_fails_on_grundy_values() {
    // A set bit is a standing pin.
    let kayles = |&pins: &u32| {
        let hits = (0..8).flat_map(|at| [1 << at, 3 << at]);
        hits.filter(move |hit| pins & hit == *hit)
            .map(move |hit| pins ^ hit)
    };
    let (one, five) = (0b100_0000, 0b1_1111);
    let values = search::grundy_values([one, five], kayles).unwrap();
    assert_eq!([values[&one], values[&five]], [1, 4]);
    assert_eq!(misere_nim::outcome(&[1, 4]), Outcome::N);
    assert_eq!(
        search::outcomes([one | five], Play::Misere, kayles).unwrap()[&(one | five)],
        Outcome::P
    );
}

#[test]
fn a_pattern_may_settle_late() {
    let table = Table::new([13, 18, 32], 1000).unwrap();
    let last_break = (0..995).rfind(|&heap| table.grundy(heap) != table.grundy(heap + 5));
    assert_eq!(last_break, Some(416));
}
