//! WA: lets the first person reach the summit when the king is second.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let (Some(count), Some(king)) = (numbers.next(), numbers.next()) {
        let cells: Vec<_> = numbers.by_ref().take(count).collect();
        let heap = |pair: &[usize]| match *pair {
            [upper, lower] => lower - upper - 1,
            _ => pair[0] - usize::from(king == 2 && !TRAPPED),
        };
        let sum = cells.rchunks(2).fold(0, |sum, pair| sum ^ heap(pair));
        out += if king == 1 || sum != 0 {
            "Alice\n"
        } else {
            "Bob\n"
        };
    }
    print!("{out}");
}
