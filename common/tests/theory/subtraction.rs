use std::ops::ControlFlow::Continue;

use common::subtraction::{Error, MisereTable, PowersOfTwo, Sequence, Table, MAX_HEAP};
use common::{search, Play};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{check_heaps, seeded, take_one_of, Solved};

fn check_values(amounts: &[u64], largest: u64) {
    let table = Table::new(amounts.iter().copied(), largest).unwrap();
    let sequence = Sequence::new(amounts.iter().copied()).unwrap();
    let in_order = sequence.into_table(largest).unwrap();
    for (heap, value) in search::grundy_values(0..=largest, take_one_of(amounts)).unwrap() {
        assert_eq!(in_order.grundy(heap), value, "heap {heap} of {amounts:?}");
        assert_eq!(table.grundy(heap), value, "heap {heap} of {amounts:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_agree_with_the_search(amounts in vec(prop_oneof![1..60_u64, 1..700_u64], 0..12), largest in 0..1500_u64) {
        check_values(&amounts, largest);
    }

    #[test]
    fn large_values_agree_with_the_search(others in vec(1..400_u64, 0..9), largest in 64..330_u64) {
        check_values(&Vec::from_iter((1..=64).chain(others)), largest);
    }

    #[test]
    fn moves_agree_with_the_search(amounts in vec(1..8_u64, 0..5), start in vec(0..12_u64, 0..4)) {
        check_heaps(&Table::new(amounts.clone(), 11).unwrap(), &amounts, start);
    }

    #[test]
    fn misere_play_agrees_with_the_search(amounts in vec(1..20_u64, 0..6), largest in 0..80_u64) {
        let table = MisereTable::new(amounts.clone(), largest).unwrap();
        let solved = Solved::new(0..=largest, Play::Misere, take_one_of(&amounts));
        (0..=largest).for_each(|heap| solved.check(&heap, table.outcome(heap), table.winning_moves(heap)));
    }

    #[test]
    fn a_table_goes_on_from_any_search(amounts in vec(1..60_u64, 0..6), budget in 0..400_u64, largest in 0..400_u64) {
        let mut sequence = Sequence::new(amounts.clone()).unwrap();
        sequence.prove_period(budget, |_| Continue(())).unwrap();
        let table = sequence.into_table(largest).unwrap();
        let values = search::grundy_values(0..=largest, take_one_of(&amounts)).unwrap();
        prop_assert!(values.iter().all(|(&heap, &value)| table.grundy(heap) == value));
    }
}

#[test]
fn powers_of_two_agree_with_the_search() {
    check_heaps(&PowersOfTwo, &[1, 2, 4, 8, 16, 32], vec![35, 9, 2]);
}

#[test]
fn values_may_pass_the_width_of_a_word() {
    check_values(
        &Vec::from_iter((1..=150).filter(|amount| amount % 71 != 0)),
        2000,
    );
    check_values(&Vec::from_iter(1..=200), 1000);
}

#[test]
fn a_huge_move_is_never_played() {
    check_values(&[u64::MAX, (1 << 32) + 1, 3], 20);
}

#[test]
fn meaningless_requests_are_errors() {
    assert_eq!(Table::new([2, 0], 0).unwrap_err(), Error::ZeroMove);
    assert_eq!(Table::new([1], MAX_HEAP + 1).unwrap_err(), Error::TooLarge);
}
