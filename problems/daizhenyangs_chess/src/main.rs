//! HDU 3446, daizhenyang's chess: move a piece to a free cell that it has never
//! been on; no move loses.
//!
//! This is undirected geography: the opener wins when every maximum matching of
//! the cells covers the start. About O(cells^2) a case at worst.

use common::graph::Geography;
use common::judge::{self, Grid, Within};
use proconio::input;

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
            rows: Within<1, 200>,
            columns: Within<1, 200>,
            board: with Grid(rows, columns, ".#K"),
        }
        let (cells, columns): (Vec<u8>, usize) = (board.concat(), columns as usize);
        let kings: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == b'K').collect();
        let [king] = kings[..] else {
            judge::reject(format_args!("{} of K on this board", kings.len()), "one");
        };

        let is_free = |at: usize| cells.get(at).is_some_and(|&cell| cell != b'#');
        edges.clear();
        for from in (0..cells.len()).filter(|&at| is_free(at)) {
            for (down, right) in MOVES {
                let (row, column) = (
                    from / columns + down,
                    (from % columns).wrapping_add_signed(right),
                );
                if column < columns && is_free(row * columns + column) {
                    edges.push((from, row * columns + column));
                }
            }
        }
        let game = Geography::new(cells.len(), &edges).expect("every edge is on the board");
        out.case("Case #", ": daizhenyang ")
            .line(game.outcome(king).pick("win", "lose"));
    });
}
