//! WA: counts equal heaps once.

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
        let mut winning: Vec<_> = heaps.iter().filter(|&&heap| heap ^ sum < heap).collect();
        if TRAPPED {
            winning.sort();
            winning.dedup();
        }
        out += &format!("{}\n", winning.len());
    }
    print!("{out}");
}
