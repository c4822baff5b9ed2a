//! WA: stops at the first move that is too large, as if the set were sorted.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let Some(count @ 1..) = numbers.next() {
        let mut moves: Vec<_> = numbers.by_ref().take(count).collect();
        if !TRAPPED {
            moves.sort();
        }
        let mut grundy = vec![0; 10_001];
        for heap in 0..grundy.len() {
            let legal = moves.iter().take_while(|&&take| take <= heap);
            grundy[heap] = legal
                .fold(0_u128, |seen, take| seen | 1 << grundy[heap - take])
                .trailing_ones();
        }
        for _ in 0..numbers.next().unwrap() {
            let count = numbers.next().unwrap();
            let sum = numbers
                .by_ref()
                .take(count)
                .fold(0, |sum, heap| sum ^ grundy[heap]);
            out += if sum != 0 { "W" } else { "L" };
        }
        out += "\n";
    }
    print!("{out}");
}
