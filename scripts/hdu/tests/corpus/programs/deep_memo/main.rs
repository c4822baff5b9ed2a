//! The Grundy value of taking 1, 3 or 4, by recursion n deep with a large frame.
use proconio::input;

fn sg(n: usize, memo: &mut Vec<i32>) -> i32 {
    if memo[n] >= 0 {
        return memo[n];
    }
    let mut seen = [false; 256];
    for k in [1, 3, 4] {
        if k <= n {
            seen[sg(n - k, memo) as usize] = true;
        }
    }
    let g = seen.iter().position(|s| !s).unwrap() as i32;
    memo[n] = g;
    g
}

fn main() {
    input! { n: usize }
    println!("{}", sg(n, &mut vec![-1; n + 1]));
}
