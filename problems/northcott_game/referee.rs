//! The rules of HDU 1730: slide your piece in one row, either way, without crossing the other's.

use hdu_referee::{in_one_part, length, nim_sum, number, repeat, Problem, Search, Shape};

/// The column of the player to move, then the other player's.
type Row = (u64, u64);

/// The width of the board, and its rows.
type Board = (u64, Vec<Row>);

fn moves(&(width, ref rows): &Board) -> Vec<Board> {
    // The other player moves next, so every row is turned round.
    let turned: Vec<Row> = rows.iter().map(|&(mine, theirs)| (theirs, mine)).collect();
    let slides = |(theirs, mine): Row| {
        let reachable = move |&to: &u64| to != mine && to.cmp(&theirs) == mine.cmp(&theirs);
        (1..=width).filter(reachable).map(move |to| [(theirs, to)])
    };
    let boards = in_one_part(&turned, slides).into_iter();
    boards.map(|rows| (width, rows)).collect()
}

fn gap(&(mine, theirs): &Row) -> u64 {
    mine.abs_diff(theirs) - 1
}

fn rows(height: u64, width: u64) -> impl Shape<Value = Vec<Row>> {
    let column = number("a column", 1..=width).small(width);
    let row = (column.clone(), column).such_that("two pieces cannot share a cell", |(a, b)| a != b);
    repeat(height, row).adjusted(move |draw, rows| {
        draw.aim_at_loss(rows, gap, |&(mine, _), wanted| {
            (1..=width)
                .map(|theirs| (mine, theirs))
                .find(|row| row.1 != mine && gap(row) == wanted)
        });
    })
}

fn main() {
    let width = |&height: &u64| number("m", 2..=100).small([12, 8, 6][height.min(3) as usize - 1]);
    let board = length("n", 1..=1000)
        .small(3)
        .then(width)
        .then(|&(n, m)| rows(n, m));
    let mut search = Search::default();
    Problem::to_end_of_file(board)
        .words("I WIN!", "BAD LUCK!")
        .edges(
            [vec![(100, 1), (1, 100)], vec![(1, 100); 999]]
                .map(|rows| ((rows.len() as u64, 100), rows)),
        )
        .search(move |((_, width), rows)| {
            let wins = search.wins_with_cycles((*width, rows.clone()), moves);
            wins.expect("the statement has no answer for a draw")
        })
        .searched_when(|&((n, m), _)| (m * (m - 1) / 2).saturating_pow(n as u32) <= 30_000 / m)
        // The gaps are Nim heaps, since a retreat can be followed by the same distance.
        .formula(|(_, rows)| nim_sum(rows.iter().map(gap)) != 0)
        .serve();
}
