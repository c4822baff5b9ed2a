//! WA: keeps only 32 of a heap's 40 bits.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<u64>().unwrap());
    numbers.next();
    while let Some(count) = numbers.next() {
        let mut basis: Vec<u64> = Vec::new();
        for heap in numbers.by_ref().take(count as usize) {
            let heap = if TRAPPED { heap & 0xFFFF_FFFF } else { heap };
            let rest = basis.iter().fold(heap, |rest, row| rest.min(rest ^ row));
            basis.extend((rest != 0).then_some(rest));
        }
        let dependent = basis.len() < count as usize;
        println!("{}", if dependent { "Yes" } else { "No" });
    }
}
