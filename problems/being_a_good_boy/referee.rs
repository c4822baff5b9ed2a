//! The rules of HDU 1850: Nim, and the number of winning first moves.

use hdu_referee::{counted, in_one_part, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("M", 2..=100, |input| input.number("a heap", 1..=1_000_000))
    }

    fn generate(draw: &mut Draw) -> String {
        counted(&draw.heaps(2..=100, 1..=1_000_000))
    }

    fn edges() -> Vec<String> {
        [&[1, 1][..], &[7, 7, 7], &[1_000_000; 99], &[1_000_000; 100]]
            .map(counted)
            .into()
    }

    fn search(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| (0..heap).map(Some));
        let wins = |next: &Vec<u64>| !self.0.wins(next.clone(), moves);
        small_enough(heaps).then(|| ruling(moves(heaps).into_iter().filter(wins).count()))
    }

    /// Bouton: one winning move in each heap with a 1 in the highest column whose sum is odd.
    fn formula(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let column = |bit: u32| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count();
        Some(ruling(
            (0..20)
                .rev()
                .map(column)
                .find(|ones| ones % 2 == 1)
                .unwrap_or(0),
        ))
    }
}

fn ruling(winning_moves: usize) -> Ruling {
    Ruling::new(winning_moves > 0, winning_moves.to_string())
}

fn main() {
    hdu_referee::serve::<Rules>();
}
