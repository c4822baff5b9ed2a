//! WA: passes the turn even after a move that scores.

const TRAPPED: bool = true;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    while let (_, bags, per_point @ 1..) = (next(), next(), next()) {
        let mut pots = vec![[0_u8; 8]];
        for bag in 0..bags {
            pots.extend_from_within(..);
            for _ in 0..next() {
                let colour = next() - 1;
                pots[1 << bag..].iter_mut().for_each(|pot| pot[colour] += 1);
            }
        }
        let score = |pot: &[u8; 8]| pot.iter().map(|n| i16::from(n / per_point as u8)).sum();
        let points: Vec<i16> = pots.iter().map(score).collect();
        let mut best = vec![0; pots.len()];
        for used in (0..pots.len() - 1).rev() {
            let (mut margin, mut unused) = (i16::MIN, pots.len() - 1 - used);
            while unused != 0 {
                let to = used | 1 << unused.trailing_zeros();
                let gain = points[to] - points[used];
                let sign = if gain > 0 && !TRAPPED { 1 } else { -1 };
                margin = margin.max(gain + sign * best[to]);
                unused &= unused - 1;
            }
            best[used] = margin;
        }
        println!("{}", best[0]);
    }
}
