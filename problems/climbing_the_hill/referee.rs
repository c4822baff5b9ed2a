//! The rules of HDU 4315: move one person up, passing nobody, and win by taking the king to the top.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::{length, nim_sum, number, repeat, small_enough, Draw, Problem, Shape};

/// N; then the king's rank from the top, and everyone's cell. The summit is cell 0.
type Hill = (u64, (u64, Vec<u64>));

fn moves((count, (king, cells)): &Hill) -> Vec<Hill> {
    let (mut hills, mut highest_free) = (Vec::new(), 0);
    if cells[*king as usize - 1] == 0 {
        return hills;
    }
    for (person, &cell) in cells.iter().enumerate() {
        for target in highest_free..cell {
            let mut next = cells.clone();
            next[person] = target;
            hills.push((*count, (*king, next)));
        }
        highest_free = if cell == 0 { 0 } else { cell + 1 };
    }
    hills
}

/// People pair off from the bottom, and each gap within a pair is a Nim heap. One left over
/// counts the way to the summit, or to the cell below it if arriving would free the king.
fn gaps(king: u64, cells: &[u64]) -> impl Iterator<Item = (usize, u64)> + '_ {
    (0..cells.len())
        .rev()
        .step_by(2)
        .map(move |person| match person {
            0 => (0, cells[0] - u64::from(king == 2)),
            _ => (person, cells[person] - cells[person - 1] - 1),
        })
}

/// The parity of the count matters, and so do the king's first ranks.
fn arrange(draw: &mut Draw, (count, (king, cells)): &mut Hill) {
    cells.truncate((cells.len() - draw.pick(&[0, 1])).max(1));
    cells.sort_unstable();
    *count = cells.len() as u64;
    let last = draw.pick(&[3, *count]).min(*count);
    *king = draw.any(1..=last);
    let sum = nim_sum(gaps(*king, cells).map(|(_, gap)| gap));
    let closing = gaps(*king, cells).find(|&(_, gap)| gap ^ sum < gap && draw.wants_loss());
    if let Some((person, gap)) = closing {
        cells[person] -= gap - (gap ^ sum);
    }
}

fn main() {
    let hill = length("N", 1..=1000).small(7).then(|&count| {
        let cells = repeat(count, number("a cell", 1..=99_999).small(13)).distinct();
        (number("k", 1..=count), cells)
    });
    let hill = hill
        .adjusted(arrange)
        .such_that("the cells must increase", |(_, (_, cells))| {
            cells.is_sorted()
        });
    // Each special rank of the king, with an odd and an even count.
    let crowds = [
        vec![1, 2, 3],
        vec![1, 2, 4],
        vec![1, 2, 3, 4],
        vec![49_999, 50_000, 99_999],
        (1..=999).collect(),
        (1..=1000).collect(),
    ];
    let ranked = |cells: Vec<u64>| {
        [1, 2, 3, cells.len() as u64].map(|king| (cells.len() as u64, (king, cells.clone())))
    };
    Problem::to_end_of_file(hill)
        .words("Alice", "Bob")
        .edges(crowds.into_iter().flat_map(ranked))
        .moves(moves)
        .searched_when(|(_, (_, cells))| cells.last() <= Some(&14) || small_enough(cells))
        .formula(|(_, (king, cells))| *king == 1 || nim_sum(gaps(*king, cells).map(|it| it.1)) != 0)
        .serve();
}
