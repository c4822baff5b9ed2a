use common::dense::{Positions, Runs, Subsets};
use common::scoring::{self, Turn};
use common::search::Cycle;
use common::Outcome::{N, P};
use common::{dense, mex, search, splitting, sum, Play};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, in_any_part, seeded, Solved};

/// Vertex `v` has edges to the lower vertices whose bits are set in `masks[v]`.
fn edges(masks: &[u16]) -> impl Fn(&usize) -> Vec<usize> + Copy + '_ {
    |&from| (0..from).filter(|to| masks[from] >> to & 1 == 1).collect()
}

/// The opener's lead at the end, if he maximises it and the other player minimises it.
fn final_lead(
    turns: &impl Fn(&usize) -> Vec<Turn<usize>>,
    at: usize,
    opener: bool,
    lead: i64,
) -> i64 {
    let leads = turns(&at).into_iter().map(|turn| {
        let lead = if opener {
            lead + turn.gain
        } else {
            lead - turn.gain
        };
        final_lead(turns, turn.to, opener == turn.again, lead)
    });
    if opener { leads.max() } else { leads.min() }.unwrap_or(lead)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mex_is_the_least_absent_value(values in vec(0..12_u64, 0..25), run in 0..140_u64) {
        let values = Vec::from_iter(values.iter().map(|value| value + run).chain(0..run).chain([u64::MAX]));
        prop_assert_eq!(Some(mex(values.clone())), (0..).find(|value| !values.contains(value)));
    }

    #[test]
    fn labels_obey_their_definitions(masks in vec(any::<u16>(), 1..16)) {
        let (moves, all) = (edges(&masks), (0..masks.len()).rev());
        let normal = search::outcomes(all.clone(), Play::Normal, moves).unwrap();
        let misere = search::outcomes(all.clone(), Play::Misere, moves).unwrap();
        let values = search::grundy_values(all.clone(), moves).unwrap();
        let sieved = search::sieve(masks.len(), |lost, mark| {
            all.clone().filter(|from| moves(from).contains(&lost)).for_each(mark);
        });
        for from in all {
            let next = moves(&from);
            prop_assert_eq!(normal[&from] == N, next.iter().any(|to| normal[to] == P));
            prop_assert_eq!(misere[&from] == N, next.is_empty() || next.iter().any(|to| misere[to] == P));
            prop_assert_eq!(values[&from], mex(next.iter().map(|to| values[to])));
            prop_assert_eq!(values[&from] == 0, normal[&from] == P);
            prop_assert_eq!(sieved[from], normal[&from]);
        }
    }

    #[test]
    fn tables_and_memos_agree_with_the_whole_search(masks in vec(any::<(u16, u16)>(), 1..16)) {
        let masks = Vec::from_iter(masks.iter().map(|(a, b)| a & b));
        let (moves, all) = (edges(&masks), (0..masks.len()).rev());
        let table: Vec<u8> = dense::grundy_values(masks.len(), |from| moves(&from));
        for (at, value) in search::grundy_values(all.clone(), moves).unwrap() {
            prop_assert_eq!(u64::from(table[at]), value);
        }
        for play in [Play::Normal, Play::Misere] {
            let labels = search::outcomes(all.clone(), play, moves).unwrap();
            let table = dense::outcomes(masks.len(), play, |from| moves(&from));
            let mut memo = search::Memo::new(play, moves);
            for at in all.clone() {
                prop_assert_eq!((table[at], memo.outcome(at)), (labels[&at], Ok(labels[&at])));
                let wins = Vec::from_iter(moves(&at).into_iter().filter(|to| labels[to] == P));
                prop_assert_eq!(memo.best_move(&at), Ok(wins.iter().chain(&moves(&at)).next().copied()));
                prop_assert_eq!(memo.winning_moves(&at), Ok(wins));
                let next = Vec::from_iter(moves(&at).into_iter().map(|to| memo.grundy(to).unwrap()));
                let value = if next.is_empty() { u64::from(play == Play::Misere) } else { mex(next) };
                prop_assert_eq!(memo.grundy(at), Ok(value));
            }
        }
    }

    #[test]
    fn a_memo_of_parts_agrees_with_a_search_of_whole_rows(digits in vec(0..8_u8, 3), start in vec(0..6_u64, 0..3)) {
        let game = common::octal::Game::from_digits(&[&[0], &digits[..]].concat()).unwrap();
        let splice = |rows: &[u64], index: usize, to: &[u64]| [&rows[..index], to, &rows[index + 1..]].concat();
        let moves = |rows: &Vec<u64>| {
            let in_row = |index: usize| Vec::from_iter(game.moves(rows[index]).map(|to| splice(rows, index, &to)));
            (0..rows.len()).flat_map(in_row).collect()
        };
        for play in [Play::Normal, Play::Misere] {
            let solved = Solved::new([start.clone()], play, moves);
            let mut memo = search::Memo::splitting(play, |&row: &u64| game.moves(row));
            for rows in solved.labels.keys() {
                let wins = memo.winning_moves(rows).unwrap().into_iter().map(|it| splice(rows, it.index, &it.to));
                solved.check(rows, memo.outcome(rows).unwrap(), wins.unique());
            }
        }
    }

    #[test]
    fn positions_are_numbered_in_the_order_of_their_moves(n in 0..6_usize, sizes in [1..4_usize, 1..4]) {
        let positions = ((Runs(n), sizes), Subsets(n));
        let table = dense::table(positions, |at @ (((start, end), [a, b]), set), earlier| {
            let runs = (start < end).then(|| [(start + 1, end), (start, end - 1)]);
            let by_run = runs.into_iter().flatten().map(|run| ((run, [a, b]), set));
            let by_array = (0..a).map(|a| (((start, end), [a, b]), set));
            let by_set = set.without_each().map(|set| (at.0, set));
            by_run.chain(by_array).chain(by_set).for_each(|to| assert_eq!(earlier[to], to));
            at
        });
        prop_assert_eq!(table.len(), ((n + 1) * (n + 2) / 2 * sizes[0] * sizes[1]) << n);
        for (number, at) in table.into_iter().enumerate() {
            prop_assert_eq!((positions.number(at), positions.position(number)), (number, at));
        }
    }

    #[test]
    fn margins_and_best_turns_agree_with_playing_out_both_scores(
        turns in vec(vec((-9..10_i64, any::<usize>(), any::<bool>()), 0..4), 1..9),
    ) {
        let turns = |&from: &usize| {
            let lower = |&(gain, to, again): &(i64, usize, bool)| Some(Turn::new(gain, to.checked_rem(from)?).again_if(again));
            Vec::from_iter(turns.get(from).into_iter().flatten().filter_map(lower))
        };
        let hashed = scoring::margins((0..9).rev(), turns).unwrap();
        let table: Vec<i8> = dense::margins(9, |from| turns(&from));
        for at in 0..9 {
            let lead = final_lead(&turns, at, true, 0);
            prop_assert_eq!((hashed[&at], table[at].into()), (lead, lead));
            let best = turns(&at).into_iter().find(|turn| final_lead(&turns, turn.to, turn.again, turn.gain) == lead);
            prop_assert_eq!(scoring::best_move(turns(&at), |to| hashed[to]), best);
        }
    }

    #[test]
    fn numbered_positions_agree_with_hashed_ones(
        splits in vec(vec(vec(any::<u32>(), 0..4), 0..5), 1..30),
        masks in vec(any::<u16>(), 1..16),
    ) {
        let moves = |&from: &u32| {
            let lower = move |parts: &Vec<u32>| Vec::from_iter(parts.iter().filter_map(|it| it.checked_rem(from)));
            splits[from as usize].iter().map(lower)
        };
        let all = (0..splits.len() as u32).rev();
        let values = splitting::grundy_values(all.clone(), moves).unwrap();
        let (mut search, mut calls) = (dense::Search::new(Play::Normal), vec![0; splits.len()]);
        for start in all {
            search.solve::<Cycle<_>>(start, |from, list| {
                calls[from as usize] += 1;
                moves(&from).for_each(|parts| list.add(parts));
                Ok(())
            }).unwrap();
            prop_assert_eq!(search.grundy(start), Some(values[&start]));
        }
        prop_assert!(calls.iter().all(|&calls| calls <= 2));

        let (moves, last) = (edges(&masks), masks.len() - 1);
        let mut search = dense::Search::new(Play::Misere);
        search.solve::<Cycle<_>>(last as u32, |from, list| {
            moves(&(from as usize)).iter().for_each(|&to| list.add([to as u32]));
            Ok(())
        }).unwrap();
        for (at, outcome) in search::outcomes([last], Play::Misere, moves).unwrap() {
            prop_assert_eq!((search.outcome(at as u32), search.grundy(at as u32)), (Some(outcome), None));
        }
    }

    #[test]
    fn sums_agree_with_searching_the_whole_position(masks in vec(any::<u16>(), 8), start in vec(0..8_usize, 0..4)) {
        let values = search::grundy_values(0..8, edges(&masks)).unwrap();
        let solved = Solved::new([start], Play::Normal, in_any_part(edges(&masks)));
        for parts in solved.labels.keys() {
            let winning = sum::winning_moves(parts, |part| values[part], edges(&masks));
            let outcome = sum::outcome(parts.iter().map(|part| values[part]));
            solved.check(parts, outcome, winning.map(|best| after(parts, best)));
        }
    }
}

#[test]
fn a_cycle_is_an_error_that_names_a_position_on_it() {
    let lasso = |&at: &u8| [if at == 5 { 3 } else { at + 1 }];
    let cycle = search::outcomes([0], Play::Normal, lasso).unwrap_err();
    assert_eq!(cycle.position, 3);
    let cycle = search::grundy_values([7], |&at: &u8| [at]).unwrap_err();
    assert_eq!(cycle.position, 7);
}

#[test]
fn a_numbered_search_gives_the_whole_cycle_and_can_go_on() {
    // 7 and 8 are still waiting when the cycle closes, and are no part of it.
    let edges: [&[u32]; 9] = [&[], &[2], &[7, 3], &[8, 4], &[0, 2], &[], &[7], &[0], &[0]];
    let list = |from: u32, moves: &mut dense::Moves| {
        edges[from as usize].iter().for_each(|&to| moves.add([to]));
        Ok::<_, Cycle<_>>(())
    };
    let mut search = dense::Search::new(Play::Normal);
    assert_eq!(search.solve(1, list).unwrap_err().position, [2, 3, 4]);
    search.solve(6, list).unwrap();
    assert_eq!(
        [2, 6, 7].map(|at| search.outcome(at)),
        [None, Some(P), Some(N)]
    );
}

#[test]
fn a_deep_game_needs_no_deep_stack() {
    crate::on_a_small_stack(|| {
        let labels = search::outcomes([200_001], Play::Normal, |heap: &u32| heap.checked_sub(1));
        assert_eq!(labels.unwrap()[&200_001], N);
        let mut memo = search::Memo::new(Play::Normal, |heap: &u32| heap.checked_sub(1));
        assert_eq!(memo.outcome(200_001), Ok(N));
    });
}

#[test]
fn a_memo_stops_at_a_win_keeps_its_answers_and_outlives_a_cycle() {
    let edges: [&[usize]; 6] = [&[], &[0, 3], &[1], &[2, 4], &[1, 5], &[4]];
    let listed = std::cell::RefCell::new(Vec::new());
    let mut memo = search::Memo::new(Play::Normal, |&from: &usize| {
        listed.borrow_mut().push(from);
        edges[from].to_vec()
    });
    assert_eq!([2, 3, 3].map(|at| memo.outcome(at)), [Ok(P), Ok(N), Ok(N)]);
    assert_eq!(*listed.borrow(), [2, 1, 0, 3]);
    for position in [4, 5] {
        assert_eq!(memo.outcome(position), Err(Cycle { position }));
    }
    assert_eq!(memo.outcome(1), Ok(N));
}

#[test]
#[should_panic(expected = "a move must lead to a lower number")]
fn a_table_refuses_a_move_upwards() {
    dense::outcomes(3, Play::Normal, |from| [from + 1]);
}

#[test]
#[should_panic(expected = "does not fit")]
fn a_table_never_wraps_a_value() {
    let _: Vec<u8> = dense::grundy_values(257, |heap| 0..heap);
}

#[test]
fn a_table_of_nim_holds_the_heaps_past_the_width_of_a_word() {
    let values: Vec<u16> = dense::grundy_values(300, |heap| 0..heap);
    assert!(values.into_iter().eq(0..300));
}

#[test]
fn a_total_is_exact_at_the_ends_of_i64() {
    assert_eq!(scoring::total(i64::MAX, i64::MAX), i64::MAX);
    assert_eq!(scoring::total(-7, 1), -3);
}
