//! The rules of HDU 1846: one heap of n, take 1 to m, the last stone wins.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The stones left, and the most that a turn may take.
type Position = (u16, u16);

fn moves(&(stones, most): &Position) -> Vec<Position> {
    (1..most.min(stones) + 1)
        .map(|take| (stones - take, most))
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        let stones = input.number("n", 1..=1000)?;
        Ok((stones as u16, input.number("m", 1..=1000)? as u16))
    }

    fn generate(draw: &mut Draw) -> String {
        let (mut stones, most) = (draw.number(1..=1000, 20), draw.number(1..=1000, 8));
        if draw.wants_loss() {
            stones -= stones % (most + 1);
        }
        format!("{stones} {most}")
    }

    fn edges() -> Vec<String> {
        ["1 1", "2 1", "1 1000", "1000 1", "1000 999", "1000 1000"]
            .map(String::from)
            .into()
    }

    fn whole_domain() -> Vec<String> {
        let heaps = |most| (1..=1000).map(move |stones| format!("{stones} {most}"));
        (1..=1000).flat_map(heaps).collect()
    }

    fn search(&mut self, &position: &Position) -> Option<Ruling> {
        Some(Ruling::pick(
            self.0.wins(position, moves),
            "first",
            "second",
        ))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
