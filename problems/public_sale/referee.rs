//! The rules of HDU 2149: raise a price by 1 to N, and reach M or more to win.

use hdu_referee::spaced;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// How far the price is below M, and the largest raise.
type Position = (u16, u16);

/// The moves, in the order of their raises.
fn moves(&(short, most): &Position) -> Vec<Position> {
    let raises = if short == 0 { 0 } else { most };
    (1..raises + 1)
        .map(|raise| (short.saturating_sub(raise), most))
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        let cost = input.number("M", 1..=1099)?;
        Ok((cost as u16, input.number("N", 1..=1099)? as u16))
    }

    fn generate(draw: &mut Draw) -> String {
        let (mut cost, most) = (draw.number(1..=1099, 20), draw.number(1..=1099, 12));
        if draw.wants_loss() {
            cost -= cost % (most + 1);
        }
        format!("{cost} {most}")
    }

    fn edges() -> Vec<String> {
        ["1 1", "2 1", "1 1099", "1099 1", "1099 1098", "1099 1099"]
            .map(String::from)
            .into()
    }

    /// All but the long lists of bids, which would come to 887 MB.
    fn whole_domain() -> Vec<String> {
        let pairs = (1..=1099).flat_map(|most| (1..=1099).map(move |cost| (cost, most)));
        let kept = pairs.filter(|&(cost, most)| most < cost || most <= 200);
        kept.map(|(cost, most)| format!("{cost} {most}")).collect()
    }

    fn search(&mut self, position: &Position) -> Option<Ruling> {
        if !self.0.wins(*position, moves) {
            return Some(Ruling::new(false, "none"));
        }
        let winning = (1..)
            .zip(moves(position))
            .filter(|&(_, next)| !self.0.wins(next, moves));
        let bids: Vec<u64> = winning.map(|(bid, _)| bid).collect();
        Some(Ruling::new(true, spaced(&bids)))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
