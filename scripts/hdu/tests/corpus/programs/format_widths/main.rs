//! Shows a number and a word in several formats.
use std::fmt::Write;

fn main() {
    proconio::input! { n: isize, word: String }
    let width = word.len() + 3;
    let mut out = format!("[{n:>width$}] [{n:+05}] [{n:#b}] [{n:#X}]\n");
    let (upper, reversed) = (word.to_uppercase(), String::from_iter(word.chars().rev()));
    writeln!(out, "[{upper:*^7}] [{word:?}] [{reversed:.4}]").unwrap();
    writeln!(out, "{:?}", (u8::try_from(n).ok(), word.as_bytes())).unwrap();
    print!("{out}");
}
