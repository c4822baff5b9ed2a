//! Orders n pupils by falling score, ties by number: prints the first ten, and the ties' sizes.
use std::cmp::Reverse;

struct Scanner<R>(R, Vec<String>);

impl<R: std::io::BufRead> Scanner<R> {
    fn token<T: std::str::FromStr>(&mut self) -> T {
        while self.1.is_empty() {
            let mut line = String::new();
            assert!(self.0.read_line(&mut line).unwrap() > 0);
            self.1 = line.split_whitespace().rev().map(String::from).collect();
        }
        self.1.pop().unwrap().parse().ok().unwrap()
    }
}

fn main() {
    let mut scan = Scanner(std::io::stdin().lock(), vec![]);
    let (n, seed): (usize, usize) = (scan.token(), scan.token());
    let score = |i: usize| (i * i * seed + 5) % 7;
    let mut order: Vec<_> = (1..=n).collect();
    order.sort_by_key(|&i| Reverse(score(i)));
    let mut scores: Vec<_> = order.iter().map(|&i| score(i)).collect();
    scores.sort_unstable();
    let mut distinct = scores.clone();
    distinct.dedup();
    let size = |s| scores.partition_point(|x| x <= s) - scores.partition_point(|x| x < s);
    for row in [order, distinct.iter().map(size).collect()] {
        let words: Vec<_> = row.iter().take(10).map(usize::to_string).collect();
        println!("{}", words.join(" "));
    }
}
