//! Counts to n under `#[fastout]`, then lists the letters of a word.
use itertools::Itertools;
use proconio::{fastout, input, marker::*};

#[fastout]
fn main() {
    input! { n: usize, s: Chars }
    for i in 0..n {
        println!("{}", i);
    }
    println!("{}", s.iter().sorted().dedup().join(" "));
}
