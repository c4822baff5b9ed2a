//! WA: plays ordinary Nim even when every row is single.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let Some(count @ 1..) = numbers.next() {
        let heaps: Vec<_> = numbers.by_ref().take(count).collect();
        let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
        let all_single = !TRAPPED && heaps.iter().all(|&heap| heap == 1);
        out += if (sum != 0) != all_single {
            "Yes\n"
        } else {
            "No\n"
        };
    }
    print!("{out}");
}
