//! The rules of HDU 1849: slide one token to any lower cell, the last mover wins.

use hdu_referee::{counted, in_one_part, small_enough};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("m", 1..=1000, |input| input.number("a cell", 0..=1000))
    }

    fn generate(draw: &mut Draw) -> String {
        counted(&draw.heaps(1..=1000, 0..=1000))
    }

    fn edges() -> Vec<String> {
        [
            &[0][..],
            &[0, 5],
            &[3, 0, 3],
            &[1000],
            &[0; 1000],
            &[1000; 1000],
        ]
        .map(counted)
        .into()
    }

    fn search(&mut self, cells: &Vec<u64>) -> Option<Ruling> {
        let moves = |cells: &Vec<u64>| in_one_part(cells, |cell| (0..cell).map(Some));
        small_enough(cells).then(|| ruling(self.0.wins(cells.clone(), moves)))
    }

    /// Bouton: a position is lost when every binary column has an even sum.
    fn formula(&mut self, cells: &Vec<u64>) -> Option<Ruling> {
        let column = |bit| cells.iter().map(|cell| cell >> bit & 1).sum::<u64>();
        Some(ruling((0..10).any(|bit: u32| column(bit) % 2 == 1)))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Rabbit Win!", "Grass Win!")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
