//! The 2^20 rows of HDU 5724, by the library's searches and by what one would write by hand.

use std::env;
use std::hint::black_box;
use std::iter::successors;
use std::process::Command;
use std::time::Instant;

use common::scoring::Turn;
use common::{dense, search, Outcome, Play};

const ROWS: usize = 1 << 20;
const ROUNDS: usize = 9;
/// Names the one search that a child process is to run.
const CHILD: &str = "HDU_BENCH_SEARCH";

/// Each gives a sum over all rows, which must be that of the search that it is set beside.
type Contender = (&'static str, fn() -> i64);
const PAIRS: [[Contender; 2]; 5] = [
    [
        ("Grundy loop", hand_values),
        ("dense::grundy_values", dense_values),
    ],
    [("outcome loop", hand_wins), ("dense::outcomes", dense_wins)],
    [
        ("margin loop", hand_margins),
        ("dense::margins", dense_margins),
    ],
    [
        ("with std's hasher", hand_hashed),
        ("search::grundy_values", hashed_values),
    ],
    [
        ("search::outcomes", hashed_wins),
        ("search::Memo", memo_wins),
    ],
];

pub fn run() {
    println!("2^20 rows of HDU 5724, best of {ROUNDS}, each in a process of its own:");
    for pair in PAIRS {
        let rounds = [(); ROUNDS].map(|()| pair.map(|(name, _)| measure(name)));
        let best = |side: usize| {
            let all = rounds.iter().map(|round| round[side]);
            all.min_by(|a, b| a[0].total_cmp(&b[0])).unwrap()
        };
        let ([theirs, their_peak, expected], [ours, our_peak, sum]) = (best(0), best(1));
        assert_eq!(sum, expected, "{} is wrong", pair[1].0);
        println!(
            "  {}: {ours:.1} ms, {our_peak:.1} MiB; {}: {theirs:.1} ms, {their_peak:.1} MiB; \
             {:.2} of its time and {:.2} of its memory",
            pair[1].0,
            pair[0].0,
            ours / theirs,
            our_peak / their_peak
        );
    }
}

/// The milliseconds, the peak MiB and the sum.
fn measure(name: &str) -> [f64; 3] {
    let mut child = Command::new(env::current_exe().unwrap());
    let printed = String::from_utf8(child.env(CHILD, name).output().unwrap().stdout).unwrap();
    let mut numbers = printed.split_whitespace();
    [(); 3].map(|()| numbers.next().unwrap().parse().unwrap())
}

/// Whether this process was started by [`measure`], whose question it then answers.
pub fn answered_as_child() -> bool {
    let Ok(wanted) = env::var(CHILD) else {
        return false;
    };
    let mut contenders = PAIRS.into_iter().flatten();
    let (_, solve) = contenders.find(|(name, _)| *name == wanted).unwrap();
    let start = Instant::now();
    let sum = solve();
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    println!("{milliseconds} {} {sum}", crate::peak_mib());
    true
}

/// A piece jumps to the nearest empty cell among the lower bits.
#[inline]
fn moves(row: usize) -> impl Iterator<Item = usize> {
    let movable = row & (row + 1);
    let without_lowest = |&pieces: &usize| Some(pieces & pieces.wrapping_sub(1));
    let rests = successors(Some(movable), without_lowest).take_while(|&pieces| pieces != 0);
    rests.map(move |pieces| {
        let piece = pieces & pieces.wrapping_neg();
        row - piece + (1 << (!row & (piece - 1)).ilog2())
    })
}

/// A move scores by how far it lowers the row's number, modulo 8.
#[inline]
fn gain(row: usize, to: usize) -> i32 {
    ((row - to) % 8) as i32
}

fn total<V: Into<i64>>(values: impl IntoIterator<Item = V>) -> i64 {
    black_box(values).into_iter().map(V::into).sum()
}

fn hand_values() -> i64 {
    let mut values: Vec<u8> = vec![0; ROWS];
    for row in 0..ROWS {
        let mut seen = 0_u64;
        for to in moves(row) {
            seen |= 1 << values[to];
        }
        values[row] = seen.trailing_ones() as u8;
    }
    total(values)
}

fn dense_values() -> i64 {
    total::<u8>(dense::grundy_values(ROWS, moves))
}

fn hand_wins() -> i64 {
    let mut wins: Vec<bool> = vec![false; ROWS];
    for row in 0..ROWS {
        wins[row] = moves(row).any(|to| !wins[to]);
    }
    total(wins)
}

fn dense_wins() -> i64 {
    let outcomes = dense::outcomes(ROWS, Play::Normal, moves);
    total(outcomes.into_iter().map(|it| it == Outcome::N))
}

fn hand_margins() -> i64 {
    let mut margins: Vec<i32> = vec![0; ROWS];
    for row in 0..ROWS {
        let best = moves(row).map(|to| gain(row, to) - margins[to]).max();
        margins[row] = best.unwrap_or(0);
    }
    total(margins)
}

fn dense_margins() -> i64 {
    let turns = |row| moves(row).map(move |to| Turn::new(gain(row, to).into(), to));
    total::<i32>(dense::margins(ROWS, turns))
}

fn hand_hashed() -> i64 {
    let values = crate::textbook::grundy_values(0..ROWS, |&row| moves(row));
    total(values.into_values().map(|value| value as i64))
}

fn hashed_values() -> i64 {
    let values = search::grundy_values(0..ROWS, |&row| moves(row)).unwrap();
    total(values.into_values().map(|value| value as i64))
}

fn hashed_wins() -> i64 {
    let outcomes = search::outcomes(0..ROWS, Play::Normal, |&row| moves(row)).unwrap();
    total(outcomes.into_values().map(|it| it == Outcome::N))
}

fn memo_wins() -> i64 {
    let mut memo = search::Memo::new(Play::Normal, |&row: &usize| moves(row));
    total((0..ROWS).map(|row| memo.outcome(row) == Ok(Outcome::N)))
}
