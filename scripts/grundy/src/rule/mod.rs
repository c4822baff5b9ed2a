//! The rules of a game: which moves there are. Nothing here knows who wins.

mod amounts;
mod parse;

use std::fmt;

use anyhow::Result;
use common::pairs::Game::{Steps, Wythoff};
use common::{Move, Play, grundys_game, octal, pairs};
use itertools::Itertools;

use crate::text::Cursor;
pub use amounts::Amounts;

pub const HELP: &str = "\
Rules:
  take:1..10  take:2,5,7    take one of these amounts from a heap; also take:squares,
                            take:fibonacci, take:powers-of-2 and take:primes
  nim                       take any amount from a heap
  octal:0.77                an octal game; also kayles, dawson and dawson-kayles
  grundy                    split a heap into two unequal ones
  wythoff                   on a pair: take any amount from one, or the same from both
  steps:1,0/0,1/1,1         on a pair: take one of these pairs of amounts";

/// Heaps, or the two numbers of a game on pairs.
pub type Position = Vec<u64>;
pub type Positions<'a> = Box<dyn Iterator<Item = Position> + 'a>;

pub struct Rule {
    pub name: String,
    pub moves: Moves,
    pub play: Play,
}

pub enum Moves {
    Take(Amounts),
    Nim,
    Octal(octal::Game),
    GrundysGame,
    Pairs(pairs::Game),
}

impl Rule {
    pub fn parse(text: &str, play: Play) -> Result<Self> {
        let mut cursor = Cursor::new(text, "rule", "take:1..10 or take:2,5,7");
        let moves = parse::moves(&mut cursor)?;
        Ok(Self {
            name: cursor.text().replace(' ', ""),
            moves,
            play,
        })
    }

    pub fn is_on_pairs(&self) -> bool {
        matches!(self.moves, Moves::Pairs(_))
    }

    /// The names of a position's numbers, in a table or a guess.
    pub fn variables(&self) -> &[&str] {
        if self.is_on_pairs() {
            &["a", "b"]
        } else {
            &["n"]
        }
    }

    /// Whether a move can turn one heap into two.
    pub fn splits(&self) -> bool {
        match &self.moves {
            Moves::Octal(game) => game.digits().iter().any(|digit| digit & 4 != 0),
            moves => matches!(moves, Moves::GrundysGame),
        }
    }

    /// What each legal move leaves, lazily.
    pub fn successors<'a>(&'a self, position: &'a [u64]) -> Positions<'a> {
        match (&self.moves, position) {
            (Moves::Pairs(game), &[a, b]) => Box::new(game.moves(a, b).map(|(a, b)| vec![a, b])),
            _ => Box::new(position.iter().enumerate().flat_map(move |(index, &heap)| {
                self.parts_left(heap)
                    .map(move |to| after(position, Move { index, to }))
            })),
        }
    }

    /// Whether one move leads from `from` to `to`. It does not list the moves, which may be too many.
    pub fn allows(&self, from: &[u64], to: &[u64]) -> bool {
        match (&self.moves, from, to) {
            (Moves::Pairs(game), &[a, b], &[x, y]) if x <= a && y <= b => match game {
                Steps(steps) => steps.contains(&(a - x, b - y)),
                _ => from != to && (x == a || y == b || a - x == b - y),
            },
            (Moves::Pairs(_), ..) => false,
            _ => (0..from.len()).any(|index| {
                let parts = to
                    .strip_prefix(&from[..index])
                    .and_then(|rest| rest.strip_suffix(&from[index + 1..]));
                parts.is_some_and(|parts| self.allows_parts(from[index], parts))
            }),
        }
    }

    /// A move, in words.
    pub fn description(&self) -> String {
        let name = &self.name;
        let operand = name.split_once(':').map_or("", |(_, operand)| operand);
        match &self.moves {
            Moves::Take(_) => format!("take from one heap an amount in {operand}"),
            Moves::Nim => "take any amount from one heap".to_owned(),
            Moves::GrundysGame => "split one heap into two unequal ones".to_owned(),
            Moves::Pairs(Wythoff) => {
                "take any amount from one number, or the same from both".to_owned()
            }
            Moves::Pairs(_) => format!("take from the two numbers one of {operand}"),
            Moves::Octal(game) => {
                let places = game.digits().iter().enumerate();
                let ways = places
                    .filter(|(_, digit)| **digit != 0)
                    .map(|(taken, digit)| {
                        let counts = (0..3).filter(|heaps| digit >> heaps & 1 == 1).join(" or ");
                        format!("take {taken} and leave {counts} heaps")
                    });
                format!("in one heap, {}", itertools::join(ways, "; or "))
            }
        }
    }

    fn parts_left(&self, heap: u64) -> Positions<'_> {
        match &self.moves {
            Moves::Take(amounts) => {
                Box::new(amounts.up_to(heap).map(move |taken| vec![heap - taken]))
            }
            Moves::Octal(game) => Box::new(game.moves(heap)),
            Moves::GrundysGame => Box::new(grundys_game::moves(heap)),
            _ => Box::new((0..heap).rev().map(|left| vec![left])),
        }
    }

    fn allows_parts(&self, heap: u64, parts: &[u64]) -> bool {
        let heaps_left = match parts {
            [0] => 0,
            [_] => 1,
            [a, b] if *a > 0 && *b > 0 => 2,
            _ => return false,
        };
        let taken = parts
            .iter()
            .try_fold(heap, |rest, &part| rest.checked_sub(part));
        taken.is_some_and(|taken| match &self.moves {
            Moves::Take(amounts) => heaps_left < 2 && amounts.contains(taken),
            Moves::Octal(game) => (0..)
                .zip(game.digits())
                .any(|(place, digit)| place == taken && digit >> heaps_left & 1 == 1),
            Moves::GrundysGame => heaps_left == 2 && taken == 0 && parts[0] != parts[1],
            _ => heaps_left < 2 && taken > 0,
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.play {
            Play::Normal => write!(formatter, "{}", self.name),
            Play::Misere => write!(formatter, "{} --misere", self.name),
        }
    }
}

/// What a move leaves of one heap.
pub trait Left {
    fn parts(&self) -> &[u64];
}

impl Left for u64 {
    fn parts(&self) -> &[u64] {
        std::slice::from_ref(self)
    }
}

impl Left for Vec<u64> {
    fn parts(&self) -> &[u64] {
        if self.is_empty() { &[0] } else { self }
    }
}

/// An emptied heap stays as 0, and a split one is replaced in place by its parts.
pub fn after(position: &[u64], Move { index, to }: Move<impl Left>) -> Position {
    [&position[..index], to.parts(), &position[index + 1..]].concat()
}
