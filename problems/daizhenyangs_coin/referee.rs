//! The rules of HDU 3537: flip one, two or three coins, the rightmost from heads to tails.

use std::collections::BTreeSet;

use hdu_referee::counted;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 99_999_999;

/// A position has a bit for each head.
fn moves(&heads: &u32) -> Vec<u32> {
    let mut positions = Vec::new();
    for last in (0..u32::BITS).filter(|coin| heads >> coin & 1 == 1) {
        let one = heads ^ 1 << last;
        positions.push(one);
        for middle in 0..last {
            let two = one ^ 1 << middle;
            positions.push(two);
            positions.extend((0..middle).map(|first| two ^ 1 << first));
        }
    }
    positions
}

#[derive(Default)]
struct Rules(Search<u32>);

impl Referee for Rules {
    /// A repeated place is still one coin.
    type Case = BTreeSet<u64>;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<BTreeSet<u64>, Invalid> {
        let heads = input.list("n", 0..=100, |input| {
            input.number("a position", 0..=LARGEST)
        })?;
        Ok(heads.into_iter().collect())
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=100, 9) as usize;
        let repeats = (draw.any(0..=3) as usize).min(count - 1);
        let mut distinct = BTreeSet::new();
        while distinct.len() < count - repeats {
            distinct.insert(draw.number(0..=LARGEST, 11));
        }
        let mut heads: Vec<u64> = distinct.iter().copied().collect();
        draw.shuffle(&mut heads);
        draw.aim_at_loss(
            &mut heads,
            |&head| head,
            |&old, head| (head <= old && !distinct.contains(&head)).then_some(head),
        );
        heads.extend_from_within(..repeats.min(heads.len()));
        draw.shuffle(&mut heads);
        counted(&heads)
    }

    fn edges() -> Vec<String> {
        let cases = [
            &[0][..],
            &[5, 5],
            &[0, 1, 2, 3, 0],
            &[1, 2, 3],
            &[LARGEST],
            &[LARGEST; 100],
            &[LARGEST, LARGEST - 1, 0, 1],
        ];
        cases.map(counted).into_iter().chain(["0".into()]).collect()
    }

    fn search(&mut self, heads: &BTreeSet<u64>) -> Option<Ruling> {
        let bits = || heads.iter().map(|head| 1 << head).sum();
        heads
            .iter()
            .all(|&head| head < 12)
            .then(|| ruling(self.0.wins(bits(), moves)))
    }

    /// Mock Turtles is lost when the heads are even in number and their places cancel as in Nim.
    fn formula(&mut self, heads: &BTreeSet<u64>) -> Option<Ruling> {
        let sum = heads.iter().fold(0, |sum, head| sum ^ head);
        Some(ruling(heads.len() % 2 == 1 || sum != 0))
    }
}

/// The statement asks whether the opener loses.
fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "No", "Yes")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
