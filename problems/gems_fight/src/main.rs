//! HDU 4778, Gems Fight!: empty a bag into a shared pot, where every S gems of a
//! colour make a point; who scores moves again. Print the opener's best margin.
//!
//! The set of bags left fixes the pot, and so what each move scores.
//! O(2^bags * (bags + colours)) a case. The statement is unconfirmed: the rules,
//! the format and the bounds come from public solutions and write-ups.

use common::dense::{self, Positions, Subsets};
use common::judge::{self, Between, Index, Input, Size};
use common::scoring::Turn;
use common::{input, Set};

fn main() {
    judge::cases_until_zeros(3, |source, out| {
        input! { from source, colours: Size<0, 100>, count: Size<0, 24> }
        // With no bags it does not matter, and may be 0.
        input! { from source, per_point: with Between(u64::from(count > 0), u64::MAX) }
        let bags: Vec<Vec<u16>> = (0..count).map(|_| read_bag(source, colours)).collect();
        let points = points_by_set(&bags, colours, per_point);
        let (sets, all) = (Subsets(count), Set::below(count));
        let scored = |left: Set| i64::from(points[sets.number(all - left)]);
        let margins: Vec<i16> = dense::margins(sets, |left| {
            let before = scored(left);
            left.without_each().map(move |to| {
                let gain = scored(to) - before;
                Turn::new(gain, to).again_if(gain > 0)
            })
        });
        out.signed(margins[sets.number(all)].into()).line("");
    });
}

/// How many gems of each colour the bag has.
fn read_bag(source: &mut Input, colours: usize) -> Vec<u16> {
    let mut bag: Vec<u16> = vec![0; colours];
    input! { from source, gems: Size<0, 1000> }
    if gems > 0 && colours == 0 {
        judge::reject("a bag with gems", "none, as there are no colours");
    }
    for _ in 0..gems {
        input! { from source, colour: with Index(1..=colours) }
        bag[colour] += 1;
    }
    bag
}

/// The points that each set of `bags` makes, for both players together.
fn points_by_set(bags: &[Vec<u16>], colours: usize, per_point: u64) -> Vec<u16> {
    let per_point = u16::try_from(per_point.max(1)).unwrap_or(u16::MAX);
    let mut points: Vec<u16> = vec![0; Subsets(bags.len()).count()];
    for colour in 0..colours {
        let gems = Subsets::sums(bags.iter().map(|bag| bag[colour]));
        for (points, gems) in points.iter_mut().zip(gems) {
            *points += gems / per_point;
        }
    }
    points
}
