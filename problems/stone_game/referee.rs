//! The rules of HDU 1729: a box that holds c stones may receive 1 to c² more, within its capacity.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::{in_one_part, list_with, nim_sum, number, small_enough, Problem, Shape};

const LARGEST: u64 = 1_000_000;

/// The capacity, then the stones inside.
type StoneBox = (u64, u64);

/// A full box has the value 0, and so has the fullest that one move cannot fill. Below either,
/// values count up for as long as one move reaches it.
fn grundy_value(&(capacity, stones): &StoneBox) -> u64 {
    let mut zero = capacity;
    while stones > 0 && stones + stones * stones < zero {
        // The largest t with t + t² < zero, by completing the square.
        zero = ((4 * zero - 3).isqrt() - 1) / 2;
    }
    if stones == 0 {
        0
    } else {
        zero - stones
    }
}

fn additions((capacity, stones): StoneBox) -> impl Iterator<Item = [StoneBox; 1]> {
    (stones + 1..=capacity.min(stones + stones * stones)).map(move |after| [(capacity, after)])
}

/// The values start again at about each square root, so contents are drawn below one.
fn stone_box(boxes: u64) -> impl Shape<Value = StoneBox> {
    let capacity = number("s", 0..=LARGEST).small([200, 45, 16][boxes.min(3) as usize - 1]);
    capacity.then(|&capacity| {
        number("c", 0..=capacity).drawn_by(move |draw| {
            let most = (0..draw.any(0..=2)).fold(capacity, |most, _| most.isqrt() + 1);
            draw.any(0..=most.min(capacity))
        })
    })
}

fn main() {
    let boxes = list_with(number("N", 1..=50).small(3), stone_box).adjusted(|draw, boxes| {
        draw.aim_at_loss(boxes, grundy_value, |&(capacity, _), value| {
            Some((capacity, capacity.checked_sub(value)?)).filter(|it| grundy_value(it) == value)
        });
        draw.shuffle(boxes);
    });
    // Each restart of the values, and the squares that overflow 31 and 32 bits.
    let contents = [
        1, 2, 4, 5, 6, 30, 31, 32, 998, 999, 1000, 46_340, 46_341, 65_536,
    ];
    let alone_and_cancelled = |it: StoneBox| [vec![it], vec![it, (1000 + grundy_value(&it), 1000)]];
    Problem::ended_by("0", boxes)
        .heading(|case| format!("Case {case}:\n"))
        .words("Yes", "No")
        .edges(
            contents
                .into_iter()
                .flat_map(|stones| alone_and_cancelled((LARGEST, stones))),
        )
        .moves(|boxes| in_one_part(boxes, additions))
        .searched_when(|boxes| {
            small_enough(&boxes.iter().map(|(s, c)| s - c).collect::<Vec<u64>>())
        })
        .formula(|boxes| nim_sum(boxes.iter().map(grundy_value)) != 0)
        .serve();
}
