//! The rules of HDU 4315: move one person up, passing nobody, and win by taking the king to the top.

// A referee is never submitted, so it may use more than the judge's Rust has.
#![allow(clippy::incompatible_msrv)]

use std::collections::BTreeSet;

use hdu_referee::{small_enough, spaced};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 99_999;

/// The king's rank from the top, which is k, and everyone's cell. The summit is cell 0.
type Hill = (usize, Vec<u64>);

fn moves((king, cells): &Hill) -> Vec<Hill> {
    let mut hills = Vec::new();
    if cells[king - 1] == 0 {
        return hills;
    }
    let mut highest_free = 0;
    for (person, &cell) in cells.iter().enumerate() {
        for target in highest_free..cell {
            let mut next = cells.clone();
            next[person] = target;
            hills.push((*king, next));
        }
        highest_free = if cell == 0 { 0 } else { cell + 1 };
    }
    hills
}

/// People pair off from the bottom, and each gap within a pair is a Nim heap. One left over
/// counts the way to the summit, or to the cell below it if arriving would free the king.
fn heaps((king, cells): &Hill) -> Vec<(usize, u64)> {
    let heap = |person: usize| match person {
        0 => cells[0] - u64::from(*king == 2),
        _ => cells[person] - cells[person - 1] - 1,
    };
    (0..cells.len())
        .rev()
        .step_by(2)
        .map(|person| (person, heap(person)))
        .collect()
}

fn text(king: usize, cells: &[u64]) -> String {
    format!("{} {king}\n{}", cells.len(), spaced(cells))
}

#[derive(Default)]
struct Rules(Search<Hill>);

impl Referee for Rules {
    type Case = Hill;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Hill, Invalid> {
        let count = input.number("N", 1..=1000)?;
        let king = input.number("k", 1..=count)?;
        let cells = input.repeat(count, |input| input.number("a cell", 1..=LARGEST))?;
        input.require(cells.is_sorted_by(|a, b| a < b), "the cells must increase")?;
        Ok((king as usize, cells))
    }

    fn generate(draw: &mut Draw) -> String {
        // The parity of the count matters, so the largest alone will not do.
        let count = (draw.length(1..=1000, 7) - draw.any(0..=1)).max(1);
        let most = if draw.one_in(2) { count.min(3) } else { count };
        let king = draw.any(1..=most) as usize;
        let mut cells = BTreeSet::new();
        while cells.len() < count as usize {
            cells.insert(draw.number(1..=LARGEST, 13));
        }
        let mut hill = (king, cells.into_iter().collect());
        let before = heaps(&hill);
        let mut after = before.clone();
        draw.aim_at_loss(
            &mut after,
            |&(_, heap)| heap,
            |&(person, old), heap| (heap <= old).then_some((person, heap)),
        );
        for ((person, old), (_, new)) in before.into_iter().zip(after) {
            hill.1[person] -= old - new;
        }
        text(king, &hill.1)
    }

    /// Each special rank of the king, with an odd and an even count.
    fn edges() -> Vec<String> {
        let packed: Vec<u64> = (1..=1000).collect();
        let hills = [
            &[1, 2, 3][..],
            &[1, 2, 4],
            &[1, 2, 3, 4],
            &[49_999, 50_000, LARGEST],
            &packed,
            &packed[..999],
        ];
        let ranked = hills
            .iter()
            .flat_map(|cells| [1, 2, 3, cells.len()].map(|king| text(king, cells)));
        ranked
            .chain([text(1, &[LARGEST]), text(2, &[LARGEST - 1, LARGEST])])
            .collect()
    }

    fn search(&mut self, hill: &Hill) -> Option<Ruling> {
        let lowest = hill.1[hill.1.len() - 1];
        (lowest <= 14 || small_enough(&hill.1)).then(|| ruling(self.0.wins(hill.clone(), moves)))
    }

    fn formula(&mut self, hill: &Hill) -> Option<Ruling> {
        let sum = heaps(hill).iter().fold(0, |sum, (_, heap)| sum ^ heap);
        Some(ruling(hill.0 == 1 || sum != 0))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Alice", "Bob")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
