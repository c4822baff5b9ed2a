//! The rules of HDU 6199: take gems from the left, 1 or 2 at first, then as many as the last
//! take or one more. A player who can move must.

use hdu_referee::{list, number, signed, Problem, Scores};

/// A position is the number of gems gone, and the last take.
fn moves(gems: &[i64], gone: usize, last: Option<usize>) -> Vec<(i64, (usize, Option<usize>))> {
    let takes = last.map_or([1, 2], |last| [last, last + 1]);
    let take = |take| {
        Some((
            gems[gone..].get(..take)?.iter().sum(),
            (gone + take, Some(take)),
        ))
    };
    takes.into_iter().filter_map(take).collect()
}

/// Goes back along the row with every last take at once. Takes of 2 to 200 would use over
/// 20,000 gems, so a ring of 256 places is enough.
fn best_margin(gems: &[i64]) -> i64 {
    let mut ring = vec![[0; 202]; 256];
    for gone in (0..gems.len()).rev() {
        let (mut row, mut points) = ([0; 202], 0);
        for (take, gem) in (1..=200).zip(&gems[gone..]) {
            points += gem;
            row[take] = points - ring[(gone + take) % 256][take];
            row[take - 1] = row[take - 1].max(row[take]);
        }
        ring[gone % 256] = row;
    }
    ring[0][1]
}

fn main() {
    let gem = signed("a value", -100_000..=100_000, 9);
    Problem::counted(list(number("n", 1..=20_000).small(30), gem))
        .most_cases(10)
        .bench_cases(10)
        .search(|gems| Scores::default().margin((0, None), |&(gone, last)| moves(gems, gone, last)))
        .formula(|gems| best_margin(gems))
        .serve();
}
