//! The rules of HDU 4778: empty a bag into the pot. Every S gems of a colour there make a point,
//! and a player who scores moves again.
//!
//! The rules and the bounds are unconfirmed.

use hdu_referee::{length, list, number, repeat, Problem, Scores, Shape, Size};

/// The gems of each colour.
type Pot = [u8; 8];
/// A bit for each bag used, the pot, and whether the player to move must pass.
type Position = (usize, Pot, bool);

fn moves(bags: &[Vec<u64>], s: u8, (used, pot, passes): Position) -> Vec<(i64, Position)> {
    if passes {
        return vec![(0, (used, pot, false))];
    }
    let empty = |bag: usize| {
        let (mut pot, mut points) = (pot, 0);
        for &colour in &bags[bag] {
            let gems = &mut pot[colour as usize - 1];
            *gems = (*gems + 1) % s;
            points += i64::from(*gems == 0);
        }
        (points, (used | 1 << bag, pot, points > 0))
    };
    (0..bags.len())
        .filter(|bag| used >> bag & 1 == 0)
        .map(empty)
        .collect()
}

/// A table over the bags used. A pot is a byte for each colour, so that one sum adds a bag.
fn best_margin(bags: &[Vec<u64>], s: u64) -> i64 {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // Gives the points and the pot that is left. A byte of S or more carries into its top bit.
    let melt = |mut pot: u64| {
        let full = (pot + (128 - s) * EACH) >> 7 & EACH;
        pot -= full * s;
        ((full.wrapping_mul(EACH) >> 56) as i16, pot)
    };
    let add_gem = |(points, pot): (i16, u64), colour: &u64| {
        let (more, pot) = melt(pot + (1 << (8 * (colour - 1))));
        (points + more, pot)
    };
    let bags: Vec<_> = bags
        .iter()
        .map(|bag| bag.iter().fold((0, 0), add_gem))
        .collect();
    let mut pots = vec![0];
    for (_, gems) in &bags {
        (0..pots.len()).for_each(|used| pots.push(melt(pots[used] + gems).1));
    }
    let mut margins = vec![0; pots.len()];
    for used in (0..pots.len() - 1).rev() {
        let (mut best, mut unused) = (i16::MIN, pots.len() - 1 - used);
        while unused != 0 {
            let bag = unused.trailing_zeros() as usize;
            let points = bags[bag].0 + melt(pots[used] + bags[bag].1).0;
            best = best.max(points + (2 * points.signum() - 1) * margins[used | 1 << bag]);
            unused &= unused - 1;
        }
        margins[used] = best;
    }
    margins[0].into()
}

fn main() {
    // 21 bags are costly, so only the largest input has them.
    let count = length("B", 0..=21)
        .small(6)
        .generated(0..=12)
        .adjusted(|draw, count| {
            if draw.size() == Size::Max {
                *count = 21;
            }
        });
    let header = (number("G", 0..=8).small(3), count, number("S", 1..=19))
        .such_that("a bag needs a colour", |&(g, b, _)| g > 0 || b == 0);
    let bag = |g| list(number("n", 1..=10), number("a colour", 1..=g)).on_one_line();
    Problem::ended_by("0 0 0", header.then(move |&(g, b, _)| repeat(b, bag(g))))
        .most_cases(20)
        .bench_cases(2)
        .search(|((_, _, s), bags)| {
            Scores::default().margin((0, [0; 8], false), |&it| moves(bags, *s as u8, it))
        })
        .searched_when(|(_, bags)| bags.len() <= 10)
        .formula(|((_, _, s), bags)| best_margin(bags, *s))
        .serve();
}
