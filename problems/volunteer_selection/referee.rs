//! The rules of HDU 2188: add 1 to m to a total, and reach n or more to win.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// How far the total is below n, and the most that a turn may add.
type Position = (u64, u64);

fn moves(&(short, most): &Position) -> Vec<Position> {
    let gifts = if short == 0 { 0 } else { most };
    (1..=gifts)
        .map(|gift| (short.saturating_sub(gift), most))
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::Counted;

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        Ok((input.number("n", 1..=9999)?, input.number("m", 1..=10)?))
    }

    fn generate(draw: &mut Draw) -> String {
        format!("{} {}", draw.number(1..=9999, 30), draw.number(1..=10, 10))
    }

    fn whole_domain() -> Vec<String> {
        let goals = |most| (1..=9999).map(move |goal| format!("{goal} {most}"));
        (1..=10).flat_map(goals).collect()
    }

    fn search(&mut self, &position: &Position) -> Option<Ruling> {
        Some(Ruling::pick(
            self.0.wins(position, moves),
            "Grass",
            "Rabbit",
        ))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
