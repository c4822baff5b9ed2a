//! The rules of HDU 6597: on one of several 3 x 3 boards, Alice removes an `O` with its
//! neighbours in its row, its column or both, and Bob removes an `X`.

use std::sync::OnceLock;

use hdu_referee::{in_one_part, Draw, Framing, Input, Invalid, Referee, Ruling, Search, Size};

/// Bits 0 to 8 are the cells with an `O`, and bits 9 to 17 those with an `X`.
type Board = usize;

fn moves(board: Board, alice: bool) -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in (0..9).filter(|cell| board >> (cell + if alice { 0 } else { 9 }) & 1 == 1) {
        let across = (0b111 << cell >> 1) & (0b111 << (cell / 3 * 3));
        let down = (0b1001001 << cell >> 3) & 0o777;
        let cleared: &[usize] = if alice {
            &[across, down, across | down]
        } else {
            &[1 << cell]
        };
        boards.extend(cleared.iter().map(|cells| board & !(cells | cells << 9)));
    }
    boards
}

fn all_boards() -> impl Iterator<Item = Board> {
    (0..1 << 18).filter(|board| board & board >> 9 == 0)
}

/// Walks down Conway's tree of numbers to the first that fits. Floats hold these exactly.
fn values() -> Vec<f64> {
    let mut values = vec![0.0; 1 << 18];
    for board in all_boards() {
        let options = |alice| moves(board, alice).into_iter().map(|to| values[to]);
        let low = options(true).fold(f64::MIN, f64::max);
        let high = options(false).fold(f64::MAX, f64::min);
        assert!(low < high, "every board is a number");
        let (mut value, mut step) = (0.0, 1.0);
        while value <= low || value >= high {
            let up = value <= low;
            if step < 1.0 || up != (low >= 0.0) {
                step /= 2.0;
            }
            value += if up { step } else { -step };
        }
        values[board] = value;
    }
    values
}

static VALUES: OnceLock<Vec<f64>> = OnceLock::new();

/// Of the four results none is a plain win or loss, so the generator balances them itself.
fn ruling(alice_wins_opening: bool, bob_wins_opening: bool) -> Option<Ruling> {
    let words = [["Second", "Bob"], ["Alice", "First"]];
    let word = words[usize::from(alice_wins_opening)][usize::from(bob_wins_opening)];
    Some(Ruling::of_queries(&[], word))
}

fn text(boards: &[Board], empty: u8) -> String {
    let mut text = format!("\n{}", boards.len()).into_bytes();
    for board in boards {
        let mut lines = *b"\n\n.|.|.\n.|.|.\n.|.|.";
        for cell in 0..9 {
            lines[2 + 2 * cell] =
                [empty, b'O', b'X'][(board >> cell & 1) + (board >> 8 >> cell & 2)];
        }
        text.extend_from_slice(&lines);
    }
    String::from_utf8(text).unwrap()
}

#[derive(Default)]
struct Boards(Search<(Vec<Board>, bool)>);

impl Referee for Boards {
    type Case = Vec<Board>;
    const FRAMING: Framing = Framing::Counted;

    fn read(input: &mut Input) -> Result<Vec<Board>, Invalid> {
        input.list("n", 1..=1_100_000, |input| {
            let mut board = 0;
            for first in [0, 3, 6] {
                let bits = |cell| match cell {
                    b'O' => 1,
                    b'X' => 1 << 9,
                    b'.' | b'#' => 0,
                    _ => 1 << 18,
                };
                board |= match *input.word("a row")?.as_bytes() {
                    [a, b'|', b, b'|', c] => (bits(a) | bits(b) << 1 | bits(c) << 2) << first,
                    _ => 1 << 18,
                };
            }
            input.require(board < 1 << 18, "a row must be like #|X|O")?;
            Ok(board)
        })
    }

    /// A close game: no board takes the total further the way it leans, and the last may cancel it.
    fn generate(draw: &mut Draw) -> String {
        let values = VALUES.get_or_init(values);
        let most = if draw.size() == Size::Max {
            52_700
        } else {
            100
        };
        let (mut boards, mut total, count) = (Vec::new(), 0.0, draw.length(1..=most, 2));
        while (boards.len() as u64) < count {
            let bits = draw.any(0..=(1 << 18) - 1) as usize;
            let board = bits & !((bits & bits >> 9) * 0o1001);
            let fits = draw.size() != Size::Small || board.count_ones() <= 4;
            if fits && values[board] * total <= 0.0 {
                total += values[board];
                boards.push(board);
            }
        }
        if total != 0.0 && draw.one_in(3) {
            boards.extend(values.iter().position(|&value| value == -total));
        }
        text(&boards, draw.pick(b".#"))
    }

    fn whole_domain() -> Vec<String> {
        all_boards().map(|board| text(&[board], b'.')).collect()
    }

    fn search(&mut self, boards: &Vec<Board>) -> Option<Ruling> {
        if boards.len() > 3 || boards.iter().map(|board| board.count_ones()).sum::<u32>() > 17 {
            return None;
        }
        let turn = |(boards, alice): &(Vec<Board>, bool)| {
            let all = in_one_part(boards, |board| moves(board, *alice).into_iter().map(Some));
            all.into_iter().map(|boards| (boards, !alice)).collect()
        };
        let [alice, bob] = [true, false].map(|alice| self.0.wins((boards.clone(), alice), turn));
        ruling(alice, bob)
    }

    fn formula(&mut self, boards: &Vec<Board>) -> Option<Ruling> {
        let values = VALUES.get_or_init(values);
        let total: f64 = boards.iter().map(|&board| values[board]).sum();
        ruling(total > 0.0, total < 0.0)
    }
}

fn main() {
    hdu_referee::serve::<Boards>();
}
