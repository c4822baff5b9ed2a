//! Distances from the first town; -1 where there is no road.
use itertools::Itertools;
use proconio::{input, marker::Usize1};
use std::{cmp::Reverse, collections::BinaryHeap};

const INF: usize = 1 << 60;

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1, usize); m] }
    let mut graph = vec![vec![]; n];
    for &(a, b, c) in &edges {
        graph[a].push((b, c));
        graph[b].push((a, c));
    }
    let mut dist = vec![INF; n];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, v))) = heap.pop() {
        if dist[v] == INF {
            dist[v] = d;
            heap.extend(graph[v].iter().map(|&(to, c)| Reverse((d + c, to))));
        }
    }
    let shown = dist.iter().map(|&d| if d == INF { -1 } else { d as isize });
    println!("{}", shown.format(" "));
}
