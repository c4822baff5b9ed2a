//! Cuts and joins a log, and tells the length of the piece at a point.
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    macro_rules! read {
        ($t:ty) => {
            words.next().unwrap().parse::<$t>().unwrap()
        };
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let mut pieces = BTreeMap::from([(0, read!(usize))]);
    for _ in 0..read!(u32) {
        let (kind, x) = (read!(char), read!(usize));
        let (&left, &right) = pieces.range(..=x).next_back().unwrap();
        match kind {
            'c' => pieces.extend([(left, x), (x, right)]),
            'j' if left == x => {
                pieces.remove(&x);
                *pieces.range_mut(..x).next_back().unwrap().1 = right;
            }
            'j' => writeln!(out, "no cut at {x}")?,
            _ => writeln!(out, "{}", right - left)?,
        }
    }
    Ok(())
}
