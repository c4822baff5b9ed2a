//! Remainders by 3 in its own buffer, up to a 0 that the input may lack.
use proconio::input;
use std::io::{self, BufWriter, Write};

fn main() {
    let mut out = BufWriter::new(io::stdout().lock());
    loop {
        input! { n: u64 }
        if n == 0 {
            break;
        }
        writeln!(out, "{}", n % 3).unwrap();
    }
}
