//! The rules of HDU 3595: several of Euclid's games, and a turn moves in every unfinished one.

use hdu_referee::paired;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

type Pair = (u64, u64);

fn moves(games: &[Pair]) -> Vec<Vec<Pair>> {
    let mut positions = vec![Vec::new()];
    for &(a, b) in games.iter().filter(|&&(a, b)| a > 0 && b > 0) {
        let (smaller, larger) = (a.min(b), a.max(b));
        let results = (1..=larger / smaller).map(|times| (smaller, larger - times * smaller));
        positions = results
            .flat_map(|game| {
                positions
                    .iter()
                    .map(move |earlier| [earlier, &[game][..]].concat())
            })
            .collect();
    }
    // With every game finished there is no move, and not one move that does nothing.
    positions.retain(|games| !games.is_empty());
    positions
}

/// The turns that a game lasts when its winner delays and its loser hurries. A quotient of 1
/// is one forced turn; a larger one takes a second turn if that makes the total odd.
fn turns(&(a, b): &Pair) -> u64 {
    let (smaller, larger) = (a.min(b), a.max(b));
    if smaller == 0 {
        return 0;
    }
    let total = 1 + turns(&(larger % smaller, smaller));
    total | u64::from(larger / smaller > 1)
}

fn text(games: &[Pair]) -> String {
    paired(&[games.len() as u64], games)
}

#[derive(Default)]
struct Rules(Search<Vec<Pair>>);

impl Referee for Rules {
    type Case = Vec<Pair>;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Vec<Pair>, Invalid> {
        let heap = |input: &mut Input| input.number("a heap", 0..=1000);
        input.list("N", 0..=1000, |input| Ok((heap(input)?, heap(input)?)))
    }

    fn generate(draw: &mut Draw) -> String {
        let count = draw.length(1..=1000, 3);
        let small = [300, 60, 16][count.min(3) as usize - 1];
        let game = |_| (draw.number(0..=1000, small), draw.number(0..=1000, small));
        let mut games: Vec<Pair> = (0..count).map(game).collect();
        if count > 3 && draw.wants_loss() {
            // Among many games the longest is mostly a win, so it is played on by one step.
            let longest = games.iter().map(turns).max().unwrap_or(0) & !1;
            for game in &mut games {
                while turns(game) > longest {
                    let (smaller, larger) = (game.0.min(game.1), game.0.max(game.1));
                    *game = (smaller, larger % smaller);
                }
            }
        }
        text(&games)
    }

    /// Finished games, and the longest ones, which are Fibonacci neighbours.
    fn edges() -> Vec<String> {
        [
            &[(0, 0)][..],
            &[(0, 1000), (1000, 0)],
            &[(1000, 1)],
            &[(1000, 1000); 1000],
            &[(987, 610)],
            &[(377, 610)],
            &[(0, 0), (377, 610), (610, 987)],
        ]
        .map(text)
        .into()
    }

    fn search(&mut self, games: &Vec<Pair>) -> Option<Ruling> {
        let size = games
            .iter()
            .map(|&(a, b)| a.max(b).max(2))
            .fold(1, u64::saturating_mul);
        (size <= 4096).then(|| ruling(self.0.wins(games.clone(), |games| moves(games))))
    }

    /// The longest game decides.
    fn formula(&mut self, games: &Vec<Pair>) -> Option<Ruling> {
        Some(ruling(games.iter().map(turns).max().unwrap_or(0) % 2 == 1))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "MM", "GG")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
