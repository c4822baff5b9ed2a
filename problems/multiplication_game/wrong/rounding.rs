//! WA: rounds down when it divides by 18.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    for mut goal in numbers {
        while goal > 18 {
            goal = if TRAPPED {
                goal / 18
            } else {
                goal.div_ceil(18)
            };
        }
        out += if goal <= 9 {
            "Stan wins.\n"
        } else {
            "Ollie wins.\n"
        };
    }
    print!("{out}");
}
