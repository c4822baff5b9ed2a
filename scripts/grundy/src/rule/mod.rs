//! The rules of a game: which moves there are. Nothing here knows who wins.

mod amounts;
pub mod cube;
mod file;
pub mod named;
mod parse;
mod spelled;
pub mod written;

use std::fmt;

use anyhow::{Result, ensure};
use common::pairs::Game::{Steps, Wythoff};
use common::{Move, Play, grundys_game, octal, pairs};
use itertools::Itertools;

use crate::text::Cursor;
pub use amounts::Amounts;
use named::Named;
use written::{Setting, Written};

pub const QUOTE_HINT: &str = "a rule with `->` needs double quotes, or the shell takes `>` and `;` for itself, as in \"n -> n-1; n-3\"";

pub const NO_PARAMETERS: &str =
    "--set is for a one-line rule with parameters, such as \"n -> n-1; n-k where k in 2..\"";

pub const HELP: &str = "\
Rules:
  \"n -> n-1; n-3; n-4\"      written out: a position, and what each move leaves of it
  \"a, b -> a-k, b+1 for k in 1..a if k % 2 == 1\"    up to four names, with loops and a test
  \"n -> k and n-k for k in 1..n-1\"                  `and` splits the game into parts
  \"n -> n-1; n-k where k in 2..\"                    a parameter, which --set k=5 fixes
  \"@FILE\"                   the rule in this file
  FILE.py                   a rule file: a game on lists, words, grids or graphs, in Python
  take:1..10  take:2,5,7    take one of these amounts from a heap; also take:squares,
                            take:fibonacci, take:powers-of-2 and take:primes
  nim                       take any amount from a heap
  octal:0.77                an octal game; also kayles, dawson and dawson-kayles
  grundy                    split a heap into two unequal ones
  lasker                    take any amount from a heap, or split it in two
  staircase                 move stones down one step; from the first they leave the game
  euclid                    on a pair: take a multiple of the smaller from the larger
  fibonacci-nim             on n and most: take 1 to most, which becomes twice the take
  wythoff                   on a pair: take any amount from one, or the same from both
  steps:1,0/0,1/1,1         on a pair: take one of these pairs of amounts";

/// The numbers of each part in turn: heaps, a pair, or a staircase's steps.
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
    Lasker,
    Staircase,
    Written(Box<Written>, Option<Named>),
}

impl Rule {
    pub fn parse(text: &str, play: Play, settings: &[Setting]) -> Result<Self> {
        let path = text.strip_prefix(['@', '＠']);
        let text = path.map_or_else(|| Ok(text.to_owned()), file::read)?;
        let mut cursor = Cursor::new(&text, "rule", "take:1..10 or take:2,5,7");
        cursor.file = path.map(str::to_owned);
        let (name, moves) = if cursor.text().contains(['>', '→']) {
            (
                cursor.one_line() + &options(settings.iter().map(|(name, value)| (name, value))),
                Moves::Written(Written::parse(cursor, settings.to_vec())?.into(), None),
            )
        } else {
            ensure!(settings.is_empty(), NO_PARAMETERS);
            (cursor.text().replace(' ', ""), parse::moves(&mut cursor)?)
        };
        Ok(Self { name, moves, play })
    }

    pub fn written(&self) -> Option<&Written> {
        match &self.moves {
            Moves::Written(written, _) => Some(written),
            _ => None,
        }
    }

    /// The same game as a one-line rule, if it can be one.
    pub fn in_one_line(&self) -> Option<Written> {
        match self.written() {
            Some(written) => written.with(&[]).ok(),
            None => Written::parse(
                Cursor::new(&spelled::in_one_line(&self.moves)?, "rule", ""),
                Vec::new(),
            )
            .ok(),
        }
    }

    /// Those that are not set.
    pub fn parameters(&self) -> &[&str] {
        self.written().map_or(&[], |it| &it.parameters)
    }

    /// The names of a position's numbers, and then the parameters.
    pub fn all_names(&self) -> Vec<&str> {
        [self.variables(), self.parameters()].concat()
    }

    /// The same rule with these values for its parameters, if it has any.
    pub fn with(&self, values: &[u64]) -> Result<Option<Self>> {
        let Some(written) = self.written().filter(|_| !values.is_empty()) else {
            return Ok(None);
        };
        Ok(Some(Self {
            name: self.name.clone() + &options(self.parameters().iter().zip(values)),
            moves: Moves::Written(written.with(values)?.into(), None),
            play: self.play,
        }))
    }

    /// Whether `where` allows this position, with any parameters after it, as an opening.
    pub fn opens(&self, numbers: &[u64]) -> bool {
        self.written().is_none_or(|it| it.openings.admit(numbers))
    }

    /// A table that ends before this number may not have shown every kind of move.
    pub fn largest_number(&self) -> u64 {
        match &self.moves {
            Moves::Written(written, None) => written.numbers().pop().unwrap_or(0),
            Moves::Take(amounts) => amounts.largest().unwrap_or(0),
            Moves::Octal(game) => game.digits().len() as u64,
            Moves::Pairs(Steps(steps)) => steps.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub fn is_on_pairs(&self) -> bool {
        self.variables().len() == 2
    }

    /// The names of a position's numbers, in a table or a guess.
    pub fn variables(&self) -> &[&str] {
        match &self.moves {
            Moves::Pairs(_) => &["a", "b"],
            Moves::Written(written, _) => &written.names,
            _ => &["n"],
        }
    }

    /// The independent parts of a position.
    pub fn parts<'a>(&self, position: &'a [u64]) -> std::slice::Chunks<'a, u64> {
        position.chunks(match self.moves {
            Moves::Staircase => position.len(),
            _ => self.variables().len(),
        })
    }

    /// What to call one part.
    pub fn noun(&self) -> &'static str {
        match self.variables().len() {
            _ if matches!(self.moves, Moves::Staircase) => "staircase",
            1 => "heap",
            2 => "pair",
            _ => "position",
        }
    }

    /// A position as it is typed, with commas between parts of several numbers.
    pub fn show(&self, position: &[u64]) -> String {
        let between = if self.variables().len() > 1 {
            ", "
        } else {
            " "
        };
        let mut parts = self.parts(position).map(|part| part.iter().join(" "));
        parts.join(between)
    }

    /// Whether a move can turn one heap into two.
    pub fn splits(&self) -> bool {
        match &self.moves {
            Moves::Octal(game) => game.digits().iter().any(|digit| digit & 4 != 0),
            Moves::Written(written, _) => written.splits(),
            moves => matches!(moves, Moves::GrundysGame | Moves::Lasker),
        }
    }

    /// What each legal move leaves, lazily.
    pub fn successors<'a>(&'a self, position: &'a [u64]) -> Positions<'a> {
        match (&self.moves, position) {
            (Moves::Pairs(game), &[a, b]) => Box::new(game.moves(a, b).map(|(a, b)| vec![a, b])),
            (Moves::Written(written, _), _) => Box::new(written.successors(position, |_, _| true)),
            (Moves::Staircase, _) => Box::new(named::descents(position)),
            _ => Box::new(position.iter().enumerate().flat_map(move |(index, &heap)| {
                self.parts_left(heap)
                    .map(move |to| after(position, Move { index, to }))
            })),
        }
    }

    /// Whether one move leads from `from` to `to`. Only a written rule lists its moves: others may have too many.
    pub fn allows(&self, from: &[u64], to: &[u64]) -> bool {
        match (&self.moves, from, to) {
            (Moves::Pairs(game), &[a, b], &[x, y]) if x <= a && y <= b => match game {
                Steps(steps) => steps.contains(&(a - x, b - y)),
                _ => from != to && (x == a || y == b || a - x == b - y),
            },
            (Moves::Pairs(_), ..) => false,
            (Moves::Staircase, ..) => named::is_descent(from, to),
            _ => self.parts(from).enumerate().any(|(index, part)| {
                let left = to
                    .strip_prefix(&from[..index * part.len()])
                    .and_then(|rest| rest.strip_suffix(&from[(index + 1) * part.len()..]));
                left.is_some_and(|left| match &self.moves {
                    Moves::Written(_, Some(named)) => named.allows(part, left),
                    Moves::Written(written, None) => {
                        let left = written.sorted(left);
                        written.moves(part).any(|it| written.sorted(&it) == left)
                    }
                    _ => self.allows_parts(part[0], left),
                })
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
            Moves::Lasker => "take any amount from one heap, or split one in two".to_owned(),
            Moves::Staircase => {
                "move stones from one step to the one before it, or off the first".to_owned()
            }
            Moves::Written(_, Some(named)) => named.description().to_owned(),
            Moves::Written(_, None) => format!("follow the rule {name}"),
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
            moves => {
                let splits = if matches!(moves, Moves::Lasker) {
                    heap / 2
                } else {
                    0
                };
                let splits = (1..=splits).map(move |small| vec![small, heap - small]);
                Box::new((0..heap).rev().map(|left| vec![left]).chain(splits))
            }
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
            Moves::Lasker if heaps_left == 2 => taken == 0,
            _ => heaps_left < 2 && taken > 0,
        })
    }
}

fn options<'a>(settings: impl Iterator<Item = (impl fmt::Display, &'a u64)>) -> String {
    settings
        .map(|(name, value)| format!(" --set {name}={value}"))
        .collect()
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
