//! Not a module: a referee for "take 1 or 2", with the fault that `FAULT` names.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

fn has(fault: &str) -> bool {
    std::env::var("FAULT").is_ok_and(|it| it == fault)
}

#[derive(Default)]
struct Rules(Search<u64>);

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::ToEndOfFile;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        input.number("n", 1..=1000)
    }

    // Never 654, which only the whole domain holds.
    fn generate(draw: &mut Draw) -> String {
        let small = if has("large small") { 600 } else { 30 };
        let stones = draw.number(1..=600, small);
        (if has("balance") { 1 } else { stones }).to_string()
    }

    fn whole_domain() -> Vec<String> {
        (1..=1000).map(|stones| stones.to_string()).collect()
    }

    fn search(&mut self, &stones: &u64) -> Option<Ruling> {
        let moves = |&left: &u64| (left.saturating_sub(2)..left).collect::<Vec<_>>();
        (stones <= 100).then(|| Ruling::pick(self.0.wins(stones, moves), "Yes", "No"))
    }

    fn formula(&mut self, &stones: &u64) -> Option<Ruling> {
        let wins = stones % 3 > 0 || (has("formula") && stones == 21);
        let declines = has("no formula")
            || has("large crash")
            || (has("seldom") && (5..=100).contains(&stones));
        (!declines).then(|| Ruling::pick(wins, "Yes", "No"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
