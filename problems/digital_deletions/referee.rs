//! The rules of HDU 1404: lower a digit, or delete a 0 and all to its right; the last wins.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

/// The digits in ASCII, padded with zero bytes.
type Position = [u8; 6];

fn moves(digits: &Position) -> Vec<Position> {
    let mut moves = Vec::with_capacity(54);
    for (place, &digit) in digits.iter().enumerate().rev() {
        let mut next = *digits;
        for lower in b'0'..digit {
            next[place] = lower;
            moves.push(next);
        }
        if digit == b'0' {
            next[place..].fill(0);
            moves.push(next);
        }
    }
    moves
}

#[derive(Default)]
struct Rules(Search<Position>);

impl Referee for Rules {
    type Case = Position;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Position, Invalid> {
        let word = input.word("a string")?.as_bytes();
        let valid = word.len() <= 6 && word.iter().all(u8::is_ascii_digit);
        input.require(valid, "a string must be 1 to 6 digits")?;
        let mut digits = [0; 6];
        digits[..word.len()].copy_from_slice(word);
        Ok(digits)
    }

    fn generate(draw: &mut Draw) -> String {
        let length = draw.length(1..=6, 3);
        (0..length)
            .map(|_| char::from(b'0' + draw.any(0..=9) as u8))
            .collect()
    }

    fn edges() -> Vec<String> {
        [
            "0", "1", "00", "01", "020", "000000", "000001", "100000", "999999",
        ]
        .map(String::from)
        .into()
    }

    fn whole_domain() -> Vec<String> {
        let strings = |length: usize| {
            (0..10u32.pow(length as u32)).map(move |digits| format!("{digits:0length$}"))
        };
        (1..=6).flat_map(strings).collect()
    }

    fn search(&mut self, &digits: &Position) -> Option<Ruling> {
        Some(Ruling::pick(self.0.wins(digits, moves), "Yes", "No"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
