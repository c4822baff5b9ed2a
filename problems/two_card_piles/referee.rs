//! The rules of HDU 4597: take the top or the bottom card of either of two piles, and score it.

use hdu_referee::{length, number, repeat, Problem, Scores, Shape};

type Piles = [Vec<u64>; 2];

fn moves(piles: &Piles) -> Vec<(i64, Piles)> {
    let mut moves = Vec::new();
    for pile in (0..2).filter(|&pile| !piles[pile].is_empty()) {
        for end in [0, piles[pile].len() - 1] {
            let mut next = piles.clone();
            moves.push((next[pile].remove(end) as i64, next));
        }
    }
    moves
}

/// With no margins: the opener's total from `a[i..j]` and `b[k..l]`, which she raises on her
/// turns and the other player lowers on his.
fn best_total([a, b]: &Piles) -> i64 {
    let n = a.len();
    let mut best = vec![[[[0_i32; 21]; 21]; 21]; n + 1];
    let runs: Vec<_> = (0..=n)
        .rev()
        .flat_map(|i| (i..=n).map(move |j| (i, j)))
        .collect();
    for &(i, j) in &runs {
        for &(k, l) in &runs {
            let hers = (j - i + l - k) % 2 == 0;
            let mut found: Option<i32> = None;
            let mut offer = |card: u64, rest: i32| {
                found = Some(match hers {
                    true => found.unwrap_or(0).max(card as i32 + rest),
                    false => found.unwrap_or(rest).min(rest),
                });
            };
            if i < j {
                offer(a[i], best[i + 1][j][k][l]);
                offer(a[j - 1], best[i][j - 1][k][l]);
            }
            if k < l {
                offer(b[k], best[i][j][k + 1][l]);
                offer(b[l - 1], best[i][j][k][l - 1]);
            }
            best[i][j][k][l] = found.unwrap_or(0);
        }
    }
    best[0][n][0][n].into()
}

fn main() {
    let pile = |n| repeat(n, number("a card", 1..=10_000).small(20));
    Problem::counted(
        length("N", 1..=20)
            .small(4)
            .then(move |&n| [pile(n), pile(n)]),
    )
    .most_cases(100)
    .bench_cases(100)
    .search(|(_, piles)| {
        let all = piles.iter().flatten().sum::<u64>() as i64;
        (all + Scores::default().margin(piles.clone(), moves)) / 2
    })
    .formula(|(_, piles)| best_total(piles))
    .serve();
}
