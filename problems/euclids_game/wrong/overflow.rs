//! WA: doubles the smaller number in 32 bits.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<i64>().unwrap());
    let mut out = String::new();
    while let (Some(a @ 1..), Some(b)) = (numbers.next(), numbers.next()) {
        let (mut smaller, mut larger, mut opener) = (a.min(b), a.max(b), true);
        let twice = |number: i64| {
            if TRAPPED {
                i64::from((2 * number) as i32)
            } else {
                2 * number
            }
        };
        while smaller != larger && larger < twice(smaller) {
            (smaller, larger, opener) = (larger - smaller, smaller, !opener);
        }
        out += if opener {
            "Stan wins\n"
        } else {
            "Ollie wins\n"
        };
    }
    print!("{out}");
}
