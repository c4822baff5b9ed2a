//! The rules of HDU 1517: multiply p by 2 to 9, and make it n or more to win.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 4_294_967_294;

/// The product so far, and n.
type Position = (u64, u64);

fn moves(&(product, goal): &Position) -> Vec<Position> {
    (2..=9)
        .filter(|_| product < goal)
        .map(|factor| (product * factor, goal))
        .collect()
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 2..=LARGEST)
    }

    fn generate(draw: &mut Draw) -> String {
        draw.number(2..=LARGEST, 400).to_string()
    }

    /// Where the answer changes, and where `i32` ends.
    fn edges() -> Vec<String> {
        let changes = (0..=7).flat_map(|rounds| [1, 9].map(|last| last * 18u64.pow(rounds)));
        let near = changes
            .chain([1 << 31, LARGEST])
            .flat_map(|goal| goal - 1..=goal + 2);
        near.filter(|goal| (2..=LARGEST).contains(goal))
            .map(|goal| goal.to_string())
            .collect()
    }

    fn search(&mut self, &goal: &u64) -> Option<Ruling> {
        Some(ruling(self.0.wins((1, goal), moves)))
    }

    /// For large inputs. Stan wins just when 18^k < n <= 9 * 18^k for some k.
    fn formula(&mut self, &goal: &u64) -> Option<Ruling> {
        Some(ruling(goal <= 9 * 18u64.pow((goal - 1).ilog(18))))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Stan wins.", "Ollie wins.")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
