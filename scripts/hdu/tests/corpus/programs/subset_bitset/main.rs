//! How many sums the subsets of a list have, and the largest.
use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let a: Vec<usize> = text
        .split_whitespace()
        .skip(1)
        .flat_map(str::parse)
        .collect();
    let mut bits = vec![0usize; a.iter().sum::<usize>() / 64 + 1];
    bits[0] = 1;
    for x in a {
        let (words, shift) = (x >> 6, x & 63);
        for i in (words..bits.len()).rev() {
            let mut moved = bits[i - words] << shift;
            if shift > 0 && i > words {
                moved |= bits[i - words - 1] >> (64 - shift);
            }
            bits[i] |= moved;
        }
    }
    let count: u32 = bits.iter().map(|word| word.count_ones()).sum();
    let top = bits.len() * 64 - 1 - bits.last().unwrap().leading_zeros() as usize;
    println!("{count} {top}");
}
