//! WA: asks whether the sum is positive in 32 bits, where the value 2^31 is negative.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<i64>().unwrap());
    let mut out = String::new();
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let grundy = |heap: i64| heap + [-1, 0, 0, 1][heap as usize % 4];
        let sum = numbers
            .by_ref()
            .take(count)
            .fold(0, |sum, heap| sum ^ grundy(heap));
        let wins = if TRAPPED { sum as i32 > 0 } else { sum > 0 };
        out += if wins { "Alice\n" } else { "Bob\n" };
    }
    print!("{out}");
}
