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

/// The same search in a table. The order of the bags does not change what is in the pot, so a
/// position is just the bags used, and a move scores what it adds to the points made so far.
fn best_margin(bags: &[Vec<u64>], s: u64) -> i64 {
    let mut gems: Vec<Pot> = vec![[0; 8]];
    for bag in bags {
        let with_bag = |mut pot: Pot| {
            bag.iter().for_each(|&colour| pot[colour as usize - 1] += 1);
            pot
        };
        gems.extend(gems.clone().into_iter().map(with_bag));
    }
    let points_of = |pot: &Pot| pot.iter().map(|&gems| i16::from(gems / s as u8)).sum();
    let points: Vec<i16> = gems.iter().map(points_of).collect();
    let mut margins = vec![0; points.len()];
    for used in (0..points.len()).rev() {
        let unused = (0..bags.len()).filter(|bag| used >> bag & 1 == 0);
        let after =
            unused
                .map(|bag| used | 1 << bag)
                .map(|next| match points[next] - points[used] {
                    0 => -margins[next],
                    gain => gain + margins[next],
                });
        margins[used] = after.max().unwrap_or(0);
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
