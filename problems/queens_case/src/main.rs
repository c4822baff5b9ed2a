//! HDU 3514, Queen's Case: a queen and then an army step about a maze. She is
//! caught on meeting it, and escapes if she is on an exit after its turn.
//!
//! Play can go on for ever, so work back from the captures and the escapes; what
//! is never reached is a draw. O(cells^2) a case, with no stored edges.

use common::graph::Backward;
use common::judge::{self, Grid, Size};
use common::{input, Outcome};
use itertools::Itertools;

/// The positions of more would be too many for `Backward`.
const MOST_CELLS: usize = 2200;
/// A position is the two pieces' cells, and then which of them is to move.
type Position = [usize; 3];
const QUEEN: usize = 0;
const ARMY: usize = 1;

fn main() {
    judge::cases_until_zeros(2, |source, out| {
        input! {
            from source,
            width: Size<1, 2200>,
            height: Size<1, 2200>,
            map: with Grid(height, width, ".#QAE"),
        }
        let (letters, steps) = floor_plan(&map);
        let cells = letters.len();
        let find = |letter: u8| {
            let found = letters.iter().positions(|&it| it == letter).collect_vec();
            if found.len() != 1 {
                let (count, letter) = (found.len(), char::from(letter));
                judge::reject(format_args!("{count} of {letter} in this maze"), "one");
            }
            found[0]
        };

        let ending = |position: Position| match position {
            [queen, army, turn] if queen == army => Some(Outcome::win_if(turn == ARMY)),
            [queen, _, QUEEN] if letters[queen] == b'E' => Some(Outcome::N),
            _ => None,
        };
        // A step can be taken back, so this gives the moves into a position too.
        let step = |[queen, army, turn]: Position, piece: usize| {
            let from = if piece == QUEEN { queen } else { army };
            steps[from].iter().map(move |&to| match piece {
                QUEEN => [to, army, 1 - turn],
                _ => [queen, to, 1 - turn],
            })
        };
        let moves =
            |at @ [.., turn]: Position| step(at, turn).filter(move |_| ending(at).is_none());
        let moves_into = |at @ [.., turn]: Position| step(at, 1 - turn);
        let game = Backward::new([cells, cells, 2], moves, moves_into, ending);
        let start = [find(b'Q'), find(b'A'), QUEEN];
        out.line(match game.expect("the cells are few").outcome(start) {
            Some(Outcome::N) => "Queen can escape.",
            Some(Outcome::P) => "Army can catch Queen.",
            None => "Queen can not escape and Army can not catch Queen.",
        });
    });
}

/// Numbers the cells that are not walls. Gives each one's letter, and where a turn there can end.
fn floor_plan(map: &[Vec<u8>]) -> (Vec<u8>, Vec<Vec<usize>>) {
    let (mut letters, mut steps): (Vec<u8>, Vec<Vec<usize>>) = (Vec::new(), Vec::new());
    let mut above: Vec<Option<usize>> = vec![None; map[0].len()];
    for row in map {
        let mut left = None;
        for (&letter, above) in row.iter().zip(&mut above) {
            let here = (letter != b'#').then_some(letters.len());
            if let Some(cell) = here {
                if cell == MOST_CELLS {
                    judge::reject(
                        "a larger maze",
                        format_args!("at most {MOST_CELLS} open cells"),
                    );
                }
                letters.push(letter);
                steps.push(vec![cell]);
                for side in [left, *above].into_iter().flatten() {
                    steps[cell].push(side);
                    steps[side].push(cell);
                }
            }
            (left, *above) = (here, here);
        }
    }
    (letters, steps)
}
