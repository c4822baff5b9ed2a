//! Octal games, Grundy's game, and proved periods.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

use common::octal::{self, Error, Game, Table};
use common::{grundys_game, splitting, subtraction, Outcome, Proof};
use ogs::Solver;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::known_periods::{figures, prove, OCTAL, QUICK};
use crate::{seeded, sorted};

/// Computed from the definition: the preperiod and period of the values, then of the outcomes.
const SUBTRACTION: [(&[u64], [u64; 4]); 18] = [
    (&[1, 3, 4], [0, 7, 0, 7]),
    (&[2, 3, 5], [0, 7, 0, 7]),
    (&[2, 3, 7], [0, 5, 0, 5]),
    (&[2, 4, 7], [8, 3, 4, 3]),
    (&[2, 5, 7], [0, 22, 0, 22]),
    (&[4, 6, 11, 14], [18, 34, 12, 17]),
    (&[1, 4, 13, 17], [0, 118, 0, 118]),
    (&[2, 8, 25, 33], [53, 675, 0, 675]),
    (&[5, 20, 61, 81], [554, 8346, 0, 8346]),
    (&[26, 104, 313, 417], [18_173, 1_019_643, 0, 1_019_643]),
    (&[4, 9, 13], [0, 76, 0, 76]),
    (&[6, 13, 19], [0, 162, 0, 162]),
    (&[1, 8, 31, 38, 39], [57, 11_757, 0, 11_757]),
    (&[2, 16, 61, 75, 77], [131, 3_539_830, 0, 3_539_830]),
    (&[9, 23, 32], [0, 459, 0, 459]),
    (&[13, 18, 32], [417, 5, 404, 5]),
    (&[2, 12, 27, 29], [39, 1057, 37, 1057]),
    (&[6, 9, 19, 22, 28], [273, 2639, 0, 2639]),
];

fn literal_moves(digits: &[u8], heap: u64) -> Vec<Vec<u64>> {
    let mut moves = Vec::new();
    for (rest, digit) in (0..=heap).rev().zip(digits) {
        moves.extend((digit & 1 != 0 && rest == 0).then(Vec::new));
        moves.extend((digit & 2 != 0 && rest > 0).then(|| vec![rest]));
        moves.extend(
            (1..=rest / 2)
                .filter(|_| digit & 4 != 0)
                .map(|part| vec![part, rest - part]),
        );
    }
    moves
}

fn prove_take(amounts: &[u64], budget: u64) -> Option<subtraction::Periodic> {
    let proof = subtraction::prove_period(amounts.iter().copied(), budget, |_| Continue(()));
    proof.unwrap().proved()
}

fn agrees_with_ogs(code: &str, count: usize) {
    let table = Table::new(&code.parse().unwrap(), count as u64).unwrap();
    let theirs = ogs::NaiveSolver::<()>::new(code.parse().unwrap());
    for (heap, value) in (0..).zip(theirs.take(count)) {
        assert_eq!(table.grundy(heap), value.into(), "heap {heap} of {code}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn octal_games_agree_with_the_search(free_split: bool, places in vec(0..8_u8, 0..6), heaps in vec(0..40_u64, 0..3)) {
        let digits = [&[4 * u8::from(free_split)], &places[..]].concat();
        let (game, moves) = (Game::from_digits(&digits).unwrap(), |&heap: &u64| literal_moves(&digits, heap));
        let (table, values) = (Table::new(&game, 600).unwrap(), splitting::grundy_values(0..40, moves).unwrap());
        for heap in 0..40 {
            prop_assert_eq!(table.grundy(heap), values[&heap]);
            prop_assert_eq!(sorted(game.moves(heap)), sorted(moves(&heap)));
        }
        let expected = sorted(splitting::winning_moves(&heaps, |heap| values[heap], moves));
        prop_assert_eq!(sorted(table.winning_moves(&heaps)), expected);

        let mut sequence = octal::Sequence::new(&game);
        sequence.prove_period(heaps.iter().sum(), |_| Continue(())).unwrap();
        let resumed = sequence.into_table(39, |_| Continue(())).unwrap();
        prop_assert!((0..40).all(|heap| resumed.grundy(heap) == values[&heap]));

        // A short budget is where a false proof would appear.
        if let Some(periodic) = prove(&game.to_string(), 200) {
            prop_assert!((0..=600).all(|heap| periodic.grundy(heap) == table.grundy(heap)));
            let large = Vec::from_iter(heaps.iter().map(|heap| heap * 15));
            prop_assert!(periodic.winning_moves(&large).eq(table.winning_moves(&large)));
        }
    }

    #[test]
    fn subtraction_proofs_agree_with_the_table(amounts in vec(1..30_u64, 0..5), budget in 0..400_u64) {
        let table = subtraction::Table::new(amounts.clone(), 2000).unwrap();
        if let Some(periodic) = prove_take(&amounts, budget) {
            prop_assert!(periodic.values_to_prove() <= budget);
            prop_assert!((0..=2000).all(|heap| periodic.grundy(heap) == table.grundy(heap)));
            prop_assert!(periodic.winning_moves(&[1999, 7]).eq(table.winning_moves(&[1999, 7])));
        }
    }
}

#[test]
fn values_agree_with_ogs_where_the_sparse_method_takes_over() {
    for code in [
        "0.16", "0.56", "0.127", "0.354", "0.376", "0.6", "0.007", "4.406", "0.055", "0.45",
    ] {
        agrees_with_ogs(code, 2600);
    }
    for run in [48, 100, 200] {
        agrees_with_ogs(&format!("0.{}7", "0".repeat(run - 1)), 1500);
    }
}

#[test]
fn values_agree_with_ogs_where_the_mask_uses_parity() {
    for code in ["0.104", "0.106", "0.205"] {
        agrees_with_ogs(code, 4500);
    }
}

#[test]
fn long_codes_have_values_past_a_byte() {
    let digits =
        Vec::from_iter((0..=280).map(|place| [0, 7, 3, 7, 6, 3][place.min(1 + place % 5)]));
    let table = Table::new(&Game::from_digits(&digits).unwrap(), 280).unwrap();
    let values = splitting::grundy_values(0..=280, |&heap| literal_moves(&digits, heap)).unwrap();
    assert!((0..=280).any(|heap| values[&heap] > 255));
    for heap in 0..=280 {
        assert_eq!(table.grundy(heap), values[&heap], "heap {heap}");
    }
}

#[test]
fn published_octal_periods_are_proved_with_no_value_to_spare() {
    for (code, known) in OCTAL.into_iter().filter(|(_, known)| known[2] <= QUICK) {
        assert_eq!(figures(&prove(code, known[2]).unwrap()), known, "{code}");
        assert!(prove(code, known[2] - 1).is_none(), "{code}");
    }
}

#[test]
fn known_subtraction_periods_are_proved() {
    for (amounts, [preperiod, period, outcome_preperiod, outcome_period]) in SUBTRACTION {
        let game = prove_take(amounts, 4_000_000).unwrap();
        assert_eq!(game.preperiod(), preperiod, "{amounts:?}");
        assert_eq!(game.period(), period, "{amounts:?}");
        let differs = |&heap: &u64| game.outcome(&[heap]) != game.outcome(&[heap + outcome_period]);
        assert_eq!(
            (0..preperiod + 1).rfind(differs).map_or(0, |heap| heap + 1),
            outcome_preperiod
        );
    }
}

#[test]
fn subtraction_periods_are_proved_with_no_value_to_spare() {
    for (amounts, [preperiod, period, ..]) in SUBTRACTION {
        let needed = preperiod + period + amounts.last().unwrap();
        let within = |budget| prove_take(amounts, budget).map(|game| game.values_to_prove());
        if needed < 100_000 {
            assert_eq!(within(needed), Some(needed), "{amounts:?}");
            assert_eq!(within(needed - 1), None, "{amounts:?}");
        }
    }
}

#[test]
fn a_stopped_proof_says_how_far_it_got() {
    let reported = Cell::new(None);
    let stop = |known| {
        assert_eq!(reported.replace(Some(known)), None, "went on after a break");
        Break(())
    };
    let proof = octal::prove_period(&"0.007".parse().unwrap(), 1_000_000, stop).unwrap();
    assert!(matches!(proof, Proof::NotFound { values } if Some(values) == reported.take()));
    let proof = subtraction::prove_period([2, 16, 61, 75, 77], 10_000_000, stop).unwrap();
    assert!(matches!(proof, Proof::NotFound { values } if Some(values) == reported.take()));
}

#[test]
fn a_long_agreement_is_no_proof() {
    let [a, b] = ["0.161", "0.36"].map(|code| Table::new(&code.parse().unwrap(), 600).unwrap());
    assert_eq!(
        (0..600).find(|&heap| a.grundy(heap) != b.grundy(heap)),
        Some(519)
    );
    assert!(prove("0.6", 3000).is_none());
    let far_move = subtraction::prove_period([1, 1 << 40], 1000, |_| Continue(()));
    assert!(matches!(far_move, Ok(Proof::NotFound { values: 1000 })));
}

#[test]
fn huge_heaps_are_answered_at_once() {
    let (kayles, heap) = (prove("0.77", 168).unwrap(), 10_u64.pow(18));
    let some = Vec::from_iter(kayles.winning_moves(&[heap]).take(50));
    assert_eq!(some.len(), 50);
    for best in some {
        assert_eq!(kayles.outcome(&best.to), Outcome::P);
    }
    assert_eq!(kayles.winning_moves(&[heap, heap]).count(), 0);
}

#[test]
fn the_winning_moves_of_a_huge_heap_end() {
    // In 4.3 heap 1 has value 1, other odd heaps 0, and even ones 2. So beside
    // a heap of 1, the only way to win from an even heap is to split off another 1.
    let (game, heaps) = (prove("4.3", 100).unwrap(), [u64::MAX - 1, 1]);
    let wins = game.winning_moves(&heaps).map(|win| (win.index, win.to));
    assert_eq!(Vec::from_iter(wins.take(2)), [(0, vec![1, u64::MAX - 2])]);
}

#[test]
fn grundys_game_agrees_with_a_plain_loop() {
    let table = grundys_game::Table::new(5000).unwrap();
    let mut values = Vec::new();
    for heap in 0..=5000_usize {
        let value =
            common::mex((1..heap.div_ceil(2)).map(|part| values[part] ^ values[heap - part]));
        assert_eq!(table.grundy(heap as u64), value, "heap {heap}");
        values.push(value);
    }
    assert!(grundys_game::moves(6).eq([vec![1, 5], vec![2, 4]]));
    let expected = splitting::winning_moves(
        &[30, 9],
        |&heap| values[heap as usize],
        |&heap| grundys_game::moves(heap),
    );
    assert!(table.winning_moves(&[30, 9]).eq(expected));
}

#[test]
fn bad_codes_and_requests_are_errors() {
    assert_eq!("1.7".parse::<Game>(), Err(Error::BadStart));
    assert_eq!("0.79".parse::<Game>(), Err(Error::NotOctal { position: 3 }));
    let game = "0.007".parse().unwrap();
    assert_eq!(
        Table::new(&game, octal::MAX_HEAP + 1).unwrap_err(),
        Error::TooLarge
    );
    assert_eq!(
        common::octal::Sequence::new(&game)
            .into_table(1_000_000, |_| Break(()))
            .unwrap_err(),
        Error::Stopped
    );
    assert!(subtraction::prove_period([0], 10, |_| Continue(())).is_err());
}
