//! `grundy solve --why`.

use std::collections::BTreeSet;
use std::io::{self, Write};

use common::Outcome;
use itertools::Itertools;
use serde_json::{Value, json};

use super::letter;
use crate::rule::{Position, Rule};
use crate::solver::Solver;

/// The values of a part's moves are gathered if it has no more than this.
const MAX_GATHERED: usize = 1000;
const MAX_RUNS_SHOWN: usize = 20;

pub struct Why<'a> {
    rule: &'a Rule,
    solver: &'a dyn Solver,
    /// Each different part; or the whole position, if it has no Grundy value.
    parts: Vec<Part<'a>>,
    /// Of a losing position: each move, and an answer unless it has ended the game.
    replies: Option<Listed<(Position, Option<Position>)>>,
}

struct Part<'a> {
    position: &'a [u64],
    moves: Listed<Position>,
    /// The values of all the moves, listed or not.
    values: Option<BTreeSet<u64>>,
}

struct Listed<T> {
    first: Vec<T>,
    has_more: bool,
}

impl<T> Listed<T> {
    fn new(mut all: impl Iterator<Item = T>, most: usize) -> Self {
        Self {
            first: all.by_ref().take(most).collect(),
            has_more: all.next().is_some(),
        }
    }

    fn print(&self, out: &mut dyn Write, line: impl Fn(&T) -> String) -> io::Result<()> {
        for item in &self.first {
            writeln!(out, "  {}", line(item))?;
        }
        if self.has_more {
            writeln!(out, "  and more; --moves N lists them")?;
        }
        Ok(())
    }
}

impl<'a> Why<'a> {
    pub fn new(rule: &'a Rule, solver: &'a dyn Solver, position: &'a [u64], most: usize) -> Self {
        let explain = |position| {
            let values = rule.successors(position).map(|left| solver.grundy(&left));
            // One too many is as good as one unknown.
            let values = values
                .enumerate()
                .map(|(index, value)| value.filter(|_| index < MAX_GATHERED));
            Part {
                position,
                moves: Listed::new(rule.successors(position), most),
                values: solver.grundy(position).and_then(|_| values.collect()),
            }
        };
        let has_values = rule
            .parts(position)
            .all(|part| solver.grundy(part).is_some());
        let replies = rule.successors(position).map(|left| {
            let reply = solver.winning_moves(&left).next();
            (left, reply)
        });
        Self {
            rule,
            solver,
            parts: match has_values {
                true => rule.parts(position).unique().map(explain).collect(),
                false => vec![explain(position)],
            },
            replies: (solver.outcome(position) == Outcome::P).then(|| Listed::new(replies, most)),
        }
    }

    pub fn json(&self) -> Value {
        let Self { solver, .. } = self;
        let of_move = |left: &Position| json!({"leaves": left, "grundy": solver.grundy(left), "outcome": letter(solver.outcome(left))});
        let parts = self.parts.iter().map(|part| {
            json!({
                "position": part.position,
                "moves": part.moves.first.iter().map(of_move).collect_vec(),
                "more_moves": part.moves.has_more,
                "values": part.values,
                "mex": solver.grundy(part.position),
            })
        });
        let replies = self.replies.iter().flat_map(|replies| &replies.first);
        let replies = replies.map(|(left, reply)| json!({"leaves": left, "reply": reply}));
        json!({
            "parts": parts.collect_vec(),
            "replies": replies.collect_vec(),
            "more_replies": self.replies.as_ref().is_some_and(|replies| replies.has_more),
        })
    }

    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        for part in &self.parts {
            self.print_part(part, out)?;
        }
        let Some(replies) = self
            .replies
            .as_ref()
            .filter(|it| it.has_more || !it.first.is_empty())
        else {
            return Ok(());
        };
        writeln!(out, "Every move has a winning reply:")?;
        replies.print(out, |(left, reply)| match reply {
            Some(reply) => format!(
                "after {}, leave {}",
                self.rule.show(left),
                self.rule.show(reply)
            ),
            None => format!(
                "{} needs none: it was the last move, and loses",
                self.rule.show(left)
            ),
        })
    }

    fn print_part(&self, part: &Part, out: &mut dyn Write) -> io::Result<()> {
        let Self { rule, solver, .. } = self;
        let (mex, shown) = (solver.grundy(part.position), rule.show(part.position));
        let name = match mex {
            Some(_) => format!("{} {shown}", rule.noun()),
            None => shown,
        };
        let can_move = part.moves.has_more || !part.moves.first.is_empty();
        writeln!(
            out,
            "From {name}, {}",
            if can_move {
                "a move leaves:"
            } else {
                "there is no move."
            }
        )?;
        part.moves.print(out, |left| {
            let values: Option<Vec<u64>> = rule.parts(left).map(|it| solver.grundy(it)).collect();
            let worth = match (values, mex.and(solver.grundy(left))) {
                (Some(values), Some(total)) if values.len() > 1 => {
                    format!("value {} = {total}", values.iter().join(" ^ "))
                }
                (_, Some(value)) => format!("value {value}"),
                _ => letter(solver.outcome(left)).to_owned(),
            };
            format!("{}: {worth}", rule.show(left))
        })?;
        match (mex, &part.values) {
            (Some(mex), Some(values)) => writeln!(out, "  mex {{{}}} = {mex}", runs(values)),
            (Some(mex), None) => writeln!(out, "  the mex of all their values is {mex}"),
            _ if !can_move => Ok(()),
            _ => {
                let verdict = [
                    "some move leaves P, so this is N",
                    "no move leaves P, so this is P",
                ];
                writeln!(
                    out,
                    "  {}",
                    solver.outcome(part.position).pick(verdict[0], verdict[1])
                )
            }
        }
    }
}

/// As in `0..6, 9, 10`.
fn runs(values: &BTreeSet<u64>) -> String {
    let runs = values.iter().map(|&value| (value, value));
    let runs = runs.coalesce(|a, b| {
        if a.1 + 1 == b.0 {
            Ok((a.0, b.1))
        } else {
            Err((a, b))
        }
    });
    let mut runs = runs.map(|(low, high)| match high - low {
        0..4 => (low..=high).join(", "),
        _ => format!("{low}..{high}"),
    });
    let shown = runs.by_ref().take(MAX_RUNS_SHOWN).join(", ");
    shown + runs.next().map_or("", |_| ", ...")
}
