use common::subtraction::{Error, Table, MAX_HEAP};
use common::{search, Play};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, in_any_part, seeded, take_one_of, Solved};

fn check_values(amounts: &[u64], largest: u64) {
    let table = Table::new(amounts.iter().copied(), largest).unwrap();
    for (heap, value) in search::grundy_values(0..=largest, take_one_of(amounts)).unwrap() {
        assert_eq!(table.grundy(heap), value, "heap {heap} of {amounts:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_agree_with_the_search(amounts in vec(1..60_u64, 0..12), largest in 0..1500_u64) {
        check_values(&amounts, largest);
    }

    #[test]
    fn moves_agree_with_the_search(amounts in vec(1..8_u64, 0..5), start in vec(0..12_u64, 0..4)) {
        let table = Table::new(amounts.clone(), 11).unwrap();
        let solved = Solved::new([start], Play::Normal, in_any_part(take_one_of(&amounts)));
        for heaps in solved.labels.keys() {
            let winning = table.winning_moves(heaps).map(|best| after(heaps, best));
            solved.check(heaps, table.outcome(heaps), winning);
        }
    }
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
