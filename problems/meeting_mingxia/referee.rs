//! The rules of HDU 2897: take p to q coins, or all of fewer than p, and lose by taking the last.

use hdu_referee::{number, Problem, Shape};

/// The coins, the least take and the greatest.
type Position = [u64; 3];

fn moves(&[coins, least, most]: &Position) -> Vec<Position> {
    let takes = least.min(coins).max(1)..=most.min(coins);
    takes.map(|take| [coins - take, least, most]).collect()
}

fn main() {
    // The bounds are unconfirmed, so generated numbers stay where any `int` solution is safe.
    let coins = |name, small| {
        number(name, 1..=u32::MAX.into())
            .generated(1..=65_535)
            .small(small)
    };
    let case = [coins("n", 80), coins("p", 12), coins("q", 12)].adjusted(|draw, [_, p, q]| {
        let limit = draw.pick(&[100, u64::MAX]);
        let [a, b] = [*p, *q].map(|take| (take - 1) % limit + 1);
        (*p, *q) = (a.min(b), a.max(b));
    });
    // Both sides of each place where the answer changes.
    let changes = |(p, q): (u64, u64)| {
        [1, p, p + 1, p + q, p + q + 1, 2 * p + q, 2 * p + q + 1].map(|n| [n, p, q])
    };
    Problem::to_end_of_file(case.such_that("q must be at least p", |[_, p, q]| p <= q))
        .words("WIN", "LOST")
        .edges(
            [(1, 1), (3, 3), (4, 9), (10_000, 20_000)]
                .into_iter()
                .flat_map(changes),
        )
        .misere_moves(moves)
        .searched_when(|&[n, ..]| n <= 500)
        // From one coin on, p losses and q wins follow each other.
        .formula(|&[n, p, q]| (n - 1) % (p + q) >= p)
        .serve();
}
