//! The rules of HDU 5754: move a chess piece towards a corner. Reaching it wins, and being stuck
//! anywhere else is a draw.

use std::sync::OnceLock;

use hdu_referee::{number, Draw, Problem, Ruling, Shape};

const SIDE: usize = 1000;
const LOSS: i8 = -1;
const DRAW: i8 = 0;
const WIN: i8 = 1;

/// The mover's result, by the rows and columns still to go, if a move is one of `steps` taken up
/// to `reach` times. Each cell offers its result to every cell that has a move to it.
fn table(steps: &[(usize, usize)], reach: usize) -> Vec<[i8; SIDE]> {
    let mut best = vec![[LOSS; SIDE]; SIDE];
    for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
        if (a, b) != (0, 0) && steps.iter().all(|&(down, right)| down > a || right > b) {
            best[a][b] = DRAW;
        }
        let offer = -best[a][b];
        for &(down, right) in steps.iter().filter(|_| offer > LOSS) {
            let line = (1..=reach).map(|times| (a + times * down, b + times * right));
            for (a, b) in line.take_while(|&(a, b)| a.max(b) < SIDE) {
                best[a][b] = best[a][b].max(offer);
            }
        }
    }
    best
}

fn result(&(piece, n, m): &(u64, u64, u64)) -> i8 {
    static TABLES: [OnceLock<Vec<[i8; SIDE]>>; 4] = [const { OnceLock::new() }; 4];
    let table = TABLES[piece as usize - 1].get_or_init(|| match piece {
        1 => table(&[(0, 1), (1, 0), (1, 1)], 1),
        2 => table(&[(0, 1), (1, 0)], SIDE),
        3 => table(&[(1, 2), (2, 1)], 1),
        _ => table(&[(0, 1), (1, 0), (1, 1)], SIDE),
    });
    table[n as usize - 1][m as usize - 1]
}

/// Most pieces seldom lose, and the knight seldom wins either.
fn aim(draw: &mut Draw, (piece, n, m): &mut (u64, u64, u64)) {
    let wanted = if draw.wants_loss() { LOSS } else { WIN };
    let mut others = (*m..=1000).chain(2..*m);
    if !draw.one_in(3) {
        *m = others
            .find(|&m| result(&(*piece, *n, m)) == wanted)
            .unwrap_or(*m);
    }
}

fn main() {
    let side = |name| number(name, 2..=1000).small(12);
    Problem::counted((number("type", 1..=4), side("N"), side("M")).adjusted(aim))
        .most_cases(1000)
        .search(|case| match result(case) {
            DRAW => Ruling::of_queries(&[], "D"),
            decided => Ruling::pick(decided == WIN, "B", "G"),
        })
        .searched_when(|_| true)
        // All 4 million cases take seconds.
        .listed_when(|&(_, n, m)| n.max(m) <= 100)
        .serve();
}
