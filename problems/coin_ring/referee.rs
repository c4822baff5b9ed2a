//! The rules of HDU 3951: take 1 to K adjacent coins from a ring of N. Gaps stay.

use hdu_referee::{number, Problem, Search};

/// N, K, and a bit for each coin that is left.
type Position = (u64, u64, u64);

fn moves(&(n, k, coins): &Position) -> Vec<Position> {
    let from = |first: u64| {
        (first..first + k.min(n)).scan(coins, move |left, place| {
            let coin = *left & 1 << (place % n);
            *left ^= coin;
            (coin != 0).then_some((n, k, *left))
        })
    };
    (0..n).flat_map(from).collect()
}

/// A row is won by taking its middle and then mirroring, if a take has the row's parity.
fn wins_row(row: u64, k: u64) -> bool {
    (1..=k.min(row)).any(|take| take % 2 == row % 2)
}

fn main() {
    let case = (
        number("N", 3..=1_000_000_000).small(12),
        number("K", 1..=10).small(10),
    );
    let mut search = Search::default();
    Problem::counted(case)
        .most_cases(100)
        .heading(|case| format!("Case {case}: "))
        .words("first", "second")
        .edges([(10, 10), (11, 10), (999_999_999, 1), (999_999_999, 2)])
        .search(move |&(n, k)| search.wins((n, k, (1 << n) - 1), moves))
        .formula(|&(n, k)| (1..=k.min(n)).any(|take| !wins_row(n - take, k)))
        .serve();
}
