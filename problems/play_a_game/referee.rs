//! The rules of HDU 1564: step a stone from a corner to side neighbours that it has not visited.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 10_000;

/// The side of the board, the stone's cell, and a bit for each visited cell.
type Position = (u64, u64, u64);

fn moves(&(side, cell, visited): &Position) -> Vec<Position> {
    let (row, column) = (cell / side, cell % side);
    let neighbours = [
        (row + 1, column),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
    ];
    neighbours
        .into_iter()
        .filter(|&(row, column)| row < side && column < side)
        .map(|(row, column)| row * side + column)
        .filter(|next| visited >> next & 1 == 0)
        .map(|next| (side, next, visited | 1 << next))
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::EndedBy("0");

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 1..=LARGEST)
    }

    fn generate(draw: &mut Draw) -> String {
        draw.number(1..=LARGEST, 6).to_string()
    }

    fn edges() -> Vec<String> {
        [1, 2, 3, LARGEST - 1, LARGEST]
            .map(|n| n.to_string())
            .into()
    }

    fn whole_domain() -> Vec<String> {
        (1..=LARGEST).map(|n| n.to_string()).collect()
    }

    fn search(&mut self, &side: &u64) -> Option<Ruling> {
        (side <= 6).then(|| ruling(self.0.wins((side, 0, 1), moves)))
    }

    /// Dominoes cover the board, or all of it but the corner. Whoever completes them wins.
    fn formula(&mut self, &side: &u64) -> Option<Ruling> {
        let unvisited = side * side - 1;
        Some(ruling(unvisited % 2 == 1))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "8600", "ailyanlu")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
