//! Counts the different substrings of length k; if there are many, prints their largest hash too.
use proconio::{input, marker::Bytes};
use std::collections::HashSet;

const BASE: usize = 1_000_003;

fn main() {
    input! { s: Bytes, k: usize }
    let mut h = vec![0usize];
    for (i, &c) in s.iter().enumerate() {
        h.push(h[i].wrapping_mul(BASE).wrapping_add(c as usize));
    }
    let power = BASE.wrapping_pow(k as u32);
    let seen: HashSet<usize> = (k..=s.len())
        .map(|r| h[r].wrapping_sub(h[r - k].wrapping_mul(power)))
        .collect();
    println!("{}", seen.len());
    if seen.len() > 5 {
        println!("{:016x}", seen.iter().max().unwrap());
    }
}
