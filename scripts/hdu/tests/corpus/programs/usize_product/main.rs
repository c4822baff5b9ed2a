//! A factorial whose products need a `usize` of 64 bits.
use proconio::input;

const MOD: usize = 1_000_000_007;

fn main() {
    input! { n: usize }
    let mut f = 1;
    for i in 1..=n {
        f = f * i % MOD;
    }
    println!("{f}");
}
