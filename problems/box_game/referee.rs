//! The rules of HDU 3389: move cards from box A to a box B < A, where A + B is an odd multiple of 3.

use hdu_referee::{counted, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

fn moves(cards: &Vec<u64>) -> Vec<Vec<u64>> {
    let mut positions = Vec::new();
    for (a, &held) in (1..).zip(cards) {
        for b in (1..a).filter(|b| (a + b) % 2 == 1 && (a + b) % 3 == 0) {
            for amount in 1..=held {
                let mut next = cards.clone();
                next[a - 1] -= amount;
                next[b - 1] += amount;
                positions.push(next);
            }
        }
    }
    positions
}

/// Whether a card in this box is an odd number of moves from rest, which is so by every route
/// or by none. It follows the route that always takes the nearest box.
fn odd_steps(boxes: usize) -> Vec<bool> {
    let mut odd: Vec<bool> = Vec::new();
    for a in 1..=boxes {
        let nearest = (1..a).rev().find(|b| (a + b) % 6 == 3);
        odd.push(nearest.is_some_and(|b| !odd[b - 1]));
    }
    odd
}

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("n", 1..=10_000, |input| input.number("an amount", 0..=100))
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=10_000, 15);
        if draw.size() == Size::Small {
            let mut cards = vec![0; count as usize];
            for _ in 0..draw.any(1..=7) {
                cards[draw.any(0..=count - 1) as usize] += 1;
            }
            return counted(&cards);
        }
        let filled = |odd| (odd, draw.number(0..=100, 0));
        let mut boxes: Vec<_> = odd_steps(count as usize).into_iter().map(filled).collect();
        draw.aim_at_loss(
            &mut boxes,
            |&(odd, cards)| u64::from(odd) * cards,
            |&(odd, _), cards| (odd && cards <= 100).then_some((odd, cards)),
        );
        counted(&boxes.iter().map(|&(_, cards)| cards).collect::<Vec<_>>())
    }

    /// One card in each of the first boxes and of the last.
    fn edges() -> Vec<String> {
        let lone = |place: usize| counted(&[vec![0; place - 1], vec![1]].concat());
        let full = [counted(&[0]), counted(&[100; 10_000])];
        (1..=12)
            .chain(9995..=10_000)
            .map(lone)
            .chain(full)
            .collect()
    }

    fn search(&mut self, cards: &Vec<u64>) -> Option<Ruling> {
        let work = cards.len() as u64 * cards.iter().sum::<u64>();
        (work <= 105).then(|| ruling(self.0.wins(cards.clone(), moves)))
    }

    /// Cards moved from an even step can be moved on, so the odd steps play as Nim.
    fn formula(&mut self, cards: &Vec<u64>) -> Option<Ruling> {
        let heaps = cards
            .iter()
            .zip(odd_steps(cards.len()))
            .filter(|&(_, odd)| odd);
        Some(ruling(heaps.fold(0, |sum, (heap, _)| sum ^ heap) != 0))
    }

    fn heading(number: usize) -> String {
        format!("Case {number}: ")
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Alice", "Bob")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
