//! Words, and grids of characters.

use std::iter::repeat_n;

use itertools::Itertools;

use super::custom::{Converted, Shape};
use super::form::{Form, Offer, write_token};
use super::list::repeat;
use super::number::{Number, number};
use crate::draw::Draw;
use crate::input::{Input, Invalid};

struct Word {
    length: Number,
    letters: &'static [u8],
}

/// A word of ASCII `letters`, as bytes. Its length is not written, and lends it its name.
/// A letter that is given twice is drawn twice as often, and shrinking prefers the first.
pub fn word(mut length: Number, letters: &'static str) -> impl Shape<Value = Vec<u8>> {
    length.is_length = true;
    let letters = letters.as_bytes();
    Word { length, letters }
}

impl Form for Word {
    type Value = Vec<u8>;
    const IS_TOKEN: bool = true;

    fn read(&self, input: &mut Input) -> Result<Vec<u8>, Invalid> {
        let (name, bounds) = (self.length.name(), self.length.bounds());
        let word = input.word(name)?.as_bytes();
        if !word.iter().all(|letter| self.letters.contains(letter))
            || !bounds.contains(&(word.len() as u64))
        {
            let (low, high, letters) = (bounds.start(), bounds.end(), self.letters.escape_ascii());
            return Err(input.invalid(&format!("{name} must be {low} to {high} of \"{letters}\"")));
        }
        self.length.confirm(word.len() as u64, input)?;
        Ok(word.to_vec())
    }

    fn write(&self, word: &Vec<u8>, text: &mut String) {
        write_token(String::from_utf8_lossy(word), text);
    }

    fn draw(&self, draw: &mut Draw) -> Vec<u8> {
        (0..self.length.draw(draw))
            .map(|_| draw.pick(self.letters))
            .collect()
    }

    fn corners(&self) -> Vec<Vec<u8>> {
        let ends = [self.letters[0], self.letters[self.letters.len() - 1]];
        let of_length = |length: u64| ends.map(|letter| vec![letter; length as usize]);
        self.length
            .corners()
            .into_iter()
            .flat_map(of_length)
            .collect()
    }

    fn count(&self) -> u64 {
        let letters = self.letters.iter().unique().count() as u64;
        let words = |length: u64| letters.saturating_pow(length.min(64) as u32);
        let lengths = self.length.bounds();
        if *lengths.end() > 64 {
            u64::MAX
        } else {
            lengths.map(words).fold(0, u64::saturating_add)
        }
    }

    fn each(&self, visit: &mut dyn FnMut(Vec<u8>)) {
        let letters = self.letters.iter().copied().unique().collect_vec();
        for length in self.length.bounds() {
            let words =
                repeat_n(letters.iter().copied(), length as usize).multi_cartesian_product();
            words.for_each(&mut *visit);
        }
    }

    fn shrink(&self, word: &Vec<u8>, offer: Offer<Vec<u8>>) -> bool {
        (0..word.len()).any(|place| {
            let with = |letters: &[u8]| [&word[..place], letters, &word[place + 1..]].concat();
            offer(with(&[])) || (word[place] != self.letters[0] && offer(with(&self.letters[..1])))
        })
    }
}

/// A height, a width, and then the rows of `letters`, as in [`word`].
pub fn grid(
    mut height: Number,
    mut width: Number,
    letters: &'static str,
) -> impl Shape<Value = Vec<Vec<u8>>> {
    (height.is_length, width.is_length) = (true, true);
    let row = move |width: u64| word(number("a row", width..=width), letters);
    Converted {
        inner: (height, width)
            .then(move |&(height, width)| repeat(height, row(width)).one_to_a_line()),
        to: |(_, rows)| rows,
        from: |rows: &Vec<Vec<u8>>| {
            let sides = (rows.len() as u64, rows.first().map_or(0, Vec::len) as u64);
            (sides, rows.clone())
        },
        corners: |rows| vec![rows],
        shrink: |rows, offer| {
            let without = |column: usize| {
                let cut = |row: &Vec<u8>| [&row[..column], &row[column + 1..]].concat();
                rows.iter().map(cut).collect()
            };
            (0..rows.first().map_or(0, Vec::len))
                .map(without)
                .any(offer)
        },
    }
}
