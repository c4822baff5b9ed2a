//! The rules of HDU 3389: move cards from box A to a box B < A, where A + B is an odd multiple of 3.

use hdu_referee::{list, nim_sum, number, Draw, Problem, Shape, Size};

fn moves(cards: &[u64]) -> Vec<Vec<u64>> {
    let mut positions = Vec::new();
    for (a, &held) in (1..).zip(cards) {
        for b in (1..a).filter(|b| (a + b) % 2 == 1 && (a + b) % 3 == 0) {
            for amount in 1..=held {
                let mut next = cards.to_vec();
                next[a - 1] -= amount;
                next[b - 1] += amount;
                positions.push(next);
            }
        }
    }
    positions
}

/// The places of the boxes that are an odd number of moves from rest, which is so by every route
/// or by none. It follows the route that always takes the nearest box.
fn odd_steps(cards: &[u64]) -> Vec<usize> {
    let mut odd: Vec<bool> = Vec::new();
    for a in 1..=cards.len() {
        let nearest = (1..a).rev().find(|b| (a + b) % 6 == 3);
        odd.push(nearest.is_some_and(|b| !odd[b - 1]));
    }
    (0..cards.len()).filter(|&at| odd[at]).collect()
}

/// A small input has few cards in all, and a large one is seldom lost by chance.
fn deal(draw: &mut Draw, cards: &mut [u64]) {
    if draw.size() == Size::Small {
        for _ in 0..draw.any(1..=7) {
            cards[draw.any(0..=cards.len() as u64 - 1) as usize] += 1;
        }
    } else if draw.wants_loss() {
        let odd = odd_steps(cards);
        let sum = nim_sum(odd.iter().map(|&at| cards[at]));
        if let Some(&at) = odd.iter().find(|&&at| cards[at] ^ sum <= 100) {
            cards[at] ^= sum;
        }
    }
}

fn main() {
    let boxes = list(
        number("n", 1..=10_000).small(15),
        number("an amount", 0..=100).small(0),
    );
    let lone_card = |place: usize| [vec![0; place - 1], vec![1]].concat();
    Problem::counted(boxes.adjusted(|draw, cards| deal(draw, cards)))
        .most_cases(100)
        .heading(|case| format!("Case {case}: "))
        .words("Alice", "Bob")
        .edges((1..=12).chain(9995..=10_000).map(lone_card))
        .moves(|cards| moves(cards))
        .searched_when(|cards| cards.len() as u64 * cards.iter().sum::<u64>() <= 105)
        // Cards moved from an even step can be moved on, so the odd steps play as Nim.
        .formula(|cards| nim_sum(odd_steps(cards).iter().map(|&at| cards[at])) != 0)
        .serve();
}
