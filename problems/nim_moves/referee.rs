//! The rules of HDU 2176: Nim, and every winning move in input order.

use hdu_referee::{counted, in_one_part, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The statement gives no bound, so generated heaps fit the `int` that solutions assume.
const LARGEST: u64 = i32::MAX as u64;

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("m", 1..=200_000, |input| {
            input.number("a heap", 1..=u64::MAX)
        })
    }

    fn generate(draw: &mut Draw) -> String {
        counted(&draw.heaps(1..=200_000, 1..=LARGEST))
    }

    fn edges() -> Vec<String> {
        [
            &[1][..],
            &[7, 7, 7],
            &[LARGEST],
            &[LARGEST; 2],
            &vec![1; 200_000],
        ]
        .map(counted)
        .into()
    }

    fn search(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| (0..heap).map(Some));
        small_enough(heaps).then(|| {
            // `in_one_part` lists its moves in this order.
            let named = heaps
                .iter()
                .flat_map(|&heap| (0..heap).map(move |left| (heap, left)));
            let winning = named
                .zip(moves(heaps))
                .filter(|(_, next)| !self.0.wins(next.clone(), moves));
            ruling(winning.map(|(named, _)| named))
        })
    }

    /// Bouton: flip the odd binary columns, in any heap with a 1 in the highest of them.
    fn formula(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let odd = heaps.iter().fold(0, |odd, heap| odd ^ heap);
        let highest = odd.checked_ilog2().map_or(0, |bit| 1 << bit);
        let movable = heaps.iter().filter(|&heap| heap & highest != 0);
        Some(ruling(movable.map(|&heap| (heap, heap ^ odd))))
    }
}

fn ruling(winning: impl Iterator<Item = (u64, u64)>) -> Ruling {
    let lines: Vec<String> = winning
        .map(|(before, after)| format!("\n{before} {after}"))
        .collect();
    if lines.is_empty() {
        Ruling::new(false, "No")
    } else {
        Ruling::new(true, format!("Yes{}", lines.concat()))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
