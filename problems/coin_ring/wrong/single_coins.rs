//! WA: lets the second player mirror even when K = 1, where he cannot take the two middle coins.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<u64>().unwrap());
    for case in 1..=numbers.next().unwrap() {
        let (coins, most) = (numbers.next().unwrap(), numbers.next().unwrap());
        let wins = coins <= most || (!TRAPPED && most == 1 && coins % 2 == 1);
        println!("Case {case}: {}", if wins { "first" } else { "second" });
    }
}
