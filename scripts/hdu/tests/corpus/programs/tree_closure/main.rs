//! The sum of all distances in a tree where vertex v hangs from (v - 1) / k.
use std::io::{stdin, Read};

fn dfs(v: usize, children: &[Vec<usize>], leave: &mut dyn FnMut(usize)) -> usize {
    let size = 1 + children[v]
        .iter()
        .map(|&c| dfs(c, children, leave))
        .sum::<usize>();
    leave(size);
    size
}

fn main() {
    let mut bytes = stdin().lock().bytes().map(Result::unwrap);
    let mut read = || {
        let digits = bytes
            .by_ref()
            .skip_while(|b| *b < b'0')
            .take_while(u8::is_ascii_digit);
        digits.fold(0, |x, b| x * 10 + (b & 15) as usize)
    };
    let (n, k) = (read(), read());
    let mut children = vec![vec![]; n];
    (1..n).for_each(|v| children[(v - 1) / k].push(v));
    let mut total = 0;
    dfs(0, &children, &mut |size| total += size * (n - size));
    println!("{total}");
}
