//! The fewest steps between a maze's corners, or `usize::MAX` if there is no way.
use proconio::{input, marker::Chars};
use std::collections::VecDeque;

fn main() {
    input! { h: usize, w: usize, grid: [Chars; h] }
    let mut dist = vec![vec![!0usize; w]; h];
    dist[0][0] = 0;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((i, j)) = queue.pop_front() {
        for (di, dj) in [(0, 1), (1, 0), (0, !0), (!0, 0)] {
            let (ni, nj) = (i.wrapping_add(di), j.wrapping_add(dj));
            if ni < h && nj < w && grid[ni][nj] != '#' && dist[ni][nj] == !0 {
                dist[ni][nj] = dist[i][j] + 1;
                queue.push_back((ni, nj));
            }
        }
    }
    println!("{}", dist[h - 1][w - 1]);
}
