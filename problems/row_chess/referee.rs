//! The rules of HDU 5724: move a piece to the nearest empty cell on its right, in a row of 20.
//!
//! The statement is unconfirmed: the bounds follow the contest's data.

use hdu_referee::{in_one_part, list, nim_sum, number, Draw, Problem, Search, Shape, Size};

/// A row has the bit of each column that holds a piece.
fn bits(columns: &[u64]) -> u32 {
    columns.iter().map(|column| 1 << column).sum()
}

fn moves(row: u32) -> impl Iterator<Item = Option<u32>> {
    let holds = move |column: &u32| row >> column & 1 == 1;
    (1..=20).filter(holds).filter_map(move |from| {
        let to = (from..=20).find(|column| !holds(column))?;
        Some(Some(row - (1 << from) + (1 << to)))
    })
}

/// Staircase Nim: a piece's step is the number of empty cells on its right, and a move takes
/// any number of the pieces on one step down to the next.
fn value(columns: &[u64]) -> u64 {
    let (row, mut steps) = (bits(columns), [0; 20]);
    for column in columns {
        steps[(21 - column) as usize - (row >> column).count_ones() as usize] += 1;
    }
    nim_sum(steps.into_iter().skip(1).step_by(2))
}

fn row(draw: &mut Draw) -> Vec<u64> {
    let first = if draw.size() == Size::Small { 14 } else { 1 };
    let mut columns: Vec<u64> = (first..=20).collect();
    draw.shuffle(&mut columns);
    columns.truncate(draw.any(0..=21 - first) as usize);
    columns
}

fn main() {
    let columns = list(number("m", 0..=20), number("a column", 1..=20));
    let row = columns.distinct().on_one_line().drawn_by(row);
    let board = list(number("n", 1..=1000).small(3), row).adjusted(|draw, rows| {
        let on_first_step = |_: &_, pieces| (pieces < 20).then(|| (20 - pieces..20).collect());
        draw.aim_at_loss(rows, |row| value(row), on_first_step);
    });
    let mut search = Search::default();
    Problem::counted(board)
        .most_cases(100)
        .bench_cases(100)
        .words("YES", "NO")
        // A full row, and the row of the greatest value.
        .edges([20, 19].map(|last| vec![(1..=last).collect()]))
        .search(move |rows| {
            let start: Vec<u32> = rows.iter().map(|row| bits(row)).collect();
            search.wins(start, |rows| in_one_part(rows, moves))
        })
        .searched_when(|rows| rows.len() <= 3 && rows.iter().flatten().all(|&at| at >= 13))
        .formula(|rows| nim_sum(rows.iter().map(|row| value(row))) != 0)
        .serve();
}
