use common::pairs::{Error, Game, Table, MAX_HEAP};
use common::{search, Play};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{seeded, wythoff, Solved};

fn check(game: Game, (a, b): (u64, u64), moves: impl Fn(&(u64, u64)) -> Vec<(u64, u64)>) {
    let all = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y)));
    let values = search::grundy_values(all, &moves).unwrap();
    for play in [Play::Normal, Play::Misere] {
        let table = Table::new(&game, play, a, b).unwrap();
        let solved = Solved::new(values.keys().copied(), play, &moves);
        for (&(a, b), &value) in &values {
            solved.check(&(a, b), table.outcome(a, b), table.winning_moves(a, b));
            assert_eq!(table.grundy(a, b), (play == Play::Normal).then_some(value));
        }
    }
}

#[test]
fn wythoff_agrees_with_the_search_past_the_width_of_a_word() {
    for largest in [(0, 0), (70, 9), (9, 140)] {
        check(Game::Wythoff, largest, wythoff::moves);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn steps_agree_with_the_search(mut steps in vec((0..4_u64, 0..4_u64), 0..6), largest in (0..9_u64, 0..9_u64)) {
        steps.retain(|&step| step != (0, 0));
        steps.sort();
        steps.dedup();
        check(Game::Steps(steps.clone()), largest, |&(a, b)| {
            steps.iter().filter(|&&(x, y)| x <= a && y <= b).map(|(x, y)| (a - x, b - y)).collect()
        });
    }
}

#[test]
fn meaningless_requests_are_errors() {
    let error = |game, b| Table::new(&game, Play::Normal, 1, b).unwrap_err();
    assert_eq!(error(Game::Steps(vec![(0, 0)]), 1), Error::ZeroMove);
    assert_eq!(error(Game::Wythoff, MAX_HEAP + 1), Error::TooLarge);
}
