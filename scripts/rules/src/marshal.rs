//! Version 2 of Python's `marshal` format, in which positions travel and are stored.
//!
//! Python writes it in C, in far less time than any format that we could have it build.

use serde_json::{Value, json};

pub fn number(value: i128, out: &mut Vec<u8>) {
    if let Ok(value) = i32::try_from(value) {
        out.push(b'i');
        return out.extend(value.to_le_bytes());
    }
    let size = value.unsigned_abs();
    let digits = size.ilog2() as i32 / 15 + 1;
    out.push(b'l');
    out.extend((digits * value.signum() as i32).to_le_bytes());
    out.extend((0..digits).flat_map(|at| ((size >> (15 * at)) as u16 & 0x7FFF).to_le_bytes()));
}

/// The start of a tuple `(`, a list `[`, a string `u` or bytes `s`.
pub fn start(kind: u8, length: usize, out: &mut Vec<u8>) {
    out.push(kind);
    out.extend((length as u32).to_le_bytes());
}

pub fn bytes(kind: u8, bytes: &[u8], out: &mut Vec<u8>) {
    start(kind, bytes.len(), out);
    out.extend(bytes);
}

/// What is left of a message. Python wrote it, so it is well formed.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(count.min(self.0.len()));
        taken
    }

    pub fn peek(&self) -> u8 {
        self.0.first().copied().unwrap_or(b'0')
    }

    /// Passes over a kind, and gives the number after it.
    pub fn header(&mut self) -> i32 {
        let number = self.take(5).last_chunk().copied();
        i32::from_le_bytes(number.unwrap_or_default())
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let length = self.header();
        self.take(length as usize)
    }

    /// `None` for what is no integer, or is past 120 bits.
    pub fn number(&mut self) -> Option<i128> {
        match self.peek() {
            b'i' => Some(self.header().into()),
            b'l' => {
                let count = self.header();
                let digits = self.take(2 * count.unsigned_abs() as usize).chunks(2).rev();
                let digits = digits.map(|it| i128::from(it[0]) | i128::from(it[1]) << 8);
                (count.abs() <= 8)
                    .then(|| digits.fold(0, |all, it| all << 15 | it) * i128::from(count.signum()))
            }
            _ => None,
        }
    }

    /// The name of a result or a wrapper such as `gain`, and how many values it holds.
    pub fn marker(&mut self) -> Option<(&'a [u8], usize)> {
        let [b'(', _, _, _, _, b'.', b'u', ..] = self.0 else {
            return None;
        };
        let length = self.header() as usize;
        self.take(1);
        Some((self.bytes(), length - 2))
    }

    /// Passes over values up to the `0` that ends them.
    pub fn skip_moves(&mut self) {
        while self.peek() != b'0' {
            match self.peek() {
                b'l' => drop(self.number()),
                b'u' | b's' => drop(self.bytes()),
                b'i' | b'(' | b'[' | b'<' | b'>' => drop(self.header()),
                b'{' => {
                    self.take(1);
                    self.skip_moves();
                }
                kind => drop(self.take(if kind == b'g' { 9 } else { 1 })),
            }
        }
        self.take(1);
    }

    /// Copies one value so that equal positions have equal bytes: lists become tuples, and sets
    /// and dicts are sorted. `size` grows with its numbers and its lengths.
    pub fn copy(
        &mut self,
        out: &mut Vec<u8>,
        size: &mut u64,
        takes_floats: bool,
    ) -> Result<(), &'static str> {
        let (kind, before) = (self.peek(), self.0);
        match kind {
            b'i' => *size += u64::from(self.header().unsigned_abs()),
            b'l' => {
                *size += self
                    .number()
                    .map_or(1 << 40, |it| it.unsigned_abs().min(1 << 40) as u64)
            }
            b'u' => *size += self.bytes().len() as u64,
            b'N' | b'T' | b'F' => drop(self.take(1)),
            b'g' if takes_floats => drop(self.take(9)),
            b'(' | b'[' => {
                let length = self.header() as usize;
                *size += length as u64;
                start(b'(', length, out);
                let numbers = self
                    .0
                    .chunks_exact(5)
                    .take(length)
                    .take_while(|it| it[0] == b'i');
                let numbers = self.take(5 * numbers.count());
                out.extend(numbers);
                *size += numbers
                    .chunks(5)
                    .map(|it| u64::from(Reader(it).header().unsigned_abs()))
                    .sum::<u64>();
                return (numbers.len() / 5..length)
                    .try_for_each(|_| self.copy(out, size, takes_floats));
            }
            b'<' | b'>' | b'{' => return self.copy_unordered(out, size, takes_floats),
            b'g' => return Err("it holds a float; divide with //"),
            b'.' => {
                return Err(
                    "WIN, LOSE, DRAW, gain, again and parts stand for a whole move, not for a part of one",
                );
            }
            _ => {
                return Err(
                    "a position holds only whole numbers, strings, lists, tuples, sets and dicts",
                );
            }
        }
        out.extend(&before[..before.len() - self.0.len()]);
        Ok(())
    }

    fn copy_unordered(
        &mut self,
        out: &mut Vec<u8>,
        size: &mut u64,
        takes_floats: bool,
    ) -> Result<(), &'static str> {
        let is_dict = self.peek() == b'{';
        let length = if is_dict {
            self.take(1).len()
        } else {
            self.header() as usize
        };
        let mut entries: Vec<Vec<u8>> = Vec::new();
        while if is_dict {
            self.peek() != b'0'
        } else {
            entries.len() < length
        } {
            let mut entry = Vec::new();
            (0..=u8::from(is_dict)).try_for_each(|_| self.copy(&mut entry, size, takes_floats))?;
            entries.push(entry);
        }
        entries.sort_unstable();
        match is_dict {
            true => out.extend([b"{", &*entries.concat(), self.take(1)].concat()),
            false => {
                start(b'>', length, out);
                out.extend(entries.concat());
            }
        }
        Ok(())
    }

    /// One value that has been copied, for showing. A set is a list, and a dict a list of pairs.
    pub fn json(&mut self) -> Value {
        match self.peek() {
            b'i' | b'l' => {
                let number = self.number().and_then(serde_json::Number::from_i128);
                number.map_or(json!("a number past 64 bits"), Value::Number)
            }
            b'u' => json!(String::from_utf8_lossy(self.bytes())),
            b'g' => json!(self.take(9).last_chunk().map(|it| f64::from_le_bytes(*it))),
            b'(' | b'>' => (0..self.header()).map(|_| self.json()).collect(),
            b'{' => {
                self.take(1);
                let pairs = std::iter::from_fn(|| {
                    (self.peek() != b'0').then(|| json!([self.json(), self.json()]))
                });
                let pairs = pairs.collect();
                self.take(1);
                pairs
            }
            _ => match self.take(1) {
                b"T" => json!(true),
                b"F" => json!(false),
                _ => Value::Null,
            },
        }
    }
}
