//! WA: never bids more than the price.
//! The sample catches this.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let mut out = String::new();
    while let (Some(price), Some(most)) = (numbers.next(), numbers.next()) {
        if most >= price && !TRAPPED {
            let bids: Vec<_> = (price..=most).map(|bid| bid.to_string()).collect();
            out += &bids.join(" ");
        } else if price % (most + 1) == 0 {
            out += "none";
        } else {
            out += &(price % (most + 1)).to_string();
        }
        out += "\n";
    }
    print!("{out}");
}
