//! The rules of HDU 3595: several of Euclid's games, and a turn moves in every unfinished one.

use hdu_referee::{list_with, number, Draw, Problem, Shape};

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

/// Among many games the longest is mostly a win, so for a loss it is played on by one step.
fn aim(draw: &Draw, games: &mut [Pair]) {
    if games.len() > 3 && draw.wants_loss() {
        let longest = games.iter().map(turns).max().unwrap_or(0) & !1;
        for (a, b) in games {
            while turns(&(*a, *b)) > longest {
                (*a, *b) = (*a.min(b), *a.max(b) % *a.min(b));
            }
        }
    }
}

fn main() {
    let games = list_with(
        number("N", 0..=1000).generated(1..=1000).small(3),
        |count| {
            let heap = number("a heap", 0..=1000).small([0, 300, 60, 16][count.min(3) as usize]);
            (heap.clone(), heap)
        },
    );
    Problem::to_end_of_file(games.adjusted(|draw, games| aim(draw, games)))
        .words("MM", "GG")
        // Finished games, and the longest ones, which are Fibonacci neighbours.
        .edges([
            vec![(0, 1000), (1000, 0)],
            vec![(1000, 1)],
            vec![(987, 610)],
        ])
        .edges([vec![(377, 610)], vec![(0, 0), (377, 610), (610, 987)]])
        .moves(|games| moves(games))
        .searched_when(|games| {
            let sizes = games.iter().map(|&(a, b)| a.max(b).max(2));
            sizes.fold(1, u64::saturating_mul) <= 4096
        })
        // The longest game decides.
        .formula(|games| games.iter().map(turns).max().unwrap_or(0) % 2 == 1)
        .serve();
}
