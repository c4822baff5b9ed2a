//! The referee: this problem's rules, from the statement alone. See docs/referees.md.
//!
//! As it stands it plays an example: one heap of n stones, take 1 or 2, the last stone wins.
//! Write your problem in its place, without looking at the solution, and delete `FILLED_IN`.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// A position holds all that its moves depend on.
type Position = u64;

/// Every position that one turn can leave, exactly as the statement says.
fn moves(&stones: &Position) -> Vec<Position> {
    (1..=stones.min(2)).map(|take| stones - take).collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    // Delete this line when the rest describes your problem.
    const FILLED_IN: bool = false;

    type Case = u64;

    // Or `Framing::EndedBy("0")`, or `Framing::ToEndOfFile`.
    const FRAMING: Framing = Framing::Counted;

    // Delete this line if the statement gives no limit.
    const MOST_CASES: usize = 100;

    // One case, with the stated bounds. `input.list` reads a length and its items.
    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 1..=1_000_000_000)
    }

    // The text of one random case; here n is at most 30 in a small input. Wins and losses are
    // balanced by drawing again. If losses are rare, aim at one when `draw.wants_loss()`.
    fn generate(draw: &mut Draw) -> String {
        draw.number(1..=1_000_000_000, 30).to_string()
    }

    // Optional: cases that chance would miss.
    fn edges() -> Vec<String> {
        vec!["1".into(), "999999999".into(), "1000000000".into()]
    }

    // `None` for a case too large to search. Use `wins_misere` if the last move loses.
    fn search(&mut self, &stones: &u64) -> Option<Ruling> {
        (stones <= 10_000).then(|| Ruling::pick(self.0.wins(stones, moves), "Yes", "No"))
    }

    // Optional: answers what the search cannot. The tests compare the two.
    fn formula(&mut self, &stones: &u64) -> Option<Ruling> {
        Some(Ruling::pick(stones % 3 != 0, "Yes", "No"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
