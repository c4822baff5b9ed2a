//! The rules of HDU 4664: join two corners of a convex polygon by a segment that meets no other.

use hdu_referee::{around_run, grundy_values, list, nim_sum, number, Problem, Search, Shape};

/// Its two ends, ascending. Corners are numbered round one polygon, then round the next.
type Segment = (u64, u64);

fn segments(polygons: &[u64]) -> Vec<Segment> {
    let (mut all, mut first) = (Vec::new(), 0);
    for corners in polygons {
        all.extend((first..first + corners).flat_map(|b| (first..b).map(move |a| (a, b))));
        first += corners;
    }
    all
}

fn meet((a, b): Segment, (c, d): Segment) -> bool {
    (a <= c && c <= b && b <= d) || (c <= a && a <= d && d <= b)
}

/// A position is the segments that may still be drawn.
fn moves(free: &[Segment]) -> Vec<Vec<Segment>> {
    let after = |&drawn| free.iter().copied().filter(move |&it| !meet(it, drawn));
    free.iter().map(|it| after(it).collect()).collect()
}

fn main() {
    // A segment uses two corners and parts the rest. By Guy and Smith's theorem, values that
    // repeat for this long repeat for ever.
    let values: &[u64] = grundy_values(1000, |corners| around_run(corners, 2)).leak();
    assert_eq!(values[340..=966], values[374..]);
    let value = move |&corners: &u64| values[corners.min(340 + corners % 34) as usize];

    // The N of an input sum to at most 1,000,000.
    let count = number("N", 1..=1_000_000).generated(1..=10_000).small(2);
    let polygons = list(count, number("a size", 1..=1_000_000_000).small(9));
    Problem::counted(polygons.adjusted(move |draw, polygons| {
        let with_value =
            |size: &u64, wanted| (1..=*size).rev().take(34).find(|it| value(it) == wanted);
        draw.aim_at_loss(polygons, value, with_value);
    }))
    .most_cases(100)
    .words("Carol", "Dave")
    // Each size that breaks the period, beside the next in its place.
    .edges([1, 15, 17, 18, 32, 35, 52].map(|size| vec![size, size + 34]))
    .search({
        let mut search = Search::default();
        move |polygons| search.wins(segments(polygons), |free| moves(free))
    })
    .formula(move |polygons| nim_sum(polygons.iter().map(value)) != 0)
    .serve();
}
