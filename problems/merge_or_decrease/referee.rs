//! The rules of HDU 4111: lower a number by 1, erasing a 0, or replace two numbers by their sum.

use hdu_referee::{in_one_part, list, number, Draw, Problem, Search, Shape};

fn moves(numbers: &[u64]) -> Vec<Vec<u64>> {
    let mut moves = in_one_part(numbers, |number| [(number > 1).then(|| number - 1)]);
    for second in 0..numbers.len() {
        for first in 0..second {
            let mut next = numbers.to_vec();
            next[first] += next.remove(second);
            next.sort_unstable();
            moves.push(next);
        }
    }
    moves
}

/// The numbers above 1 act as one, worth their sum and a move for each merge. That leaves a game
/// on the count of ones and that number, which is small enough to search.
fn pair_of(numbers: &[u64]) -> (u64, u64) {
    let (ones, others): (Vec<u64>, Vec<u64>) = numbers.iter().partition(|&&number| number == 1);
    let big = others.iter().sum::<u64>() + others.len() as u64;
    (ones.len() as u64, big.saturating_sub(1))
}

fn pair_moves(&(ones, big): &(u64, u64)) -> Vec<(u64, u64)> {
    let merged_in = |number: u64| big + number + u64::from(big > 0);
    let all = [
        (big > 2).then(|| (ones, big - 1)),
        (big == 2).then(|| (ones + 1, 0)),
        (ones >= 1).then(|| (ones - 1, big)),
        (ones >= 1 && big > 0).then(|| (ones - 1, big + 1)),
        (ones >= 2).then(|| (ones - 2, merged_in(2))),
    ];
    all.into_iter().flatten().collect()
}

/// Turns some of the numbers into ones, and often all but one or two.
fn add_ones(draw: &mut Draw, numbers: &mut [u64]) {
    let most_kept = draw.pick(&[2, 50, 50]).min(numbers.len() as u64);
    let kept = draw.any(0..=most_kept) as usize;
    numbers[kept..].fill(1);
    draw.shuffle(numbers);
}

fn main() {
    let numbers = list(
        number("N", 1..=50).small(6),
        number("a number", 1..=1000).small(4),
    );
    let mut pairs = Search::default();
    let ones_and = |last| (47..50).map(move |ones| [vec![1; ones], vec![last]].concat());
    Problem::counted(numbers.adjusted(|draw, numbers| add_ones(draw, numbers)))
        .most_cases(4000)
        .heading(|case| format!("Case #{case}: "))
        .words("Alice", "Bob")
        .edges((1..=4).flat_map(ones_and))
        .moves(|numbers| moves(numbers))
        .formula(move |numbers| pairs.wins(pair_of(numbers), pair_moves))
        .serve();
}
