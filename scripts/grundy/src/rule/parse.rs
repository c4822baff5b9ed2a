//! A rule, from the one word that names it.

use anyhow::Result;
use common::octal::Error::{MissingPoint, NotOctal};
use common::{octal, pairs};

use super::{Amounts, Moves, Named, QUOTE_HINT};
use crate::text::Cursor;

const NAMES: &str = "take:, octal:, steps:, nim, kayles, dawson, dawson-kayles, grundy, lasker, wythoff, euclid, \
    fibonacci-nim, staircase, or a rule written out, such as \"n -> n-1; n/2 if n > 0\"";

pub fn moves(cursor: &mut Cursor) -> Result<Moves> {
    let (start, name) = word(cursor);
    let moves = match name.as_str() {
        "nim" => Moves::Nim,
        "kayles" => Moves::Octal("0.77".parse()?),
        "dawson" => Moves::Octal("0.137".parse()?),
        "dawson-kayles" => Moves::Octal("0.07".parse()?),
        "grundy" => Moves::GrundysGame,
        "wythoff" => Moves::Pairs(pairs::Game::Wythoff),
        "lasker" => Moves::Lasker,
        "staircase" => Moves::Staircase,
        "euclid" => named(Named::Euclid)?,
        "fibonacci-nim" => named(Named::FibonacciNim)?,
        "take" => Moves::Take(amounts(cursor)?),
        "octal" => Moves::Octal(code(cursor)?),
        "steps" => Moves::Pairs(pairs::Game::Steps(steps(cursor)?)),
        _ if cursor.text().trim_end().ends_with('-') => {
            return Err(cursor.mistake(start, QUOTE_HINT));
        }
        _ => return Err(cursor.mistake(start, format_args!("expected {NAMES}"))),
    };
    cursor.finish("the end of the rule")?;
    Ok(moves)
}

fn named(game: Named) -> Result<Moves> {
    Ok(Moves::Written(game.written()?.into(), Some(game)))
}

fn word(cursor: &mut Cursor) -> (usize, String) {
    let in_word = |character: char| character.is_ascii_alphanumeric() || character == '-';
    (cursor.next_place(), cursor.take_run(in_word))
}

fn amounts(cursor: &mut Cursor) -> Result<Amounts> {
    cursor.expect(":")?;
    if cursor.peek().is_some_and(char::is_alphabetic) {
        let (start, name) = word(cursor);
        return match name.as_str() {
            "squares" => Ok(Amounts::Squares),
            "fibonacci" => Ok(Amounts::Fibonacci),
            "powers-of-2" => Ok(Amounts::PowersOfTwo),
            "primes" => Ok(Amounts::Primes),
            _ => Err(cursor.mistake(
                start,
                "expected numbers, squares, fibonacci, powers-of-2 or primes",
            )),
        };
    }
    let mut ranges = Vec::new();
    while ranges.is_empty() || cursor.take(",") {
        let (start, least) = (cursor.position, cursor.number()?);
        let most = if cursor.take("..") {
            cursor.number()?
        } else {
            least
        };
        if least == 0 {
            return Err(cursor.mistake(start, "a move must take at least 1"));
        }
        if most < least {
            return Err(cursor.mistake(start, "a range goes from the smaller number to the larger"));
        }
        ranges.push(least..=most);
    }
    cursor.finish("`,` or `..`")?;
    Ok(Amounts::listed(ranges))
}

fn code(cursor: &mut Cursor) -> Result<octal::Game> {
    cursor.example = "octal:0.77";
    cursor.expect(":")?;
    let start = cursor.next_place();
    let code = cursor.take_run(|character| character != ' ');
    code.parse().map_err(|error| match error {
        NotOctal { position } => cursor.mistake(start + position, "expected a digit from 0 to 7"),
        MissingPoint { position } => cursor.mistake(start + position, "expected a point"),
        _ => cursor.mistake(start, "expected a code that starts with `0.` or `4.`"),
    })
}

fn steps(cursor: &mut Cursor) -> Result<Vec<(u64, u64)>> {
    cursor.example = "steps:1,0/0,1/1,1";
    cursor.expect(":")?;
    let mut steps = Vec::new();
    while steps.is_empty() || cursor.take("/") {
        let (start, from_a) = (cursor.position, cursor.number()?);
        cursor.expect(",")?;
        let step = (from_a, cursor.number()?);
        if step == (0, 0) {
            return Err(cursor.mistake(start, "a move must take at least 1"));
        }
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    Ok(steps)
}
