//! The rules of HDU 1846: one heap of n, take 1 to m, the last stone wins.

use hdu_referee::{number, Problem, Shape};

fn main() {
    let stones = number("n", 1..=1000).small(20);
    let most = number("m", 1..=1000).small(8);
    // Chance alone finds few losses among large numbers.
    let case = (stones, most).adjusted(|draw, (n, m)| {
        if draw.wants_loss() {
            *n -= *n % (*m + 1);
        }
    });
    Problem::counted(case)
        .most_cases(100)
        .words("first", "second")
        .moves(|&(n, m)| (1..=m.min(n)).map(|take| (n - take, m)).collect())
        .searched_when(|_| true)
        .serve();
}
