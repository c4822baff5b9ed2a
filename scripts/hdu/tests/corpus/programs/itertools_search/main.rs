//! The longest tour of a list, its pairs' sums, its runs, and how many signings are positive.
use itertools::{iproduct, izip, Itertools};
use proconio::input;

fn main() {
    input! { n: usize, a: [i64; n] }
    let tour = |p: Vec<&i64>| -> u64 {
        p.into_iter()
            .tuple_windows()
            .map(|(x, y)| x.abs_diff(*y))
            .sum()
    };
    println!("{}", a.iter().permutations(n).map(tour).max().unwrap());
    let sums = iproduct!(0..n, 0..n)
        .filter(|(i, j)| i < j)
        .map(|(i, j)| a[i] + a[j]);
    println!("{}", sums.unique().sorted().join(" "));
    let runs = a
        .iter()
        .dedup_with_count()
        .map(|(k, x)| format!("{k}x{x}"))
        .join(" ");
    println!("{runs}");
    let signings = (0..n).map(|_| [-1, 1]).multi_cartesian_product();
    let positive = signings.filter(|signs| izip!(signs, &a).map(|(s, x)| s * x).sum::<i64>() > 0);
    println!("{}", positive.count());
}
