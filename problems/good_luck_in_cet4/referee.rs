//! The rules of HDU 1847: n cards, take a power of two, the last card wins.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

fn moves(&cards: &u64) -> Vec<u64> {
    let powers = (0..).map(|exponent| 1 << exponent);
    powers
        .take_while(|&take| take <= cards)
        .map(|take| cards - take)
        .collect()
}

#[derive(Default)]
struct Rules(Search<u64>);

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 1..=1000)
    }

    fn generate(draw: &mut Draw) -> String {
        draw.number(1..=1000, 40).to_string()
    }

    fn whole_domain() -> Vec<String> {
        (1..=1000).map(|cards| format!("{cards}")).collect()
    }

    fn search(&mut self, &cards: &u64) -> Option<Ruling> {
        Some(Ruling::pick(self.0.wins(cards, moves), "Kiki", "Cici"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
