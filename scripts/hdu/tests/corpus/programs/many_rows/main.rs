//! Adds 0 to n - 1, kept in rows that are just over 1 KiB long.
use std::io::{self, BufRead};

fn main() {
    let ns: Vec<u64> = io::stdin()
        .lock()
        .lines()
        .map(|l| l.unwrap().trim().parse().unwrap())
        .collect();
    for n in ns {
        let v: Vec<Vec<u32>> = (0..n as u32).map(|i| vec![i; 260]).collect();
        println!("{}", v.iter().map(|r| r[259] as u64).sum::<u64>());
    }
}
