//! HDU 3446, daizhenyang's chess: move a piece to a free cell that it has never
//! been on; no move loses.
//!
//! This is undirected geography: the opener wins when every maximum matching of
//! the cells covers the start. About O(cells^2) a case at worst.

use common::dense::Positions;
use common::graph::Geography;
use common::input;
use common::judge::{self, Grid, Size};
use itertools::{iproduct, Itertools};

/// Half of the 20 moves, as rows down and columns right. The others are their reverses.
#[rustfmt::skip]
const MOVES: [(usize, isize); 10] = [
                              (0, 1),
    (1, -2), (1, -1), (1, 0), (1, 1), (1, 2),
    (2, -2), (2, -1),         (2, 1), (2, 2),
];

fn main() {
    let mut edges: Vec<(usize, usize)> = Vec::new();
    judge::counted_cases(|source, out| {
        input! {
            from source,
            rows: Size<1, 200>,
            columns: Size<1, 200>,
            board: with Grid(rows, columns, ".#K"),
        }
        let kings = board
            .iter()
            .flatten()
            .positions(|&cell| cell == b'K')
            .collect_vec();
        let [king] = kings[..] else {
            judge::reject(format_args!("{} of K on this board", kings.len()), "one");
        };

        let cells = [rows, columns];
        let is_free = |&[row, column]: &[usize; 2]| {
            row < rows && column < columns && board[row][column] != b'#'
        };
        edges.clear();
        for from @ [row, column] in iproduct!(0..rows, 0..columns)
            .map(Into::into)
            .filter(is_free)
        {
            let targets = MOVES
                .iter()
                .map(|&(down, right)| [row + down, column.wrapping_add_signed(right)]);
            edges.extend(
                targets
                    .filter(is_free)
                    .map(|to| (cells.number(from), cells.number(to))),
            );
        }
        let game = Geography::new(cells.count(), &edges).expect("every edge is on the board");
        out.case("Case #", ": daizhenyang ")
            .line(game.outcome(king).pick("win", "lose"));
    });
}
