//! The rules of HDU 1907: Nim in which taking the last item loses.

use hdu_referee::{counted, in_one_part, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 474;

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("N", 1..=47, |input| input.number("a heap", 1..=4747))
    }

    fn generate(draw: &mut Draw) -> String {
        counted(&draw.heaps(1..=47, 1..=4747))
    }

    fn edges() -> Vec<String> {
        [
            &[1][..],
            &[1, 1],
            &[1; 46],
            &[1; 47],
            &[4747; 46],
            &[4747; 47],
        ]
        .map(counted)
        .into()
    }

    fn search(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| (0..heap).map(Some));
        let small = small_enough(heaps) && heaps.iter().all(|&heap| heap <= 100);
        small.then(|| ruling(self.0.wins_misere(heaps.clone(), moves)))
    }

    /// Bouton: as in Nim while two heaps exceed 1; one such heap lets the opener fix the parity.
    fn formula(&mut self, heaps: &Vec<u64>) -> Option<Ruling> {
        Some(ruling(
            match heaps.iter().filter(|&&heap| heap > 1).count() {
                0 => heaps.len() % 2 == 0,
                1 => true,
                _ => heaps.iter().fold(0, |odd, heap| odd ^ heap) != 0,
            },
        ))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "John", "Brother")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
