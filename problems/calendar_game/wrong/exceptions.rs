//! WA: trusts the parity rule on 30 September and 30 November.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    numbers.next();
    while let (Some(month), Some(day)) = (numbers.nth(1), numbers.next()) {
        let is_exception = !TRAPPED && matches!((month, day), (9 | 11, 30));
        out += if (month + day) % 2 == 0 || is_exception {
            "YES\n"
        } else {
            "NO\n"
        };
    }
    print!("{out}");
}
