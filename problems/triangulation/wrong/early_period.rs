//! WA: takes the period of 34 to hold from 34 on, but it holds only from 53.

const TRAPPED: bool = true;

fn main() {
    let start = if TRAPPED { 34 } else { 68 };
    let mut values = vec![0, 0];
    for corners in 2..start + 34 {
        let reached =
            |value| (0..corners - 1).any(|i| values[i] ^ values[corners - 2 - i] == value);
        values.push((0..corners).find(|&value| !reached(value)).unwrap());
    }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        let sizes = numbers.by_ref().take(count);
        let sum = sizes.fold(0, |sum, size| sum ^ values[size.min(start + size % 34)]);
        println!("{}", if sum != 0 { "Carol" } else { "Dave" });
    }
}
