//! The rules of HDU 5795: Nim in which a turn may instead split a heap into three.
//!
//! The bounds are unconfirmed.

use hdu_referee::{grundy_values, in_one_part, list_with, nim_sum, number, Problem, Shape};

const LARGEST: u64 = 1_000_000_000;

/// What may take a heap's place.
fn replacements(heap: u64) -> impl Iterator<Item = Vec<u64>> {
    let splits = (1..=heap / 3)
        .flat_map(move |a| (a..=(heap - a) / 2).map(move |b| vec![a, b, heap - a - b]));
    splits
        .chain((1..heap).map(|left| vec![left]))
        .chain((heap > 0).then(Vec::new))
}

fn main() {
    // The table grows by 32 in every 32 heaps as far as it goes, and is taken to go on so.
    let table = grundy_values(96, replacements).leak();
    assert!((33..=96).all(|heap| table[heap] == table[heap - 32] + 32));
    let table = &*table;
    let value = move |&heap: &u64| table[((heap - 1) % 32 + 1) as usize] + (heap - 1) / 32 * 32;
    let heap = |count: u64| number("a heap", 1..=LARGEST).small(24 / count.max(2));
    let heaps =
        list_with(number("n", 1..=1_000_000).small(4), heap).adjusted(move |draw, heaps| {
            // With these a longest case passes 10 MB, so `max` is not two of them.
            if heaps.len() == 1_000_000 {
                heaps[..20_000].fill(LARGEST);
            }
            draw.aim_at_loss(heaps, value, |&old, wanted| {
                let mut near = wanted.saturating_sub(1).max(1)..=old.min(wanted + 1);
                near.find(|heap| value(heap) == wanted)
            });
        });
    Problem::counted(heaps)
        .most_cases(100)
        .modest_cases(1)
        .words("First player wins.", "Second player wins.")
        // Losses in Nim, in Lasker's Nim and here, and the same at the upper bound.
        .edges([vec![1, 6, 7], vec![1, 2, 4], vec![1, 6, 8], vec![1, 7, 9]])
        .edges([LARGEST, LARGEST - 1].map(|heap| vec![1, LARGEST - 2, heap]))
        .moves(|heaps| in_one_part(heaps, replacements))
        .searched_when(|heaps| heaps.iter().sum::<u64>() <= 24)
        .formula(move |heaps| nim_sum(heaps.iter().map(value)) != 0)
        .serve();
}
