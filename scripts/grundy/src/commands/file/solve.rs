//! `grundy solve FILE`.

use std::io::Write;

use anyhow::Result;
use hdu_rules::{Answer, Game, Move};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Explorer, answer_json, outcome};
use crate::commands::Format;
use crate::commands::solve::Arguments;

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let mut explorer = Explorer::open(&arguments.game)?;
    let (position, most) = (
        explorer.start(&arguments.start.words)?,
        arguments.moves as usize,
    );
    let game = &mut explorer.game;
    let (answer, moves) = (game.answer(&[position]), game.moves(&[position])?);
    let worth = moves.iter().map(|it| it.worth).max();
    // In a lost position no move is better than another.
    let is_best = |it: &&Move| Some(it.worth) == worth && (answer.score.is_some() || it.worth >= 0);
    let best = moves.iter().filter(is_best).collect_vec();
    let mut why = Vec::new();
    for made in moves.iter().take(if arguments.why { most } else { 0 }) {
        let needs_reply = answer.fate == Some(-1) && !made.again;
        let replies = if needs_reply {
            game.moves(&made.leaves)?
        } else {
            Vec::new()
        };
        why.push((made, game.best(&replies).cloned()));
    }

    if arguments.format == Format::Json {
        let mut report = answer_json(answer);
        report["moves"] = best
            .iter()
            .take(most)
            .map(|it| game.move_json(it))
            .collect();
        report["more_moves"] = json!(best.len() > most);
        if arguments.why {
            let shown = why
                .iter()
                .map(|(made, reply)| move_json(game, made, reply.as_ref()));
            report["why"] = json!({"moves": shown.collect_vec(), "more_moves": moves.len() > most});
        }
        return Ok(writeln!(out, "{report}")?);
    }
    if let Some(letter) = outcome(answer) {
        writeln!(out, "{letter}: the player to move {}.", fate(answer))?;
    }
    if let Some(score) = answer.score {
        writeln!(
            out,
            "The score is {score}: the points of the player to move, less the other's."
        )?;
    }
    if let Some(value) = answer.grundy {
        writeln!(out, "  the position has value {value}")?;
    }
    match worth {
        None => writeln!(out, "There is no move: the game is over.")?,
        _ if answer.score.is_some() => writeln!(out, "The best moves leave:")?,
        Some(1..) => writeln!(out, "Winning moves leave:")?,
        Some(0) => writeln!(out, "Moves that keep the draw leave:")?,
        _ => {}
    }
    for made in best.iter().take(most) {
        writeln!(out, "  {}", game.show_move(made))?;
    }
    if best.len() > most {
        writeln!(out, "There are more; --moves N lists them.")?;
    }
    if !why.is_empty() {
        writeln!(out, "From {}, a move leaves:", game.show(&[position]))?;
    }
    for (made, reply) in &why {
        let after = game.answer_after(made);
        let worth = match (after.score, after.grundy) {
            (Some(score), _) => format!("the score is {score}"),
            (_, Some(value)) => format!("value {value}"),
            _ => format!("its maker {}", fate(after)),
        };
        let reply = reply
            .iter()
            .map(|it| format!("; reply {}", game.show_move(it)));
        writeln!(
            out,
            "  {}: {worth}{}",
            game.show_move(made),
            reply.format("")
        )?;
    }
    if arguments.why && moves.len() > most {
        writeln!(
            out,
            "  and {} more; --moves N lists them",
            moves.len() - most
        )?;
    }
    if let Some(value) = answer.grundy.filter(|_| arguments.why) {
        let values = moves.iter().filter_map(|it| game.answer_after(it).grundy);
        writeln!(
            out,
            "  mex {{{}}} = {value}",
            values.sorted().dedup().format(", ")
        )?;
    }
    Ok(())
}

fn fate(answer: Answer) -> &'static str {
    ["loses", "draws", "wins"][(answer.fate.unwrap_or(0) + 1) as usize]
}

fn move_json(game: &Game, made: &Move, reply: Option<&Move>) -> Value {
    let after = game.answer_after(made);
    json!({"move": game.move_json(made), "result": after.fate, "grundy": after.grundy, "score": after.score, "reply": reply.map(|it| game.move_json(it))})
}
