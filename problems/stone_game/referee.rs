//! The rules of HDU 1729: a box that holds c stones may receive 1 to c² more, within its capacity.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use hdu_referee::{in_one_part, paired, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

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

fn text(boxes: &[StoneBox]) -> String {
    paired(&[boxes.len() as u64], boxes)
}

#[derive(Default)]
struct Rules(Search<Vec<StoneBox>>);

impl Referee for Rules {
    type Case = Vec<StoneBox>;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<Vec<StoneBox>, Invalid> {
        input.list("N", 1..=50, |input| {
            let capacity = input.number("s", 0..=LARGEST)?;
            Ok((capacity, input.number("c", 0..=capacity)?))
        })
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=50, 3);
        let stone_box = |_| {
            let capacity = draw.number(0..=LARGEST, [200, 45, 16][count.min(3) as usize - 1]);
            // The values start again at about each square root.
            let most = (0..draw.any(0..=2)).fold(capacity, |most, _| most.isqrt() + 1);
            (capacity, draw.any(0..=most.min(capacity)))
        };
        let mut boxes: Vec<StoneBox> = (0..count).map(stone_box).collect();
        draw.aim_at_loss(&mut boxes, grundy_value, |&(capacity, _), value| {
            let other = (capacity, capacity.checked_sub(value)?);
            (grundy_value(&other) == value).then_some(other)
        });
        draw.shuffle(&mut boxes);
        text(&boxes)
    }

    /// Each restart of the values, and the squares that overflow 31 and 32 bits.
    fn edges() -> Vec<String> {
        let stones = [
            0, 1, 2, 4, 5, 6, 30, 31, 32, 998, 999, 1000, 46_340, 46_341, 65_536,
        ];
        let mut cases = vec![text(&[(0, 0)]), text(&[(LARGEST, LARGEST); 50])];
        for stones in stones {
            let first = (LARGEST, stones);
            let twin = (1000 + grundy_value(&first), 1000);
            cases.extend([text(&[first]), text(&[first, twin])]);
        }
        cases
    }

    fn search(&mut self, boxes: &Vec<StoneBox>) -> Option<Ruling> {
        let additions = |(capacity, stones): StoneBox| {
            let most = capacity.min(stones + stones * stones);
            (stones + 1..=most).map(move |after| Some((capacity, after)))
        };
        let rooms: Vec<u64> = boxes
            .iter()
            .map(|(capacity, stones)| capacity - stones)
            .collect();
        small_enough(&rooms).then(|| {
            ruling(
                self.0
                    .wins(boxes.clone(), |boxes| in_one_part(boxes, additions)),
            )
        })
    }

    fn formula(&mut self, boxes: &Vec<StoneBox>) -> Option<Ruling> {
        Some(ruling(
            boxes
                .iter()
                .map(grundy_value)
                .fold(0, |sum, value| sum ^ value)
                != 0,
        ))
    }

    fn heading(number: usize) -> String {
        format!("Case {number}:\n")
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Yes", "No")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
