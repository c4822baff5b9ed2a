//! `grundy play FILE`.

use std::io::{self, BufRead, Write};

use anyhow::{Result, ensure};
use hdu_rules::{Game, Move, Position};

use super::Explorer;
use crate::commands::play::Arguments;
use crate::text;

const MOST_LISTED: usize = 100;

#[derive(Clone)]
struct State {
    parts: Vec<Position>,
    is_my_turn: bool,
    /// The person's points less the computer's. A result counts as 1, 0 or -1.
    lead: i128,
    is_over: bool,
    /// What to say of the person's first move that was worse than the best.
    blunder: Option<String>,
}

impl State {
    fn add(&mut self, points: i64) {
        self.lead += i128::from(points) * if self.is_my_turn { -1 } else { 1 };
    }

    fn make(&mut self, made: &Move) {
        self.add(made.gain);
        (self.parts, self.is_over) = (made.leaves.clone(), made.ends);
        self.is_my_turn ^= !made.again;
    }
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    ensure!(
        !arguments.start.words.is_empty(),
        "give one case after the file, as its INPUT reads it"
    );
    let mut explorer = Explorer::open(&arguments.game)?;
    let parts = vec![explorer.start(&arguments.start.words)?];
    let game = &mut explorer.game;
    let is_for_points = game.answer(&parts).score.is_some();
    let mut state = State {
        parts,
        is_my_turn: arguments.second,
        lead: 0,
        is_over: false,
        blunder: None,
    };
    let (mut history, mut lines) = (Vec::new(), io::stdin().lock().split(b'\n'));
    let mut in_a_row = Vec::new();
    writeln!(out, "Type the number of your move, or hint, undo or quit.")?;
    while !state.is_over {
        let moves = game.moves(&state.parts)?;
        let Some(best) = game.best(&moves) else {
            let answer = game.answer(&state.parts);
            state.add(answer.score.or(answer.fate.map(i64::from)).unwrap_or(0));
            break;
        };
        if state.is_my_turn {
            if in_a_row.contains(&state.parts) {
                writeln!(out, "I can go on moving for ever.")?;
                break;
            }
            in_a_row.push(state.parts.clone());
            writeln!(out, "I leave {}.", game.show_move(best))?;
            state.make(best);
            continue;
        }
        in_a_row.clear();
        list(game, &state, &moves, out)?;
        loop {
            write!(out, "> ")?;
            out.flush()?;
            let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".into());
            let line: String = String::from_utf8_lossy(&line)
                .trim_start_matches('\u{FEFF}')
                .chars()
                .map(text::to_ascii)
                .collect();
            let chosen = line
                .trim()
                .parse()
                .ok()
                .and_then(|it: usize| moves.get(it.checked_sub(1)?));
            match (line.trim(), chosen) {
                (_, Some(made)) => {
                    history.push(state.clone());
                    if made.worth < best.worth {
                        let [made, best] = [made, best].map(|it| game.show_move(it));
                        state.blunder.get_or_insert(format!(
                            "At your move {} you left {made}, and {best} was better.",
                            history.len()
                        ));
                    }
                    state.make(made);
                    break;
                }
                ("quit" | "exit" | "q", _) => {
                    writeln!(out, "Stopped at {}.", game.show(&state.parts))?;
                    return Ok(state.blunder.map_or(Ok(()), |it| writeln!(out, "{it}"))?);
                }
                ("undo", _) => match history.pop() {
                    Some(before) => break state = before,
                    None => writeln!(out, "There is nothing to undo.")?,
                },
                ("hint", _) if best.worth < 0 && !is_for_points => writeln!(
                    out,
                    "This is a P-position: every move loses to perfect play."
                )?,
                ("hint", _) => {
                    let number = 1 + moves.iter().take_while(|it| *it != best).count();
                    writeln!(out, "Play {number}: {}.", game.show_move(best))?;
                }
                _ => writeln!(
                    out,
                    "Type a number from 1 to {}, or hint, undo or quit.",
                    moves.len()
                )?,
            }
        }
    }
    let verdict = ["I win.", "It is a draw.", "You win."][(state.lead.signum() + 1) as usize];
    match is_for_points {
        true => writeln!(
            out,
            "The game is over. Your points less mine are {}. {verdict}",
            state.lead
        )?,
        false => writeln!(out, "The game is over. {verdict}")?,
    }
    match state.blunder {
        Some(blunder) => writeln!(out, "{blunder}")?,
        None if state.lead < 0 => writeln!(
            out,
            "You threw nothing away: the game was lost from the start."
        )?,
        None => {}
    }
    Ok(())
}

fn list(game: &Game, state: &State, moves: &[Move], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "From {}, you can leave:", game.show(&state.parts))?;
    for (number, made) in (1..=MOST_LISTED).zip(moves) {
        writeln!(out, "{number:3}. {}", game.show_move(made))?;
    }
    if moves.len() > MOST_LISTED {
        writeln!(out, "and so on, up to {}.", moves.len())?;
    }
    Ok(())
}
