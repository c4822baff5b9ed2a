//! `grundy play`.

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow, ensure};
use common::{Outcome, Play};

use super::{Game, Heaps};
use crate::rule::{Position, Rule};
use crate::solver::{self, Solver};
use crate::text;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub(super) game: Game,

    #[command(flatten)]
    pub(super) start: Heaps,

    /// Let the computer open
    #[arg(long)]
    pub(super) second: bool,
}

struct Match<'a> {
    rule: &'a Rule,
    solver: &'a dyn Solver,
    position: Position,
    /// The person's moves, each as the positions before and after.
    history: Vec<(Position, Position)>,
    out: &'a mut dyn Write,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let (rule, position) = (&arguments.game.rule()?, arguments.start.heaps()?);
    let solver = &*solver::for_position(rule, &position, arguments.game.limit)?;
    let last_move = if rule.play == Play::Normal {
        "wins"
    } else {
        "loses"
    };
    let a_move = rule.description();
    writeln!(out, "A move: {a_move}. The last move {last_move}.")?;
    writeln!(
        out,
        "Type the position that your move leaves, or hint, undo or quit."
    )?;

    let mut game = Match {
        rule,
        solver,
        position,
        history: Vec::new(),
        out,
    };
    let mut lines = io::stdin().lock().split(b'\n');
    let mut computer_moves = arguments.second;
    while let Some(any_move) = game.any_move() {
        if computer_moves {
            game.position = game.best_move(&game.position).unwrap_or(any_move);
            writeln!(game.out, "I leave {}.", rule.show(&game.position))?;
            computer_moves = false;
            continue;
        }
        write!(game.out, "{} > ", rule.show(&game.position))?;
        game.out.flush()?;
        let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".into());
        let line: String = String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .chars()
            .map(text::to_ascii)
            .collect();
        match line.trim() {
            "quit" | "exit" | "q" => {
                writeln!(game.out, "Stopped at {}.", rule.show(&game.position))?;
                return game.review(false);
            }
            "" => {}
            "hint" => game.hint()?,
            "undo" => game.undo()?,
            typed => match game.make_move(typed) {
                Ok(()) => computer_moves = true,
                Err(fault) => writeln!(
                    game.out,
                    "Illegal move: {fault}.\nYou could leave, for example: {}",
                    rule.show(&any_move)
                )?,
            },
        }
    }
    let person_won = computer_moves == (rule.play == Play::Normal);
    let verdict = if person_won { "You win." } else { "I win." };
    writeln!(game.out, "No move is left. {verdict}")?;
    game.review(!person_won)
}

impl Match<'_> {
    fn any_move(&self) -> Option<Position> {
        self.rule.successors(&self.position).next()
    }

    fn best_move(&self, position: &[u64]) -> Option<Position> {
        self.solver.winning_moves(position).next()
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.best_move(&self.position) {
            Some(best) => writeln!(self.out, "Leave {}.", self.rule.show(&best)),
            None => writeln!(
                self.out,
                "This is a P-position: every move loses to perfect play."
            ),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        match self.history.pop() {
            Some((before, _)) => self.position = before,
            None => writeln!(self.out, "There is nothing to undo.")?,
        }
        Ok(())
    }

    fn make_move(&mut self, typed: &str) -> Result<()> {
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
        let mistake = |word| anyhow!("`{word}` is not a heap, hint, undo or quit");
        let number = |word| text::number(word).map_err(|_| mistake(word));
        let to: Position = words.map(number).collect::<Result<_>>()?;
        ensure!(
            to.len() >= self.position.len(),
            "list all {} numbers, with 0 for an emptied heap",
            self.position.len()
        );
        ensure!(to != self.position, "you may not pass");
        let a_move = self.rule.description();
        let a_move = a_move.replace("in one heap,", "change one heap:");
        ensure!(
            self.rule.allows(&self.position, &to),
            "a move must {a_move}"
        );
        let from = std::mem::replace(&mut self.position, to.clone());
        self.history.push((from, to));
        Ok(())
    }

    fn review(&mut self, lost: bool) -> Result<()> {
        let blunder = (1..).zip(&self.history).find_map(|(turn, (before, after))| {
            let best = self.best_move(before).filter(|_| self.solver.outcome(after) == Outcome::N)?;
            let [before, after, best] = [before, after, &best].map(|position| self.rule.show(position));
            Some(format!("The win was thrown away at your move {turn}: from {before} you left {after}, and {best} wins."))
        });
        match blunder {
            Some(blunder) => writeln!(self.out, "{blunder}")?,
            None if lost => writeln!(
                self.out,
                "You threw nothing away: the game was lost from the start."
            )?,
            None => {}
        }
        Ok(())
    }
}
