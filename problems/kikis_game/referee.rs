//! The rules of HDU 2147: a coin steps left, down or down-left, and no move loses.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The coin's row and column, counted from 1 at the bottom left.
type Position = (u16, u16);

fn moves(&(row, column): &Position) -> Vec<Position> {
    let steps = [(row, column - 1), (row - 1, column), (row - 1, column - 1)];
    steps
        .into_iter()
        .filter(|&(row, column)| row >= 1 && column >= 1)
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        let rows = input.number("n", 1..=2000)?;
        Ok((rows as u16, input.number("m", 1..=2000)? as u16))
    }

    fn generate(draw: &mut Draw) -> String {
        format!(
            "{} {}",
            draw.number(1..=2000, 12),
            draw.number(1..=2000, 12)
        )
    }

    fn edges() -> Vec<String> {
        ["1 1", "1 2000", "2000 1", "1999 1999", "2000 2000"]
            .map(String::from)
            .into()
    }

    fn whole_domain() -> Vec<String> {
        let boards = |rows| (1..=2000).map(move |columns| format!("{rows} {columns}"));
        (1..=2000).flat_map(boards).collect()
    }

    fn search(&mut self, &corner: &Position) -> Option<Ruling> {
        Some(Ruling::pick(
            self.0.wins(corner, moves),
            "Wonderful!",
            "What a pity!",
        ))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
