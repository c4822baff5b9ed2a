//! WA: multiplies by the golden ratio in f64.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let (Some(a), Some(b)) = (numbers.next(), numbers.next()) {
        let gap = a.abs_diff(b) as u64;
        let lost = if TRAPPED {
            (gap as f64 * (1.0 + 5_f64.sqrt()) / 2.0) as u64
        } else {
            (gap + (5 * gap * gap).isqrt()) / 2
        };
        out += if a.min(b) as u64 == lost {
            "0\n"
        } else {
            "1\n"
        };
    }
    print!("{out}");
}
