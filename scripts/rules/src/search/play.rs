//! The moves of a solved position, with what each is worth, for a person to see.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::{Value, json};

use super::positions::{NOTHING, OVER, State};
use super::{Answer, Budget, Edge, Game, Position};
use crate::file::CALL_TIME;
use crate::form::Case;
use crate::marshal::Reader;
use crate::python::Exceeded;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// All the parts afterwards. There are none if it ends the game.
    pub leaves: Vec<Position>,
    /// Whether it ends the game by a result or a score. `gain` is then that worth.
    pub ends: bool,
    pub gain: i64,
    pub again: bool,
    /// What perfect play then gives its maker: a score, or 1, 0 or -1 for a win, a draw or a loss.
    pub worth: i64,
}

/// A move from a case that need not be solved.
#[derive(Clone)]
pub struct Step {
    /// What it leaves, as cases that may be out of bounds. `None` if no case would open there.
    pub leaves: Option<Vec<Case>>,
    /// Whether it ends the game. `gain` is then its worth.
    pub ends: bool,
    pub gain: i64,
    pub again: bool,
}

impl Game {
    /// The moves of `case`, unless listing them is more than so much work. A game that `end` says
    /// is over has one, which ends it.
    pub fn steps(&mut self, case: &Case, work: u64) -> Result<Option<Vec<Step>>> {
        let at = self.positions.intern(&self.file.opening(case), 0).0;
        let budget = Budget {
            is_traced: true,
            ..Budget::new(work, CALL_TIME)
        };
        self.request(&[at], 0, budget)?;
        let reply = match self.reply(at) {
            Err(error) if error.is::<Exceeded>() => return Ok(None),
            reply => reply?,
        };
        let edges = self.read_moves(at, &mut Reader(&reply));
        self.abandon();
        let step = |edges: &[Edge]| {
            let left = edges.iter().filter(|it| ![OVER, NOTHING].contains(&it.to));
            Step {
                leaves: left
                    .map(|it| self.file.case_at(self.positions.key(it.to), case))
                    .collect(),
                ends: edges[0].to == OVER,
                gain: edges[0].gain,
                again: edges[0].again,
            }
        };
        Ok(Some(
            edges?
                .split_inclusive(|it| !it.has_more)
                .map(step)
                .collect(),
        ))
    }

    /// The different moves in any of `parts`, in the order of the rules. Where `end` says that the
    /// game is over there are none.
    pub fn moves(&mut self, parts: &[Position]) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        for (index, &part) in parts.iter().enumerate() {
            self.request(&[part], 0, Budget::new(0, CALL_TIME))?;
            let reply = self.reply(part)?;
            if Reader(&reply).marker().is_some_and(|it| it.0 == b"end") {
                continue;
            }
            let edges = self.read_moves(part, &mut Reader(&reply))?;
            let is_as_before = edges
                .iter()
                .all(|it| self.positions.states[it.to as usize] == State::Solved);
            ensure!(is_as_before, self.file.mistake_at(None, self.positions.key(part), "`moves` gave other moves the second time; it must depend on its arguments alone"));
            for edges in edges.split_inclusive(|it| !it.has_more) {
                let left = edges
                    .iter()
                    .map(|it| it.to)
                    .filter(|it| ![OVER, NOTHING].contains(it));
                let leaves = [&parts[..index], &left.collect_vec(), &parts[index + 1..]].concat();
                let worth = match parts.len() {
                    1 => self.after(part, edges)?.0,
                    _ => -i64::from(self.answer(&leaves).fate.unwrap_or(0)),
                };
                let edge = edges[0];
                moves.push(Move {
                    leaves,
                    ends: edge.to == OVER,
                    gain: edge.gain,
                    again: edge.again,
                    worth,
                });
            }
        }
        Ok(moves.into_iter().unique().collect())
    }

    /// One of the best `moves`. Where play can repeat, a winner who follows these gets to the end.
    pub fn best<'a>(&self, moves: &'a [Move]) -> Option<&'a Move> {
        let rank = |it: &Move| {
            it.leaves
                .iter()
                .map(|&it| self.positions.nodes[it as usize].rank)
                .max()
        };
        moves.iter().min_by_key(|it| {
            (
                Reverse(it.worth),
                rank(it).filter(|_| it.worth > 0 && !self.scores()),
            )
        })
    }

    /// What perfect play gives the maker of a move, with the Grundy value of what it leaves.
    pub fn answer_after(&self, made: &Move) -> Answer {
        let grundy = self
            .answer(&made.leaves)
            .grundy
            .filter(|_| !made.ends && !made.again);
        Answer {
            grundy,
            ..self.answer_of(made.worth, None)
        }
    }

    pub fn show(&self, parts: &[Position]) -> String {
        match parts {
            [] => "nothing".into(),
            _ => parts
                .iter()
                .map(|&it| self.file.show(self.positions.key(it)))
                .join(" and "),
        }
    }

    pub fn show_move(&self, made: &Move) -> String {
        if made.ends {
            return result(made).into();
        }
        let gain = (made.gain != 0).then(|| format!(", for {} points", made.gain));
        let again = if made.again { ", and another move" } else { "" };
        format!(
            "{}{}{again}",
            self.show(&made.leaves),
            gain.unwrap_or_default()
        )
    }

    /// What the move leaves, or an object with that and more.
    pub fn move_json(&self, made: &Move) -> Value {
        let json = |&part: &Position| Reader(self.positions.key(part)).json();
        match &made.leaves[..] {
            _ if made.ends => json!({"result": result(made)}),
            [left] if self.scores() || made.again => {
                json!({"leaves": json(left), "gain": made.gain, "again": made.again})
            }
            [left] => json(left),
            parts => json!({"parts": parts.iter().map(json).collect_vec()}),
        }
    }
}

fn result(made: &Move) -> &'static str {
    ["LOSE", "DRAW", "WIN"][(made.gain.signum() + 1) as usize]
}
