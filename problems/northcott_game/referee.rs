//! The rules of HDU 1730: slide your piece in one row, either way, without crossing the other's.

use hdu_referee::{in_one_part, paired};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The column of the player to move, then the other player's.
type Row = (u64, u64);

/// The width of the board, and its rows.
type Board = (u64, Vec<Row>);

fn moves((width, rows): &Board) -> Vec<Board> {
    // The other player moves next, so every row is turned round.
    let turned: Vec<Row> = rows.iter().map(|&(mine, theirs)| (theirs, mine)).collect();
    let slides = |(theirs, mine): Row| {
        let side = if mine < theirs {
            1..theirs
        } else {
            theirs + 1..width + 1
        };
        side.filter(move |&column| column != mine)
            .map(move |column| Some((theirs, column)))
    };
    in_one_part(&turned, slides)
        .into_iter()
        .map(|rows| (*width, rows))
        .collect()
}

fn gap(&(mine, theirs): &Row) -> u64 {
    mine.abs_diff(theirs) - 1
}

#[derive(Default)]
struct Rules(Search<Board>);

impl Referee for Rules {
    type Case = Board;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Board, Invalid> {
        let height = input.number("n", 1..=1000)?;
        let width = input.number("m", 2..=100)?;
        let rows = input.repeat(height, |input| {
            let mine = input.number("a column", 1..=width)?;
            let theirs = input.number("a column", 1..=width)?;
            input.require(mine != theirs, "two pieces cannot share a cell")?;
            Ok((mine, theirs))
        })?;
        Ok((width, rows))
    }

    fn generate(draw: &mut Draw) -> String {
        let height = draw.length(1..=1000, 3);
        let width = draw.number(2..=100, [12, 8, 6][height.min(3) as usize - 1]);
        let row = |_| {
            let mine = draw.any(1..=width);
            (mine, (mine - 1 + draw.any(1..=width - 1)) % width + 1)
        };
        let mut rows: Vec<Row> = (0..height).map(row).collect();
        draw.aim_at_loss(&mut rows, gap, |&(mine, _), gap| {
            let left = mine.checked_sub(gap + 1).filter(|&column| column > 0);
            let right = Some(mine + gap + 1).filter(|&column| column <= width);
            Some((mine, left.or(right)?))
        });
        paired(&[height, width], &rows)
    }

    fn edges() -> Vec<String> {
        vec![
            paired(&[1, 2], &[(1, 2)]),
            paired(&[1, 3], &[(2, 3)]),
            paired(&[1, 100], &[(100, 1)]),
            paired(&[2, 100], &[(100, 1), (1, 100)]),
            paired(&[999, 100], &[(1, 100); 999]),
            paired(&[1000, 100], &[(1, 100); 1000]),
        ]
    }

    fn search(&mut self, board: &Board) -> Option<Ruling> {
        let (width, height) = (board.0, board.1.len() as u32);
        let states = (width * (width - 1) / 2).saturating_pow(height);
        (states.saturating_mul(width) <= 30_000).then(|| {
            let wins = self.0.wins_with_cycles(board.clone(), moves);
            ruling(wins.expect("the statement has no answer for a draw"))
        })
    }

    /// The gaps are Nim heaps, since a retreat can be followed by the same distance.
    fn formula(&mut self, (_, rows): &Board) -> Option<Ruling> {
        Some(ruling(rows.iter().fold(0, |sum, row| sum ^ gap(row)) != 0))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "I WIN!", "BAD LUCK!")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
