//! A power of two, under a modulus that a library's default feature chooses.
use proconio::input;

fn main() {
    input! { n: u64 }
    println!("{}", mylib::pow2(n));
}
