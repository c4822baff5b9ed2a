//! Adds the primes up to n, sieved in a local array of over 1 MiB.
use proconio::input;

fn sieve(n: usize) -> u64 {
    let mut s = [0u32; 300_001];
    let mut c = 0;
    for i in 2..=n {
        if s[i] == 0 {
            c += i as u64;
            for j in (i..=n).step_by(i) {
                s[j] = i as u32
            }
        }
    }
    c
}

fn main() {
    input! { n: usize }
    println!("{}", sieve(n));
}
