//! WA: keeps the product in 32 bits.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    for goal in numbers {
        let (mut product, mut turns) = (1_u64, 0);
        while product < goal as u64 && turns < 100 {
            product *= [9, 2][turns % 2];
            if TRAPPED {
                product %= 1 << 32;
            }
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
