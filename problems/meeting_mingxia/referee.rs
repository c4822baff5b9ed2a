//! The rules of HDU 2897: take p to q coins, or all of fewer than p, and lose by taking the last.

use hdu_referee::spaced;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The bounds are unconfirmed, so generated numbers stay where any `int` solution is safe.
const LARGEST: u64 = 65_535;

/// The coins, the least take and the greatest.
type Position = [u64; 3];

fn moves(&[coins, least, most]: &Position) -> Vec<Position> {
    let takes = least.min(coins).max(1)..=most.min(coins);
    takes.map(|take| [coins - take, least, most]).collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        let any = u64::from(u32::MAX);
        let coins = input.number("n", 1..=any)?;
        let least = input.number("p", 1..=any)?;
        Ok([coins, least, input.number("q", least..=any)?])
    }

    fn generate(draw: &mut Draw) -> String {
        let limit = if draw.one_in(2) { 100 } else { LARGEST };
        let (a, b) = (draw.number(1..=limit, 12), draw.number(1..=limit, 12));
        spaced(&[draw.number(1..=LARGEST, 80), a.min(b), a.max(b)])
    }

    /// Both sides of each place where the answer changes.
    fn edges() -> Vec<String> {
        let mut cases = vec![[LARGEST; 3], [1, LARGEST, LARGEST], [LARGEST, 1, LARGEST]];
        for (p, q) in [(1, 1), (3, 3), (4, 9), (10_000, 20_000)] {
            let coins = [1, p, p + 1, p + q, p + q + 1, 2 * p + q, 2 * p + q + 1];
            cases.extend(coins.map(|coins| [coins, p, q]));
        }
        cases.iter().map(|case| spaced(case)).collect()
    }

    fn search(&mut self, &position: &Position) -> Option<Ruling> {
        (position[0] <= 500).then(|| ruling(self.0.wins_misere(position, moves)))
    }

    /// From one coin on, p losses and q wins follow each other.
    fn formula(&mut self, &[coins, least, most]: &Position) -> Option<Ruling> {
        Some(ruling((coins - 1) % (least + most) >= least))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "WIN", "LOST")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
