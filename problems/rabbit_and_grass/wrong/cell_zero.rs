//! WA: takes a cell of 0 for the end of the input.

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
        if TRAPPED && heaps.contains(&0) {
            break;
        }
        out += if sum != 0 {
            "Rabbit Win!\n"
        } else {
            "Grass Win!\n"
        };
    }
    print!("{out}");
}
