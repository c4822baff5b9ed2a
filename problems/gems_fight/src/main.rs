//! HDU 4778, Gems Fight!: empty a bag into a shared pot, where every S gems of a
//! colour make a point; who scores moves again. Print the opener's best margin.
//!
//! The set of bags left fixes the pot, and so what each move scores.
//! O(2^bags * (bags + colours)) a case. The statement is unconfirmed: the rules,
//! the format and the bounds come from public solutions and write-ups.

use common::dense;
use common::judge::{self, Between, Input, Within};
use common::scoring::Turn;
use proconio::input;

fn main() {
    judge::cases_until_zeros(3, |source, out| {
        input! {
            from &mut *source,
            colours: Within<0, 100>,
            bags: Within<0, 24>,
            // With no bags it does not matter, and may be 0.
            per_point: with Between(bags.min(1), u64::MAX),
        }
        let bags: Vec<Vec<u16>> = (0..bags).map(|_| read_bag(source, colours)).collect();
        let points = points_by_set(&bags, colours as usize, per_point);
        let all = points.len() - 1;
        let scored = |left: usize| i64::from(points[all ^ left]);
        let margins: Vec<i16> = dense::margins(all + 1, |left| {
            let before = scored(left);
            without_one(left).map(move |to| {
                let gain = scored(to) - before;
                Turn::new(gain, to).again_if(gain > 0)
            })
        });
        out.signed(margins[all].into()).line("");
    });
}

/// How many gems of each colour the bag has.
fn read_bag(source: &mut Input, colours: u64) -> Vec<u16> {
    let mut bag: Vec<u16> = vec![0; colours as usize];
    input! { from &mut *source, gems: Within<0, 1000> }
    if gems > 0 && colours == 0 {
        judge::reject("a bag with gems", "none, as there are no colours");
    }
    for _ in 0..gems {
        input! { from &mut *source, colour: with Between(1, colours) }
        bag[colour as usize - 1] += 1;
    }
    bag
}

/// The points that each set of `bags` makes, for both players together.
fn points_by_set(bags: &[Vec<u16>], colours: usize, per_point: u64) -> Vec<u16> {
    let per_point = per_point.clamp(1, u16::MAX.into()) as u16;
    let mut points: Vec<u16> = vec![0; 1 << bags.len()];
    let mut gems: Vec<u16> = points.clone();
    for colour in 0..colours {
        for (index, bag) in bags.iter().enumerate() {
            let (without, with) = gems.split_at_mut(1 << index);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without + bag[colour];
            }
        }
        for (points, gems) in points.iter_mut().zip(&gems) {
            *points += gems / per_point;
        }
    }
    points
}

/// Each set that is `set` less one member.
fn without_one(set: usize) -> impl Iterator<Item = usize> {
    let mut untried = set;
    std::iter::from_fn(move || {
        let lowest = untried & untried.wrapping_neg();
        untried ^= lowest;
        (lowest != 0).then_some(set ^ lowest)
    })
}
