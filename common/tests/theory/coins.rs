//! Coin-turning games. In the searches a set of coins is a bit mask.

use std::collections::BTreeSet;

use common::tartan::{self, Row};
use common::{mex, mock_turtles, ruler, turning_corners, Nimber, Outcome};
use itertools::iproduct;
use proptest::prelude::*;

use crate::sorted;

fn mask(coins: impl IntoIterator<Item = u64>) -> u64 {
    coins.into_iter().map(|coin| 1 << coin).sum()
}

fn coins(mask: u64) -> impl Iterator<Item = u64> {
    (0..16).filter(move |coin| (mask >> coin) & 1 == 1)
}

/// The sets of at most `most` coins, among the first `length`.
fn up_to(most: u32, length: u64) -> Vec<u64> {
    (1..1u64 << length)
        .filter(|set| set.count_ones() <= most)
        .collect()
}

fn runs(length: u64) -> Vec<u64> {
    (0..length)
        .flat_map(|last| (0..=last).map(move |first| mask(first..=last)))
        .collect()
}

/// The coins of a board `height` high whose x is in `xs` and whose y is in `ys`.
fn grid(xs: u64, ys: u64, height: u64) -> u64 {
    coins(xs).map(|x| ys << (x * height)).sum()
}

fn grids(across: &[u64], up: &[u64], height: u64) -> Vec<u64> {
    let pairs = iproduct!(across, up);
    pairs.map(|(&xs, &ys)| grid(xs, ys, height)).collect()
}

/// Checks every position of `count` coins against a search in which a move turns
/// one of `turns`, its highest coin from heads to tails.
fn check(count: u64, turns: &[u64], solve: impl Fn(Vec<u64>) -> (u128, Outcome, Vec<u64>)) {
    let mut values = Vec::new();
    for position in 0..1u64 << count {
        let legal = turns
            .iter()
            .filter(|turn| (position >> turn.ilog2()) & 1 == 1);
        let after = |turn: &u64| values[(position ^ turn) as usize];
        let value = mex(legal.clone().map(after));
        let wins = BTreeSet::from_iter(legal.filter(|turn| after(turn) == 0).copied());
        // Out of order, and with a repeat, neither of which may matter.
        let (grundy, outcome, found) =
            solve(coins(position).chain(coins(position).take(1)).collect());
        assert_eq!(grundy, value.into(), "{position:b}");
        assert_eq!(outcome, Outcome::win_if(!wins.is_empty()), "{position:b}");
        assert_eq!(sorted(found), sorted(wins), "{position:b}");
        values.push(value);
    }
}

#[test]
fn mock_turtles_matches_the_search() {
    check(11, &up_to(3, 11), |heads| {
        let wins = mock_turtles::winning_moves(&heads).map(mask).collect();
        let value = mock_turtles::grundy(&heads);
        (value, mock_turtles::outcome(&heads), wins)
    });
}

#[test]
fn ruler_matches_the_search() {
    check(11, &runs(11), |heads| {
        let heads: Vec<u64> = heads.iter().map(|head| head + 1).collect();
        let wins = ruler::winning_moves(&heads)
            .map(|run| mask(run) >> 1)
            .collect();
        (ruler::grundy(&heads).into(), ruler::outcome(&heads), wins)
    });
}

#[test]
fn turning_corners_matches_the_search() {
    for (width, height) in [(4, 3), (2, 5)] {
        let turns = grids(&up_to(2, width), &up_to(2, height), height);
        check(width * height, &turns, |heads| {
            let point = |coin| (coin / height + 1, coin % height + 1);
            let heads: Vec<_> = heads.into_iter().map(point).collect();
            let wins = turning_corners::winning_moves(&heads)
                .map(|turn| mask(turn.iter().map(|(x, y)| (x - 1) * height + y - 1)));
            let value = turning_corners::grundy(&heads).into();
            (value, turning_corners::outcome(&heads), wins.collect())
        });
    }
}

#[test]
fn tartan_matches_the_search() {
    let row = |length, turns: &[u64]| {
        Row::new(length, |last| {
            let ending = turns.iter().filter(move |turn| *turn >> last == 1);
            ending.map(move |turn| coins(turn ^ (1 << last)))
        })
    };
    // The second game has a coin with no move, and a move listed twice.
    for (xs, ys) in [(up_to(3, 4), runs(3)), (vec![3, 6, 6, 13, 8], up_to(2, 3))] {
        let (across, up) = (row(4, &xs), row(3, &ys));
        check(12, &grids(&xs, &ys, 3), |heads| {
            let heads: Vec<_> = heads.iter().map(|coin| (coin / 3, coin % 3)).collect();
            let wins = tartan::winning_moves(&across, &up, &heads)
                .map(|(xs, ys)| grid(mask(xs.to_vec()), mask(ys.to_vec()), 3));
            let value = tartan::grundy(&across, &up, &heads).into();
            (value, tartan::outcome(&across, &up, &heads), wins.collect())
        });
    }
    assert_eq!(row(4, &up_to(3, 4)).values(), [1, 2, 4, 7]);
}

#[test]
#[should_panic(expected = "not to its left")]
fn a_row_refuses_a_companion_on_the_right() {
    Row::new(3, |last| [[last]]);
}

#[test]
#[should_panic(expected = "past the end of the row")]
fn tartan_refuses_a_head_off_the_board() {
    let row = Row::new(3, |_| [None]);
    tartan::grundy(&row, &row, &[(0, 1 << 32)]);
}

#[test]
fn the_ends_of_u64() {
    assert_eq!(mock_turtles::grundy(&[u64::MAX]), (1 << 65) - 1);
    assert_eq!(mock_turtles::outcome(&[0, 1 << 63]), Outcome::N);
    assert!(mock_turtles::winning_moves(&[u64::MAX]).eq([vec![u64::MAX]]));
    assert!(ruler::winning_moves(&[0, u64::MAX]).eq([u64::MAX..=u64::MAX]));
    assert_eq!(
        turning_corners::winning_moves(&[(0, u64::MAX)]).next(),
        None
    );
}

/// Heads that include (x, y) and are worth `total`.
fn worth(total: u64, x: u64, y: u64) -> [(u64, u64); 2] {
    [(x, y), (1, (Nimber(total) + Nimber(x) * Nimber(y)).0)]
}

#[test]
fn corners_are_solved_as_trying_every_width_would() {
    let small = (1..256).map(|total| (total, 255, 255));
    let totals = [
        1, 3, 9, 0x100, 0x203, 0x0f07, 0x8000, 0xbeef, 0x1_0000, 0x3_0002,
    ];
    let large = totals.map(|total| [(total, 0x1fff, 0xffff), (total, 0xfff, 0xf_ffff)]);
    for (total, x, y) in small.chain(large.into_iter().flatten()) {
        let ending_here = turning_corners::winning_moves(&worth(total, x, y));
        let found = ending_here.filter(|turn| turn.last() == Some(&(x, y)));
        let lefts = sorted(found.map(|turn| turn[0].0 % x));
        let expected = (0..x).filter(|left| (Nimber(total) / Nimber(x ^ left)).0 ^ y < y);
        assert_eq!(lefts, Vec::from_iter(expected), "{total} at ({x}, {y})");
    }
}

#[test]
fn corners_with_no_solution_are_not_searched() {
    // Sides of 48 bits never multiply to a nimber this small, so none of 2^94 rectangles wins.
    let corner = (1 << 47, 1 << 47);
    let mut wins = turning_corners::winning_moves(&worth(5, corner.0, corner.1));
    assert!(wins.all(|turn| !turn.contains(&corner)));
}

fn turned<T: Copy + Ord>(heads: &BTreeSet<T>, turn: &[T]) -> Vec<T> {
    assert!(turn.windows(2).all(|pair| pair[0] < pair[1]));
    assert!(heads.contains(turn.last().unwrap()));
    Vec::from_iter(heads ^ &turn.iter().copied().collect())
}

fn coordinate() -> impl Strategy<Value = u64> {
    (any::<u64>(), 0..64u32).prop_map(|(bits, shift)| (bits >> shift).max(1))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn large_mock_turtles_moves_win(heads in prop::collection::btree_set(coordinate(), 1..6)) {
        let listed = Vec::from_iter(heads.clone());
        let wins: Vec<_> = mock_turtles::winning_moves(&listed).take(20).collect();
        prop_assert_eq!(Outcome::win_if(!wins.is_empty()), mock_turtles::outcome(&listed));
        for turn in wins {
            prop_assert_eq!(mock_turtles::grundy(&turned(&heads, &turn)), 0);
        }
    }

    #[test]
    fn large_corner_moves_win(heads in prop::collection::btree_set((coordinate(), coordinate()), 1..4)) {
        let listed = Vec::from_iter(heads.clone());
        let wins: Vec<_> = turning_corners::winning_moves(&listed).take(20).collect();
        prop_assert_eq!(Outcome::win_if(!wins.is_empty()), turning_corners::outcome(&listed));
        for turn in wins {
            prop_assert_eq!(turning_corners::grundy(&turned(&heads, &turn)), 0);
        }
    }
}
