//! WA: gives Alice a sum of 0, though she opens and so runs out of moves first.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<i64>().unwrap());
    let mut out = String::new();
    for case in 1..=numbers.next().unwrap() {
        let mut sum = 0;
        for _ in 0..numbers.next().unwrap() {
            let (x, y) = (numbers.next().unwrap(), numbers.next().unwrap());
            let halvings = x.min(y).ilog2();
            sum += (x >> halvings) - (y >> halvings);
        }
        let wins = sum > 0 || (TRAPPED && sum == 0);
        out += &format!("Case {case}: {}\n", if wins { "Alice" } else { "Bob" });
    }
    print!("{out}");
}
