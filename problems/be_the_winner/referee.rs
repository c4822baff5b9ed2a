//! The rules of HDU 2509: take a run of adjacent apples from a row; taking the last loses.

use hdu_referee::{counted, in_one_part};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// What is left of a row on the two sides of each run.
fn leaves(row: u64) -> impl Iterator<Item = impl Iterator<Item = u64>> {
    let sides = (0..row).flat_map(move |left| (0..row - left).map(move |right| [left, right]));
    sides.map(|sides| sides.into_iter().filter(|&side| side > 0))
}

#[derive(Default)]
struct Rules(Search<Vec<u64>>);

impl Referee for Rules {
    type Case = Vec<u64>;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Vec<u64>, Invalid> {
        input.list("n", 1..=100, |input| input.number("a row", 1..=100))
    }

    fn generate(draw: &mut Draw) -> String {
        counted(&draw.heaps(1..=100, 1..=100))
    }

    fn edges() -> Vec<String> {
        [
            &[1][..],
            &[1, 1],
            &[1; 99],
            &[1; 100],
            &[100; 99],
            &[100; 100],
        ]
        .map(counted)
        .into()
    }

    fn search(&mut self, rows: &Vec<u64>) -> Option<Ruling> {
        let moves = |rows: &Vec<u64>| in_one_part(rows, leaves);
        // Splitting multiplies the positions, and long rows most of all.
        let small = rows.iter().map(|row| row * row).sum::<u64>() <= 5 * 7 * 7;
        small.then(|| ruling(self.0.wins_misere(rows.clone(), moves)))
    }

    /// Splitting a row reaches no value that shortening it cannot, so this is misère Nim.
    fn formula(&mut self, rows: &Vec<u64>) -> Option<Ruling> {
        Some(ruling(match rows.iter().filter(|&&row| row > 1).count() {
            0 => rows.len() % 2 == 0,
            1 => true,
            _ => rows.iter().fold(0, |odd, row| odd ^ row) != 0,
        }))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Yes", "No")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
