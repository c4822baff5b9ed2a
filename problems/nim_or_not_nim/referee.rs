//! The rules of HDU 3032: Nim in which a turn may instead split a heap in two.

use hdu_referee::{in_one_part, list_with, nim_sum, number, Problem, Shape};

const LARGEST: u64 = i32::MAX as u64;

/// Lasker: 3 and 4 trade values, as do 7 and 8, and so on. So this is its own inverse.
fn grundy_value(&heap: &u64) -> u64 {
    heap.checked_sub(1)
        .map_or(0, |below| (below ^ (below >> 1 & 1)) + 1)
}

/// What may take a heap's place.
fn replacements(heap: u64) -> impl Iterator<Item = Vec<u64>> {
    let splits = (1..=heap / 2).map(move |part| vec![part, heap - part]);
    splits
        .chain((1..heap).map(|left| vec![left]))
        .chain([Vec::new()])
}

fn main() {
    let heap = |count: u64| number("a heap", 1..=LARGEST).small(28 / count.max(2));
    let heaps = list_with(number("N", 1..=1_000_000).small(4), heap).adjusted(|draw, heaps| {
        draw.aim_at_loss(heaps, grundy_value, |&old, value| {
            Some(grundy_value(&value)).filter(|heap| (1..=old).contains(heap))
        });
    });
    Problem::counted(heaps)
        .most_cases(100)
        .words("Alice", "Bob")
        // The largest heap has the value 2³¹, which is negative as an `int`.
        .edges([
            vec![1, 2, 3],
            vec![1, 2, 4],
            vec![LARGEST],
            vec![LARGEST; 3],
        ])
        .edges([
            vec![LARGEST, LARGEST - 1, 1],
            vec![LARGEST - 1, LARGEST - 2, 4],
        ])
        .moves(|heaps| in_one_part(heaps, replacements))
        .searched_when(|heaps| heaps.iter().sum::<u64>() <= 28)
        .formula(|heaps| nim_sum(heaps.iter().map(grundy_value)) != 0)
        .serve();
}
