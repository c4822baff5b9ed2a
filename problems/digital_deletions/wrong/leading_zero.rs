//! WA: reads the string as a number, so that `01` becomes `1`.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut out = String::new();
    let mut wins = vec![false; 1_000_000];
    wins[0] = true;
    for lost in 1..wins.len() {
        if wins[lost] {
            continue;
        }
        for place in (0..=lost.ilog10()).map(|power| 10_usize.pow(power)) {
            for raise in 1..10 - lost / place % 10 {
                wins[lost + raise * place] = true;
            }
        }
        let (mut start, mut count) = (lost * 10, 1);
        while start < wins.len() {
            wins[start..start + count].fill(true);
            (start, count) = (start * 10, count * 10);
        }
    }
    for word in text.split_ascii_whitespace() {
        let won = (!TRAPPED && word.starts_with('0')) || wins[word.parse::<usize>().unwrap()];
        out += if won { "Yes\n" } else { "No\n" };
    }
    print!("{out}");
}
