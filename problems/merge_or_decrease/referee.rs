//! The rules of HDU 4111: lower a number by 1, erasing a 0, or replace two numbers by their sum.

use hdu_referee::{in_one_part, list, number, Draw, Problem, Shape};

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

/// Ones alone, or beside a single 2, lose in threes. Otherwise the opener loses when the ones
/// are even in number, and so are the turns that it takes to merge the others and count them down.
fn wins(numbers: &[u64]) -> bool {
    let (ones, others): (Vec<u64>, Vec<u64>) = numbers.iter().partition(|&&number| number == 1);
    match others[..] {
        [] | [2] => ones.len() % 3 != 0,
        _ => ones.len() % 2 == 1 || others.iter().sum::<u64>() % 2 == others.len() as u64 % 2,
    }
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
    let ones_and = |last| (47..50).map(move |ones| [vec![1; ones], vec![last]].concat());
    Problem::counted(numbers.adjusted(|draw, numbers| add_ones(draw, numbers)))
        .most_cases(4000)
        .heading(|case| format!("Case #{case}: "))
        .words("Alice", "Bob")
        .edges((1..=4).flat_map(ones_and))
        .moves(|numbers| moves(numbers))
        .formula(|numbers| wins(numbers))
        .serve();
}
