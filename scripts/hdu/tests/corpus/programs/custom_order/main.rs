//! Ranks players by their share of wins, then by name.
use std::{cmp::Ordering, collections::BinaryHeap, error::Error, io};

#[derive(PartialEq, Eq)]
struct Player(String, u128, u128);

impl Ord for Player {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_share = (self.1 * other.2).cmp(&(other.1 * self.2));
        by_share.then_with(|| other.0.cmp(&self.0))
    }
}

impl PartialOrd for Player {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut heap = BinaryHeap::new();
    for line in io::stdin().lines().skip(1) {
        let line = line?;
        let [name, won, played] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err("expected three words".into());
        };
        heap.push(Player(name.to_owned(), won.parse()?, played.parse()?));
    }
    for (rank, Player(name, won, played)) in (1..).zip(std::iter::from_fn(|| heap.pop())) {
        println!("{rank}. {name:<8}{:>4}%", 100 * won / played);
    }
    Ok(())
}
