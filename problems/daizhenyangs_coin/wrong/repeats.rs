//! WA: counts a repeated position twice.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let Some(count) = numbers.next() {
        let mut heads: Vec<_> = numbers.by_ref().take(count).collect();
        if !TRAPPED {
            heads.sort();
            heads.dedup();
        }
        let grundy = |head: &usize| 2 * head + usize::from(head.count_ones().is_multiple_of(2));
        let sum = heads.iter().fold(0, |sum, head| sum ^ grundy(head));
        out += if sum == 0 { "Yes\n" } else { "No\n" };
    }
    print!("{out}");
}
