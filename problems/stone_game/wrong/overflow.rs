//! WA: squares the stones in 32 bits.

const TRAPPED: bool = true;

fn grundy(mut capacity: i64, stones: i64) -> i64 {
    let reach = stones + stones * stones;
    let reach = if TRAPPED {
        i64::from(reach as i32)
    } else {
        reach
    };
    while 0 < stones && stones < capacity && reach < capacity {
        capacity = (0..).find(|t| t + t * t >= capacity).unwrap() - 1;
    }
    if stones == 0 { 0 } else { capacity - stones }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<i64>().unwrap());
    let mut out = String::new();
    let mut case = 0;
    while let Some(count @ 1..) = numbers.next() {
        let sum = (0..count).fold(0, |sum, _| {
            sum ^ grundy(numbers.next().unwrap(), numbers.next().unwrap())
        });
        case += 1;
        out += &format!("Case {case}:\n{}\n", if sum != 0 { "Yes" } else { "No" });
    }
    print!("{out}");
}
