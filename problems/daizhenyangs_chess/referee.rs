//! The rules of HDU 3446: a piece with 20 moves may never return to a cell, and no move loses.

use hdu_referee::{grid, number, Draw, Problem, Search, Shape, Size};

type Board = Vec<Vec<u8>>;
type Cell = (usize, usize);

const MOST_SEARCHED: usize = 11;
const PRIME: u64 = 4_294_967_291;

fn cells_of(board: &Board, letters: &[u8]) -> Vec<Cell> {
    let all = (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    all.filter(|&(row, column)| letters.contains(&board[row][column]))
        .collect()
}

/// A king's step, a knight's jump, or two cells along a diagonal.
fn is_move(from: Cell, to: Cell) -> bool {
    let offset = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    matches!(offset, (0, 1) | (1, 0) | (1 | 2, 1 | 2))
}

/// A position is the piece's cell, and a bit for each free cell that it has visited.
fn search(board: &Board) -> bool {
    let free = cells_of(board, b".");
    Search::default().wins((cells_of(board, b"K")[0], 0_u32), |&(at, visited)| {
        let open = (0..free.len()).filter(|&to| visited >> to & 1 == 0 && is_move(at, free[to]));
        open.map(|to| (free[to], visited | 1 << to)).collect()
    })
}

/// How many cells a largest matching covers: the rank of the Tutte matrix, which is
/// skew-symmetric with a random entry for each move. Under once in 10^7 it comes out too low.
fn matched(cells: &[Cell]) -> usize {
    let mut rows = vec![vec![0; cells.len()]; cells.len()];
    let mut seed = 3446_u64;
    for a in 0..cells.len() {
        for b in (0..a).filter(|&b| is_move(cells[a], cells[b])) {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let entry = (seed >> 32) % (PRIME - 1) + 1;
            (rows[a][b], rows[b][a]) = (entry, PRIME - entry);
        }
    }
    for column in 0..cells.len() {
        if let Some(place) = rows.iter().position(|row| row[column] != 0) {
            let pivot = rows.remove(place);
            for row in rows.iter_mut().filter(|row| row[column] != 0) {
                let factor = PRIME - row[column];
                for (entry, above) in row.iter_mut().zip(&pivot).skip(column) {
                    *entry = (*entry * pivot[column] % PRIME + factor * above) % PRIME;
                }
            }
        }
    }
    cells.len() - rows.len()
}

/// On an open board only the parity of the free cells matters, so many are mostly blocked.
fn scatter(draw: &mut Draw, board: &mut Board) {
    let (cells, tenths_free) = (cells_of(board, b".#K"), draw.pick(&[2, 3, 4, 5, 7, 10]));
    for &(row, column) in &cells {
        board[row][column] = if draw.any(1..=10) <= tenths_free {
            b'.'
        } else {
            b'#'
        };
    }
    if draw.size() == Size::Small {
        let mut free = cells_of(board, b".");
        draw.shuffle(&mut free);
        for &(row, column) in free.iter().skip(MOST_SEARCHED) {
            board[row][column] = b'#';
        }
    }
    let (row, column) = draw.pick(&cells);
    board[row][column] = b'K';
}

fn main() {
    let board = grid(
        number("R", 1..=15).small(4),
        number("C", 1..=15).small(7),
        ".#K",
    )
    .adjusted(scatter)
    .such_that("there must be one K", |board| {
        cells_of(board, b"K").len() == 1
    });
    Problem::counted(board)
        // No count is known, and the rank of a full board is costly.
        .most_cases(50)
        .modest_cases(10)
        .bench_cases(500)
        .heading(|case| format!("Case #{case}: "))
        .words("daizhenyang win", "daizhenyang lose")
        .search(search)
        .searched_when(|board| cells_of(board, b".").len() <= MOST_SEARCHED)
        .formula(|board| matched(&cells_of(board, b".K")) > matched(&cells_of(board, b".")))
        .serve();
}
