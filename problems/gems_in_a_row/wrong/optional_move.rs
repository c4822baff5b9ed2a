//! WA: starts each maximum at 0, which lets a player stop sooner than take a loss.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<i32>().unwrap());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let gems: Vec<i32> = numbers.by_ref().take(count).collect();
        let mut best = vec![[0; 201]; count + 1];
        for gone in (0..count).rev() {
            let mut points = 0;
            for (take, gem) in (1..=200).zip(&gems[gone..]) {
                points += gem;
                let margin = points - best[gone + take][take];
                best[gone][take] = if TRAPPED { margin.max(0) } else { margin };
                best[gone][take - 1] = best[gone][take - 1].max(margin);
            }
        }
        println!("{}", best[0][1]);
    }
}
