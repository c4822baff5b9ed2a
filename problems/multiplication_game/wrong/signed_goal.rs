//! WA: reads n into a signed 32-bit integer.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    for goal in numbers {
        let goal = if TRAPPED {
            goal as i32 as i64
        } else {
            goal as i64
        };
        let (mut product, mut turns) = (1, 0);
        while product < goal {
            product *= [9, 2][turns % 2];
            turns += 1;
        }
        out += if turns % 2 == 1 {
            "Stan wins.\n"
        } else {
            "Ollie wins.\n"
        };
    }
    print!("{out}");
}
