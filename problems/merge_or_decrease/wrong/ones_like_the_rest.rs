//! WA: counts the turns as the sum plus the merges, though erasing a 1 saves a merge.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    for case in 1..=numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        let board: Vec<_> = numbers.by_ref().take(count).collect();
        let turns = board.iter().sum::<usize>() + count - 1;
        let ones = board.iter().filter(|&&number| number == 1).count();
        let wins = if TRAPPED {
            turns % 2 == 1
        } else if turns <= 2 * ones + 2 {
            ones % 3 != 0
        } else {
            turns % 2 == 1 || ones % 2 == 1
        };
        println!("Case #{case}: {}", if wins { "Alice" } else { "Bob" });
    }
}
