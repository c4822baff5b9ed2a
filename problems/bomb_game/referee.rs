//! The rules of HDU 2873: a bomb makes one above it and one to its left. Two on a cell vanish.

use hdu_referee::{grid, grundy_values, nim_sum, number, Problem, Search, Shape};

/// Cells are numbered from 0, row by row, on the largest board.
const SIDE: u64 = 50;

/// The new bombs of each way to explode the one on `cell`.
fn explosions(cell: u64) -> Vec<Vec<u64>> {
    let above = (cell % SIDE..cell).step_by(SIDE as usize);
    let left = cell - cell % SIDE..cell;
    if cell < SIDE || left.is_empty() {
        return above.chain(left).map(|new| vec![new]).collect();
    }
    let pairs = above.flat_map(|up| left.clone().map(move |back| vec![up, back]));
    pairs.collect()
}

fn bombs(rows: &[Vec<u8>]) -> impl Iterator<Item = u64> + '_ {
    rows.iter().zip(0..).flat_map(|(row, p)| {
        let cells = (p * SIDE..).zip(row);
        cells.filter_map(|(cell, &mark)| (mark == b'#').then_some(cell))
    })
}

fn moves(bombs: &[u64]) -> Vec<Vec<u64>> {
    let explode = |bomb: u64, new: Vec<u64>| {
        let all = [bombs, &new].concat();
        let is_alone = |cell: &u64| all.iter().filter(|&it| it == cell).count() == 1;
        let mut left = all.clone();
        left.retain(|cell| is_alone(cell) && ![0, bomb].contains(cell));
        left.sort_unstable();
        left
    };
    let each = |&bomb| {
        explosions(bomb)
            .into_iter()
            .map(move |new| explode(bomb, new))
    };
    bombs.iter().flat_map(each).collect()
}

fn main() {
    let values: &[u64] = grundy_values(SIDE * SIDE - 1, explosions).leak();
    let total = move |rows: &[Vec<u8>]| nim_sum(bombs(rows).map(|cell| values[cell as usize]));
    let [n, m] = ["n", "m"].map(|name| number(name, 1..=SIDE).small(4));
    let board = grid(n, m, ".#").adjusted(move |draw, rows| {
        // For a loss, turn cells over at random until their values cancel.
        let mut sum = total(rows);
        while draw.wants_loss() && sum != 0 {
            let [p, q] = [rows.len(), rows[0].len()].map(|side| draw.any(0..=side as u64 - 1));
            rows[p as usize][q as usize] ^= b'.' ^ b'#';
            sum ^= values[(p * SIDE + q) as usize];
        }
    });
    let mut search = Search::default();
    Problem::ended_by("0 0", board)
        .words("John", "Jack")
        .search(move |rows| search.wins(bombs(rows).collect(), |it: &Vec<u64>| moves(it)))
        .formula(move |rows| total(rows) != 0)
        .serve();
}
